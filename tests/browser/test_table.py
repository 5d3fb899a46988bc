"""The table takes the board's keys and its selection, and a card opens over it."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import axe, expect_toast, press

pytestmark = pytest.mark.interop


def expect_on(page, title):
    expect(page.locator("#card-table").get_by_role("link", name=title)).to_be_focused()


def expect_rows(page, titles):
    expect(page.locator("#card-table .card-link")).to_have_text(titles)


def test_rows_are_worked_by_keyboard(visit, owner, member, board, add):
    for title in ("Ant", "Bee", "Cat", "Dog"):
        add(title)
    page = visit(owner, f"/boards/{board}/table?sort=-title")
    press(page, "j", "ArrowDown", "ArrowRight", "Shift+ArrowLeft", "n")
    expect_on(page, "Cat")
    page.keyboard.type("amax\nmdoing\nt")
    expect_toast(page, "Marked #3 done.")
    stored = owner.call("show_card", card="Cat")
    assert (stored["assignees"], stored["list"], stored["done"]) == ([member.email], "Doing", True)
    expect(page.get_by_role("row", name="Cat").get_by_role("img", name="Done")).to_be_visible()
    press(page, "t")
    expect_toast(page, "Reopened #3.")

    press(page, "x", "j", "x")
    expect(page.locator("#selected-count")).to_have_text("2 selected")
    assert axe(page) == []
    press(page, "e")
    expect_toast(page, "Archived 2 cards.")
    expect_rows(page, ["Dog", "Ant"])
    expect_on(page, "Ant")
    press(page, "z")
    expect_rows(page, ["Dog", "Cat", "Bee", "Ant"])


def test_a_range_of_rows_is_selected_with_the_mouse(visit, owner, board, add):
    for title in ("Ant", "Bee", "Cat", "Dog"):
        add(title)
    page = visit(owner, f"/boards/{board}/table")
    page.get_by_label("Select #1").check()
    page.get_by_role("link", name="Cat").click(modifiers=["Shift"])
    page.locator("#selection").get_by_role("button", name="Label").click()
    page.keyboard.type("pets\n")
    expect_toast(page, "Labelled 3 cards pets.")
    assert {each["title"] for each in owner.call("find_cards", q="label:pets")["cards"]} == {"Ant", "Bee", "Cat"}


def test_a_card_opens_over_the_table_and_closes_to_its_row(visit, owner, board, add):
    for title in ("Pet ant", "Pet bee", "Stone"):
        add(title)
    table = f"/boards/{board}/table?q=pet&sort=-title"
    page = visit(owner, table)
    page.evaluate("window.isSameDocument = true")
    press(page, "j", "Enter")
    expect(page.get_by_role("dialog", name="#2 Pet bee")).to_be_visible()
    press(page, "j")
    expect(page.get_by_role("dialog", name="#1 Pet ant")).to_be_visible()
    expect_rows(page, ["Pet bee", "Pet ant"])
    shared = page.url
    press(page, "Escape")
    expect(page).to_have_url(table)
    expect_on(page, "Pet ant")
    assert page.evaluate("window.isSameDocument")

    page.goto(shared)
    expect(page.get_by_role("dialog", name="#1 Pet ant")).to_be_visible()
    expect_rows(page, ["Pet bee", "Pet ant"])


def test_the_keys_go_on_from_where_a_row_left_the_filter(visit, owner, board, add):
    for title in ("Ant", "Bee", "Cat"):
        add(title)
    page = visit(owner, f"/boards/{board}/table?q=assignee:none")
    press(page, "j", "j", "i")
    expect_rows(page, ["Ant", "Cat"])
    press(page, "j")
    expect_on(page, "Cat")


def test_a_viewer_goes_among_rows_and_can_change_none(visit, owner, viewer, board, add):
    add("Ant")
    page = visit(viewer, f"/boards/{board}/table")
    expect(page.locator(".pick, #selection")).to_have_count(0)
    press(page, "j", "e", "a", "Enter")
    expect(page.get_by_role("dialog", name="#1 Ant")).to_be_visible()
    expect(page.locator(".toast, .chooser")).to_have_count(0)
