"""The page of assistants' runs."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.interop


def test_one_click_undoes_a_run_and_names_what_it_left(visit, owner, board):
    robot = owner.connect(name="Robot")
    robot.call("add_cards", board=board, cards=[{"title": title} for title in ("Kept", "Gone", "Also gone")])
    owner.call("edit_card", board=board, card="Kept", description="Mine now")

    page = visit(owner, f"/boards/{board}/assistants")
    expect(page.get_by_role("main")).to_contain_text("via Robot")
    expect(page.locator(".change")).to_have_count(3)
    page.get_by_role("button", name="Undo this run").click()
    expect(page.locator(".change.is-undone")).to_have_count(2)
    outcome = page.locator("form.undo", has_text="Undid 2 of 3")
    expect(outcome).to_contain_text("Kept")
    assert [card["title"] for card in owner.call("find_cards", board=board)["cards"]] == ["Kept"]
