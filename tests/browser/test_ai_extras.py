"""Suggested steps, similar cards, possible duplicates and the summary, as a person uses them."""

import re

import pytest
from playwright.sync_api import expect

from otter_platform.testing import Server
from tests.browser.gestures import come_back_to, expect_cards
from tests.support.model_server import ModelServer

pytestmark = [pytest.mark.interop, pytest.mark.plugin("ai_extras", "checklists")]

MARKUP = "<img src=x onerror=alert(1)> {message}"


@pytest.fixture(scope="module")
def model_server():
    with ModelServer() as running:
        yield running


@pytest.fixture
def remote(model_server):
    model_server.mode = "up"
    model_server.released.clear()
    yield model_server
    model_server.released.set()


@pytest.fixture(scope="module")
def server(model_server, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        model_server.configure(patch)
        with Server(tmp_path_factory.mktemp("data")) as running:
            yield running


def test_a_person_keeps_some_of_the_suggested_steps(visit, owner, card, remote):
    remote.mode, remote.content = "hanging", f"- Draft it\n- Bin it\n- {MARKUP}"
    page = visit(owner, f"/cards/{card}")
    page.get_by_role("button", name="Suggest steps").click()
    expect(page.get_by_text("Asking the model…")).to_be_visible()
    remote.released.set()
    page.get_by_label("Bin it").uncheck()

    owner.call("edit_card", card=card, description="Changed meanwhile")
    come_back_to(page)
    expect(page.locator(".prose")).to_have_text("Changed meanwhile")
    page.get_by_role("button", name="Add to checklist").click()
    expect(page.locator(".suggestions")).to_have_count(0)
    assert [item["text"] for item in owner.call("show_card", card=card)["checklist"]] == ["Draft it", MARKUP]

    page.get_by_role("button", name="Suggest steps").click()
    expect(page.locator(".suggestions label")).to_have_text(["Bin it"])
    page.get_by_role("button", name="Discard").click()
    expect(page.locator(".suggestions")).to_have_count(0)


def test_a_model_that_is_down_is_told_calmly(chromium, server, owner, card, remote):
    remote.mode = "down"
    # Not `visit`, which fails a test on the 503 that Chromium logs.
    with chromium.new_context(extra_http_headers=owner.headers) as context:
        page = context.new_page()
        page.goto(f"{server.url}/cards/{card}")
        page.get_by_role("button", name="Suggest steps").click()
        expect(page.get_by_text("No suggestions just now.")).to_contain_text("could not be reached")
        expect(page.get_by_role("alert")).to_have_count(0)


def test_a_viewer_follows_similar_cards_and_is_offered_no_steps(visit, owner, viewer, add):
    chase, _, _ = map(add, ("Chase the invoice", f"Pay invoice {MARKUP}", "Bake the cake"))
    page = visit(viewer, f"/cards/{chase}")
    matches = page.locator(".card-view .matches .grow")
    expect(matches).to_have_text([f"Pay invoice {MARKUP}"])
    expect(page.get_by_role("button", name="Suggest steps")).to_have_count(0)
    matches.click()
    expect(matches).to_have_text(["Chase the invoice"])
    owner.call("edit_card", card=page.url.rpartition("/")[2], title="Ice the cake")
    come_back_to(page)
    expect(matches).to_have_text(["Bake the cake"])


@pytest.mark.parametrize("others", [0, 25], ids=["short list", "full list"])
def test_duplicates_show_while_typing_and_leave_the_box_alone(visit, owner, board, others):
    titles = ["Send the invoice", *(f"Filler {n}" for n in range(others))]
    owner.call("add_cards", board=board, cards=titles)
    page = visit(owner, f"/boards/{board}")
    box, duplicates = page.get_by_label("Add a card to To do"), page.locator(".duplicates")
    box.press_sequentially("P")
    place = box.bounding_box()
    page.keyboard.type("ay invoice")
    expect(duplicates).to_contain_text("Send the invoice")
    expect(duplicates).to_contain_text("Closest cards")
    expect(duplicates).to_be_in_viewport(ratio=1)
    assert box.bounding_box() == place
    page.keyboard.type(" again\n")
    expect_cards(page, "To do", [*titles, "Pay invoice again"])
    expect(duplicates).to_have_count(0)


def test_the_summary_is_made_each_time_it_opens_and_survives_the_model(visit, viewer, board, add, remote):
    add("Book the hall", due_date="2020-01-01")
    remote.content, before = MARKUP, len(remote.chats)
    page = visit(viewer, f"/boards/{board}")
    button, summary = page.get_by_role("button", name="Summary"), page.get_by_label("Board summary")
    button.click()
    expect(summary).to_contain_text(MARKUP)
    expect(summary.get_by_role("heading", level=3)).to_have_text(["Overdue 1", "Added 1"])
    assert len(remote.chats) == before + 1
    page.keyboard.press("Escape")
    expect(summary.locator(".answer")).to_have_count(0)

    remote.mode = 401
    button.click()
    expect(summary).to_contain_text("In the last week, 1 card was added.")
    summary.get_by_label("Last day").check()
    expect(summary).to_contain_text("In the last day, 1 card was added.")
    expect(summary).to_contain_text("here are the plain facts")


def test_the_summary_shows_its_facts_while_the_model_is_slow(visit, viewer, board, add, remote):
    add("Book the hall", due_date="2020-01-01")
    remote.mode = "hanging"
    page = visit(viewer, f"/boards/{board}")
    page.get_by_role("button", name="Summary").click()
    summary = page.get_by_label("Board summary")
    expect(summary).to_contain_text("Asking the model")
    expect(summary).to_contain_text("Book the hall")


def test_the_summary_links_its_cards_and_narrows_to_a_person(visit, owner, member, board, add):
    member.call("edit_profile", name="Max Power")
    add("Order paper")
    hall = member.call("add_card", board=board, title="Book the hall", assignee="me")["id"]
    page = visit(owner, f"/boards/{board}")
    page.get_by_role("button", name="Summary").click()
    summary = page.get_by_label("Board summary")
    expect(summary.get_by_role("listitem").first).to_have_text("#2 Book the hall in To do; Max Power")
    summary.get_by_label("By person").check()
    expect(summary.get_by_role("heading", name="Max Power")).to_be_visible()
    summary.get_by_label("Person", exact=True).select_option(label="Max Power")
    expect(summary.get_by_role("link")).to_have_text(["#2 Book the hall"])
    summary.get_by_role("link").click()
    expect(page).to_have_url(re.compile(f"/cards/{hall}"))
