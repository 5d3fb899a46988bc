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
    expect(page.get_by_text("Undid 2 of 3")).to_be_visible()
    page.reload()
    expect(page.locator(".left")).to_contain_text("#1 Kept: added the card to To do. Since then")
    assert [card["title"] for card in owner.call("find_cards", board=board)["cards"]] == ["Kept"]

    page.get_by_role("button", name="Redo: olga").click()
    expect(page.locator(".change.is-undone")).to_have_count(0)
    assert owner.call("find_cards", board=board)["total"] == 3
