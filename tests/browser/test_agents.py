"""A card's way through an agent, with a browser, a server of two workers and the real runner."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import pick
from tests.bundled.agents.running import runner, starts
from tests.e2e.outside import created, ok
from tests.faults.waiting import eventually
from tests.support.process import ServerProcess

pytestmark = [pytest.mark.interop, pytest.mark.plugin("agents", "claims", "comments", "notifications")]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("served"), {"OTTER_DEV_USER": "ann@otter.test"}, workers=2) as running:
        yield running
        assert "Traceback" not in running.output


def test_assign_answer_review_undo_and_stop(server, visit, tmp_path):
    ann = server.client()
    board = created(ann.post("/api/boards", json={"title": "App", "preset": "software"}))["id"]
    card, hanging = (
        created(ann.post(f"/api/boards/{board}/cards", json={"title": title, "list_name": "Ready"}))["id"]
        for title in ("Ask before painting", "Hang about")
    )

    page = visit(None, f"/boards/{board}/assistants")
    page.get_by_label("Name of the new agent").fill("Builder")
    page.get_by_role("button", name="Add an agent").click()
    token = page.locator("#agents pre", has_text="otter_").inner_text()
    panel = page.locator('dialog [data-plugin="agents"]')

    with runner(tmp_path, server.url, token):
        page.goto(f"/cards/{card}")
        pick(page, "Assignees", "Builder")
        expect(panel).to_contain_text("Which colour?")
        expect(page.locator(f"#card-{card}")).to_contain_text("Builder · needs an answer")

        page.goto("/pages/notifications")
        page.get_by_role("button", name="Blue").click()
        expect(page.get_by_role("button", name="Blue")).to_have_count(0)
        page.goto(f"/cards/{card}")
        expect(panel).to_contain_text("Finished")
        done = ok(ann.get(f"/api/cards/{card}"))
        assert (done["list"], done["description"], done["assignee"]) == ("Review", "Painted Blue", "ann@otter.test")
        assert [each["text"] for each in done["comments"]] == ["Please check the paint"]

        page.goto(f"/boards/{board}/assistants")
        page.get_by_role("button", name="Undo this run").click()
        expect(page.locator(".run-head .chip").first).to_have_text("undone")
        undone = ok(ann.get(f"/api/cards/{card}"))
        assert (undone["list"], undone["description"], undone["comments"]) == ("Ready", "", [])

        ok(ann.patch(f"/api/cards/{hanging}", json={"assignee": "Builder"}))
        eventually(lambda: len(starts(tmp_path)) == 3)
        page.get_by_role("button", name="Stop Builder").click()
        expect(panel).to_contain_text("Stopped")
        panel.get_by_role("button", name="Undo its work here").click()
        expect(page.get_by_text("Undid 2 of 2 changes.")).to_be_visible()
    assert [each["card"]["id"] for each in starts(tmp_path)] == [card, card, hanging]
