"""An undo that takes several calls shows its progress, and goes on to the end from any button and on any page."""

import pytest
from playwright.sync_api import expect

from otter_platform.boards.undo import attempts
from tests.browser.gestures import expect_toast, press

pytestmark = pytest.mark.interop


@pytest.fixture(autouse=True)
def ten(owner, member, board, monkeypatch):
    monkeypatch.setattr(attempts, "AT_ONCE", 4)
    member.call("edit_profile", name="Bo")
    owner.call("add_cards", board=board, cards=[{"title": "Task", "labels": ["old"], "assignee": member.email}] * 10)


def count(person, board, q):
    return person.call("find_cards", board=board, q=q)["total"]


def hold_back_reply(page, number):
    """That call of undo reaches the server, and the page never hears of it. Gives a function that waits for it."""
    calls = []

    def handle(route):
        calls.append(route)
        if len(calls) != number:
            return route.continue_()
        route.fetch()
        return page.evaluate("document.body.dataset.held = ''")

    page.route("**/api/undo", handle)
    return lambda: expect(page.locator("body[data-held]")).to_be_attached()


def remove(page, name):
    page.get_by_role("button", name=f"Remove {name}").click()
    page.locator("#confirm-yes").click()


@pytest.mark.parametrize(("number", "progress"), [(1, "Undoing…"), (2, "7 more to go"), (3, "3 more to go")])
def test_an_undo_goes_on_after_a_change_of_page(visit, owner, board, number, progress):
    page = visit(owner, f"/boards/{board}/settings")
    held = hold_back_reply(page, number)
    remove(page, "old")
    page.locator(".toast").get_by_role("button", name="Undo").click()
    held()
    expect_toast(page, progress)
    page.get_by_role("link", name="Board", exact=True).click()
    expect_toast(page, "Undone: Removed the label.")
    assert count(owner, board, "label:old") == 10

    press(page, "Control+Shift+z")
    expect_toast(page, "Redone: Removed the label.")
    assert count(owner, board, "label:old") == 0
    assert page.evaluate("Object.keys(sessionStorage)") == []


def test_an_undo_that_is_refused_halfway_says_so_and_can_be_taken_up_again(visit, owner, board):
    page = visit(owner, f"/boards/{board}/settings")
    page.route(
        "**/api/undo",
        lambda route: route.fulfill(status=409, json={"error": {"code": "conflict", "message": "Busy."}}),
        times=1,
    )
    page.route("**/api/undo", lambda route: route.continue_(), times=1)
    remove(page, "old")
    page.locator(".toast").get_by_role("button", name="Undo").click()
    expect_toast(page, "Only a part was undone. Busy.")
    press(page, "Control+z")
    expect_toast(page, "Undone: Removed the label.")
    assert count(owner, board, "label:old") == 10


def test_removing_a_member_offers_undo(visit, owner, member, board):
    page = visit(owner, f"/boards/{board}/settings")
    remove(page, member.email)
    expect_toast(page, "Removed Bo from the board.")
    page.locator(".toast").get_by_role("button", name="Undo").click()
    expect_toast(page, "Undone: Removed Bo from the board.")
    assert count(owner, board, f"assignee:{member.email}") == 10


@pytest.mark.parametrize("what", ["label", "member"])
def test_activity_undoes_a_removal_with_all_its_cards(visit, owner, member, board, what):
    owner.call(f"remove_{what}", board=board, **{"label": "old"} if what == "label" else {"email": member.email})
    page = visit(owner, f"/boards/{board}/activity")
    page.get_by_role("button", name="Undo: removed").first.click()
    expect_toast(page, "All undone.")
    assert count(owner, board, f"label:old assignee:{member.email}") == 10


@pytest.mark.parametrize("leaves", [False, True])
def test_one_click_undoes_an_assistants_long_run(visit, owner, board, leaves):
    owner.connect(name="Robot").call("add_cards", board=board, cards=["Extra"] * 10)
    page = visit(owner, f"/boards/{board}/assistants")
    held = leaves and hold_back_reply(page, 2)
    page.get_by_role("button", name="Undo this run").click()
    if held:
        held()
        expect_toast(page, "Undoing… 6 more to go.")
        page.reload()
    expect_toast(page, "All undone.")
    expect(page.locator(".run-head .chip")).to_have_text("undone")
    assert count(owner, board, "Extra") == 0
