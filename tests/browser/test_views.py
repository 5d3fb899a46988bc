"""Lanes, the table's groups and cells, and saved views."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import axe, column, drag, expect_cards, expect_toast, face, press

pytestmark = [pytest.mark.interop, pytest.mark.plugin("views")]


def choose(page, group, name):
    menu = page.locator("#views-display")
    if not menu.is_visible():
        page.get_by_role("button", name="Display").click()
    link = menu.get_by_role("group", name=group).get_by_role("link", name=name)
    address = link.get_attribute("href")
    with page.expect_event("console", lambda message: message.text == "refreshed"):
        page.evaluate("document.addEventListener('otter:refreshed', () => console.log('refreshed'), { once: true })")
        link.click()
    expect(page).to_have_url(address)


def test_a_drag_or_a_key_between_lanes_sets_the_field(visit, owner, board, add):
    ant = add("Ant", priority="high")
    add("Bee", priority="high")
    page = visit(owner, f"/boards/{board}")
    choose(page, "Lanes", "Priority")
    expect_cards(page, "To do, High", ["Ant", "Bee"])
    press(page, "Escape")

    drag(page, face(page, "Ant"), column(page, "Doing, Urgent"))
    expect_toast(page, "Moved #1 to Doing, Urgent.")
    assert owner.call("show_card", card=ant).items() >= {"list": "Doing", "priority": "urgent"}.items()
    press(page, "z")
    expect_cards(page, "To do, High", ["Ant", "Bee"])

    page.mouse.move(0, 0)
    face(page, "Bee").get_by_role("link").focus()
    press(page, "Shift+ArrowDown", "Shift+ArrowDown", "Shift+ArrowRight")
    expect_toast(page, "Moved #2 to Doing, Low.")
    assert owner.call("show_card", card="Bee").items() >= {"list": "Doing", "priority": "low"}.items()
    press(page, "Shift+ArrowLeft", "ArrowUp")
    expect(face(page, "Ant").get_by_role("link")).to_be_focused()

    press(page, "n")
    page.keyboard.type("Cat\n")
    expect_cards(page, "To do, High", ["Ant", "Cat"])
    assert axe(page) == []


@pytest.mark.plugin("wip_limits")
def test_a_list_that_is_full_in_another_lane_refuses_a_card(visit, owner, board, add):
    owner.call("set_plugin", board=board, name="wip_limits", enabled=True)
    owner.call("set_wip_limit", board=board, list_name="Doing", limit=1)
    add("Hidden", list_name="Doing", priority="low")
    card = add("Ant", priority="high")
    page = visit(owner, f"/boards/{board}/views/views?group_by=priority")
    page.get_by_role("heading", name="Low").click()
    expect(face(page, "Hidden")).to_be_hidden()

    drag(page, face(page, "Ant"), column(page, "Doing, Urgent"))
    expect(page.locator(".toast.refused")).to_contain_text("Doing")
    expect_cards(page, "To do, High", ["Ant"])
    assert owner.call("show_card", card=card)["priority"] == "high"
    box = page.get_by_label("Add a card to Doing, High")
    box.fill("One too many")
    box.press("Enter")
    expect(column(page, "Doing, High").locator(".error")).to_contain_text("Doing")
    expect(box).to_have_value("One too many")


def test_a_table_is_grouped_totalled_edited_in_place_and_saved(visit, owner, member, board, add):
    owner.call("add_field", board=board, name="Client", kind="text")
    epic = add("Ant", priority="high", estimate=2, start_date="2027-01-01")
    add("Bee", priority="low", estimate=3, parent=epic)
    page = visit(owner, f"/boards/{board}/table")
    choose(page, "Group by", "Priority")
    choose(page, "Columns", "Labels")
    expect(page.get_by_role("columnheader", name="Labels")).to_have_count(0)
    press(page, "Escape")

    page.get_by_label("Estimate of #1").fill("5")
    press(page, "Enter")
    expect(page.locator("#table-totals")).to_contain_text("8")
    page.get_by_role("button", name="Priority of #2").click()
    page.keyboard.type("hi\n")
    expect(page.locator("tbody .totals")).to_have_text(["High 2 cards 8"], use_inner_text=True)
    page.get_by_role("button", name="List of #2").click()
    page.keyboard.type("doing\n")
    expect_toast(page, "Moved #2 to Doing.")
    page.get_by_role("button", name="Start date of #1").click()
    page.keyboard.type("2027-03-12\n")
    expect(page.get_by_role("button", name="Start date of #1")).to_contain_text("12 Mar")
    page.get_by_text("Rename #2").click()
    page.get_by_label("Title of #2").fill("Wasp")
    press(page, "Enter")
    expect(page.get_by_role("link", name="Wasp")).to_be_visible()
    assert axe(page) == []

    page.get_by_label("Client of #1").fill("Mine")
    member.call("edit_card", card=epic, fields={"Client": "Theirs"})
    press(page, "Enter")
    expect(page.locator("#card-table .error")).to_contain_text("Theirs")
    press(page, "Escape")

    choose(page, "Sub-cards", "Fold")
    expect(page.locator(".card-link")).to_have_text(["Ant"])
    page.get_by_label("Save this view as").fill("Epics")
    page.get_by_label("For everyone").check()
    page.locator("#views-display").get_by_role("button", name="Save").click()
    expect_toast(page, "Saved Epics")

    theirs = visit(member, f"/boards/{board}")
    theirs.get_by_role("button", name="Views").click()
    theirs.get_by_role("link", name="Epics").click()
    expect(theirs.locator("tbody .totals")).to_have_text(["High 1 card 5"], use_inner_text=True)
    expect(theirs.get_by_role("columnheader", name="Labels")).to_have_count(0)
