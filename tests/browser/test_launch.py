"""Whole journeys: two people plan a launch side by side, in few clicks, and one does on a phone."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import (
    PHONE,
    column,
    drag,
    expect_cards,
    expect_history,
    expect_toast,
    face,
    long_press,
    open_panel,
    pick,
    press,
    titles_at_the_api,
)

pytestmark = [pytest.mark.interop, pytest.mark.plugin("blockers", "checklists", "comments")]
TASKS = [f"Task {letter}" for letter in "ABCDEFGHIJKLMN"]


@contextmanager
def clicks(page, at_most):
    """Starts from the board, and counts the presses that the page really gets."""
    if page.locator(".card-view").count():
        page.get_by_label("Close").click()
    page.evaluate("() => { window.presses = 0; onpointerdown = () => void window.presses++; }")
    yield
    assert 0 < page.evaluate("presses") <= at_most


def test_two_people_plan_a_launch_side_by_side(visit, owner, member, stranger, board):
    clipboard = {"permissions": ["clipboard-read", "clipboard-write"]}
    olga, max_ = visit(owner, f"/boards/{board}", **clipboard), visit(member, f"/boards/{board}")

    with clicks(olga, 1):
        olga.get_by_label("Add a card to Doing").click()
        olga.keyboard.type("Pricing page\n")
    expect_cards(max_, "Doing", ["Pricing page"])
    with clicks(olga, 2):
        olga.evaluate("(text) => navigator.clipboard.writeText(text)", "\n".join(TASKS))
        olga.get_by_label("Add a card to To do").click()
        press(olga, "Control+v")
        olga.get_by_role("button", name="Add 14 cards").click()
    expect_cards(max_, "To do", TASKS)

    with clicks(olga, 2):
        face(olga, "Pricing page").click()
        pick(olga, "Assignees", "max")
    expect(face(max_, "Pricing page").get_by_role("img", name=member.email)).to_be_visible()
    with clicks(max_, 2):
        face(max_, "Task A").click()
        max_.get_by_label("Due date").click(position={"x": 16, "y": 16})
        max_.keyboard.type("01152020\n")
    expect(face(olga, "Task A")).to_contain_text("15 Jan 2020")
    with clicks(max_, 3):
        face(max_, "Pricing page").click()
        open_panel(max_, "Blockers")
        max_.keyboard.type("Task B")
        max_.get_by_role("option", name="Task B", selected=True).click()
    expect(olga.get_by_role("dialog").get_by_role("link", name="#3 Task B")).to_be_visible()

    open_panel(olga, "Checklist")
    olga.get_by_label("Add checklist items").fill("Three tiers")
    press(olga, "Enter")
    with clicks(max_, 2):
        face(max_, "Pricing page").click()
        max_.get_by_role("checkbox", name="Three tiers").click()
    expect(olga.get_by_role("checkbox", name="Three tiers")).to_be_checked()
    with clicks(olga, 2):
        face(olga, "Pricing page").click()
        olga.get_by_label("Write a comment").click()
        olga.keyboard.type("Thanks @m\nfor this")
        press(olga, "Control+Enter")
    expect(max_.locator('[data-plugin="comments"] .prose')).to_have_text("Thanks @max for this")

    max_.get_by_label("Close").click()
    drag(max_, face(max_, "Pricing page"), column(max_, "Done"))
    expect_toast(max_, "blocked by #3")
    drag(max_, face(max_, "Task B"), column(max_, "Done"))
    drag(max_, face(max_, "Pricing page"), column(max_, "Done"))
    expect_cards(olga, "Done", ["Pricing page", "Task B"])
    with clicks(max_, 1):
        max_.get_by_role("link", name="Overdue", exact=True).click()
    expect_cards(max_, "To do", ["Task A"])

    with clicks(olga, 4):
        olga.get_by_role("button", name="Invite").click()
        olga.get_by_label("Viewer").click()
        olga.get_by_role("button", name="Make a link").click()
        olga.get_by_role("button", name="Copy").click()
        expect(olga.get_by_role("button", name="Copied")).to_be_visible()
    guest = visit(stranger, olga.evaluate("navigator.clipboard.readText()"))
    guest.get_by_role("button", name="Join the board").click()
    expect_cards(guest, "Done", ["Pricing page", "Task B"])
    expect(guest.get_by_placeholder("Add a card")).to_have_count(0)


def test_the_main_flow_on_a_phone_by_touch(visit, owner, board):
    page = visit(owner, f"/boards/{board}", **PHONE)
    page.get_by_label("Add a card to To do").tap()
    page.keyboard.type("Ant\nBee\nCat")
    page.get_by_role("button", name="Add card").tap()
    expect_cards(page, "To do", ["Ant", "Bee", "Cat"])

    face(page, "Ant").tap()
    page.get_by_role("button", name="Assignees:").tap()
    page.get_by_role("option", name="olga").tap()
    page.get_by_label("Write a comment").tap()
    page.keyboard.type("On it " + "x" * 200)
    page.get_by_role("button", name="Comment", exact=True).tap()
    expect_history(page, "assigned")
    expect(page.locator('[data-plugin="comments"] .prose')).to_contain_text("On it")
    assert page.locator(".card-frame").evaluate("(frame) => frame.scrollWidth") <= 390
    page.get_by_label("Close").tap()

    with long_press(page, face(page, "Cat")) as move:
        move(150, face(page, "Ant").bounding_box()["y"] + 5)
        expect_cards(page, "To do", ["Cat", "Ant", "Bee"])
    expect_toast(page, "Moved #3 within To do.")

    with long_press(page, face(page, "Ant")):
        pass
    expect(page.locator("#selection")).to_contain_text("1 selected")
    face(page, "Bee").tap()
    page.locator("#selection").get_by_role("button", name="Label").tap()
    page.keyboard.type("web")
    page.get_by_role("option", name="web").tap()
    expect(page.locator(".card .label")).to_have_text(["web", "web"])
    page.get_by_label("Select none").tap()

    with long_press(page, face(page, "Bee")) as move:
        move(385, 300)
        expect_cards(page, "Done", ["Bee"])
    expect_toast(page, "Moved #2 to Done.")
    assert titles_at_the_api(owner, board) == [["Cat", "Ant"], [], ["Bee"]]

    column(page, "Doing").scroll_into_view_if_needed()
    with long_press(page, column(page, "Doing")) as move:
        move(5, 300)
        expect(page.locator(".columns .column h2")).to_have_text(["Doing", "To do", "Done"])
    expect_toast(page, "Moved the list Doing.")
