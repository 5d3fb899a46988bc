"""Planning a cycle, by keyboard and by drag."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import PHONE, axe, column, drag, expect_cards, expect_toast, face, press

pytestmark = [pytest.mark.interop, pytest.mark.plugin("cycles")]


@pytest.fixture
def board_plugins():
    return ["cycles"]


def test_a_cycle_is_planned_by_keyboard_and_by_drag(visit, owner, member, board, add):
    for title, priority in {"Ant": "urgent", "Bee": "high", "Cat": "medium", "Dog": "low"}.items():
        add(title, priority=priority, estimate=3, assignee=member.email if title != "Dog" else "me")
    page = visit(owner, f"/boards/{board}")
    page.get_by_role("button", name="Views").click()
    page.get_by_role("link", name="Cycles").click()
    page.get_by_role("button", name="New cycle").click()
    page.get_by_label("Capacity per person").fill("8")
    press(page, "Enter")
    cycle = column(page, "Cycle 1")
    expect(cycle).to_contain_text("0 of 16")

    face(page, "Ant").get_by_role("link").focus()
    page.mouse.move(0, 0)
    press(page, "x", "j", "x", "Shift+ArrowRight")
    expect(cycle).to_contain_text("6 of 8")
    expect(face(page, "Bee").get_by_role("link")).to_be_focused()
    press(page, "Escape")

    drag(page, face(page, "Cat"), cycle)
    expect(cycle).to_contain_text("9 of 8, over capacity")
    expect_cards(page, "Cycle 1", ["Ant", "Bee", "Cat"])
    assert {each["list"] for each in owner.call("find_cards", q="cycle:current")["cards"]} == {"To do"}
    assert axe(page) == []
    press(page, "z")
    expect_cards(page, "Unplanned", ["Cat", "Dog"])

    cycle.get_by_role("button", name="Options").click()
    page.get_by_role("button", name="Fill to capacity").click()
    expect_toast(page, "Added 1 card to Cycle 1")
    expect_cards(page, "Cycle 1", ["Ant", "Bee", "Dog"])

    face(page, "Ant").get_by_role("link").click()
    expect(page.get_by_role("dialog", name="#1 Ant")).to_be_visible()
    press(page, "t", "Escape")
    expect(cycle).to_contain_text("1 of 3 finished")
    cycle.get_by_role("button", name="Options").click()
    page.get_by_role("button", name="Close it now").click()
    expect_cards(page, "Cycle 2", ["Bee", "Dog"])
    expect(page.get_by_role("row", name="Cycle 1")).to_contain_text("1 of 3")


def test_a_persons_capacity_is_set_on_a_phone(visit, owner, board):
    owner.call("edit_profile", name="Olive")
    today = owner.call("show_board", board=board)["today"]
    owner.call("add_cycle", board=board, name="Sprint", starts=today, ends=today)
    page = visit(owner, f"/boards/{board}/views/cycles", **PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.get_by_role("button", name="Options for Sprint").click()
    page.get_by_role("button", name="Dates and capacity").click()
    page.get_by_role("spinbutton", name="Olive").fill("5")
    press(page, "Enter")
    expect(column(page, "Sprint").get_by_role("progressbar", name="Olive")).to_have_attribute("max", "5.0")
