"""The main flow with no pointer at all."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import expect_cards, expect_history, expect_toast, face, press, titles_at_the_api


def expect_on(page, title):
    expect(face(page, title).get_by_role("link")).to_be_focused()


@pytest.mark.interop
def test_a_board_is_worked_by_keyboard_alone(visit, owner, member, board):
    page = visit(owner, f"/boards/{board}")
    page.keyboard.type("nAnt\nBee\nCat\nDog\n")
    expect_cards(page, "To do", ["Ant", "Bee", "Cat", "Dog"])
    press(page, "Escape", "k", "ArrowUp")
    expect_on(page, "Bee")

    press(page, "Shift+ArrowDown", "Shift+ArrowUp", "Shift+ArrowUp")
    expect_cards(page, "To do", ["Bee", "Ant", "Cat", "Dog"])
    press(page, "Shift+ArrowRight")
    expect_toast(page, "Moved #2 to Doing.")
    page.keyboard.type("amax\nlurgent\nd12 mar 2031\ni")
    expect_toast(page, "Assigned #2 to you.")
    wanted = {"list": "Doing", "assignees": [member.email, owner.email], "labels": ["urgent"], "due_date": "2031-03-12"}
    stored = owner.call("show_card", card="Bee")
    assert {field: stored[field] for field in wanted} == wanted

    press(page, "Enter")
    expect_history(page, "added label urgent")
    press(page, "l", "Escape", "t")
    expect_history(page, "ticked the card off")
    press(page, "Escape")
    expect_on(page, "Bee")

    press(page, "ArrowLeft", "x", "j", "x")
    page.keyboard.type("mdone\n")
    expect_toast(page, "Moved 2 cards to Done.")
    assert titles_at_the_api(owner, board) == [["Dog"], ["Bee"], ["Ant", "Cat"]]
    press(page, "Escape", "e")
    expect_toast(page, "Archived #3.")
    expect_on(page, "Ant")
    press(page, "z")
    expect_cards(page, "Done", ["Ant", "Cat"])
    press(page, "z")
    expect_cards(page, "To do", ["Ant", "Cat", "Dog"])

    press(page, "ArrowUp", "Shift+ArrowRight")
    expect(page.locator(".column h2")).to_have_text(["Doing", "To do", "Done"])
    expect_toast(page, "Moved the list To do.")
    press(page, "?")
    expect(page.get_by_role("dialog", name="Keyboard shortcuts")).to_contain_text("Command palette")
    press(page, "Escape", "g", "a")
    expect(page).to_have_url(f"/boards/{board}/activity")


@pytest.mark.interop
def test_a_viewer_travels_and_no_key_offers_a_change(visit, viewer, board, add):
    add("Ant"), add("Bee")
    page = visit(viewer, f"/boards/{board}")
    press(page, "j", "j", *"nmaildtex", "Shift+ArrowRight")
    expect_on(page, "Bee")
    expect(page.locator("dialog[open], .toast, .pick")).to_have_count(0)

    press(page, "?")
    expect(page.get_by_role("dialog")).not_to_contain_text("Assign")
    page.get_by_label("Use single letters").uncheck()
    press(page, "Escape", "k")
    expect_on(page, "Bee")
    press(page, "ArrowUp")
    expect_on(page, "Ant")
