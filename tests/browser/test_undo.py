"""Every change from the page can be undone and redone, newest first, and happens once however it is retried."""

import pytest
from playwright.sync_api import expect

from otter_platform.boards.undo import attempts
from tests.browser.gestures import expect_cards, expect_history, expect_toast, face, open_panel, pick, press

TASKS = [f"Task {letter}" for letter in "ABCDEFGHIJKLMN"]


def lose_the_reply(route):
    route.fetch()
    route.abort("internetdisconnected")


def test_undo_takes_back_the_assignee_and_not_the_paste_before_it(visit, owner, member, board):
    member.call("edit_profile", name="Max")
    page = visit(owner, f"/boards/{board}")
    page.get_by_label("Add a card to To do").fill("\n".join(TASKS))
    press(page, "Enter")
    face(page, "Task C").click()
    pick(page, "Assignees", "max")
    press(page, "Control+z")

    expect_toast(page, "Undone: Assigned #3 to Max.")
    expect(page.get_by_role("button", name="Assignees: Nobody")).to_be_visible()
    expect_cards(page, "To do", TASKS)
    press(page, "Control+Shift+z")
    expect_toast(page, "Redone: Assigned #3 to Max.")
    assert owner.call("show_card", board=board, card=3)["assignees"] == [member.email]
    press(page, "Control+z")
    expect_toast(page, "Undone")
    assert owner.call("show_card", board=board, card=3)["assignees"] == []


@pytest.mark.interop
@pytest.mark.plugin("checklists")
def test_forms_and_plugins_are_in_the_same_stack(visit, owner, card):
    page = visit(owner, f"/cards/{card}")
    page.get_by_label("Title").fill("Plan")
    press(page, "Enter")
    expect_history(page, "to Plan")
    open_panel(page, "Checklist")
    page.keyboard.type("Pack\n")
    page.get_by_role("checkbox", name="Pack").click()

    press(page, "Control+z")
    expect_toast(page, 'Undone: ticked "Pack" on the checklist (#1 Plan).')
    press(page, "Control+z")
    expect_toast(page, 'Undone: added "Pack"')
    page.locator(".card-frame").focus()
    press(page, "z")
    expect(page.get_by_label("Title")).to_have_value("Write the announcement")
    page.locator(".toast").get_by_role("button", name="Redo").click()
    expect(page.get_by_label("Title")).to_have_value("Plan")


@pytest.mark.interop
def test_what_cannot_be_undone_does_not_pass_the_key_on_to_an_earlier_change(visit, owner, board):
    page = visit(owner, f"/boards/{board}")
    page.get_by_label("Add a card to To do").press_sequentially("Plan\n")
    expect_cards(page, "To do", ["Plan"])
    page.get_by_role("button", name="Invite").click()
    page.get_by_role("button", name="Make a link").click()
    expect(page.get_by_role("button", name="Copy")).to_be_visible()
    press(page, "Control+z")
    expect_toast(page, "Not undone")
    expect_cards(page, "To do", ["Plan"])


@pytest.mark.interop
def test_a_card_whose_reply_is_lost_is_added_once(visit, owner, board):
    page = visit(owner, f"/boards/{board}")
    page.route("**/api/boards/*/cards", lose_the_reply, times=2)
    page.get_by_label("Add a card to To do").press_sequentially("Plan\n")
    expect_toast(page, "Added 1 card")
    assert owner.call("find_cards", board=board)["total"] == 1


@pytest.mark.interop
def test_after_a_long_outage_the_text_comes_back_and_sending_it_again_adds_no_copy(visit, owner, board):
    page = visit(owner, f"/boards/{board}")
    page.route("**/api/boards/*/cards", lose_the_reply)
    box = page.get_by_label("Add a card to To do")
    box.press_sequentially("Plan\n")
    expect_toast(page, "No connection")
    page.evaluate("() => { const later = Date.now() + 61_000; Date.now = () => later; }")
    expect(box).to_have_value("Plan")

    page.unroute("**/api/boards/*/cards")
    press(page, "Enter")
    expect_toast(page, "Added 1 card")
    assert owner.call("find_cards", board=board)["total"] == 1
    page.get_by_role("button", name="Undo").click()
    expect_cards(page, "To do", [])


@pytest.mark.interop
def test_changes_made_offline_show_at_once_and_are_sent_in_order(visit, owner, board, add):
    card = add("Plan")
    page = visit(owner, f"/boards/{board}")
    page.evaluate("import('/static/app.js').then((app) => app.call('whoami'))")
    page.context.set_offline(True)
    face(page, "Plan").get_by_role("link").focus()
    page.keyboard.type("ilweb\ndtomorrow\nlbug\nlweb\n")

    expect(face(page, "Plan").locator(".label")).to_have_text(["bug"])
    expect(face(page, "Plan").get_by_role("img", name=owner.email)).to_be_visible()
    expect(face(page, "Plan").locator("time")).to_have_text("Tomorrow")
    expect_toast(page, "No connection")
    page.context.set_offline(False)
    expect_toast(page, "Took the label web off #1.")
    stored = owner.call("show_card", card=card)
    assert (stored["assignees"], stored["labels"], bool(stored["due_date"])) == ([owner.email], ["bug"], True)


@pytest.mark.interop
def test_one_click_brings_back_a_label_however_many_calls_that_takes(visit, owner, board, monkeypatch):
    monkeypatch.setattr(attempts, "AT_ONCE", 4)
    owner.call("add_cards", board=board, cards=[{"title": title, "labels": ["old"]} for title in TASKS])
    page = visit(owner, f"/boards/{board}/settings")
    page.get_by_role("button", name="Remove old").click()
    page.locator("#confirm-yes").click()
    expect_toast(page, "Removed the label.")
    page.get_by_role("button", name="Undo").click()
    expect_toast(page, "Undone: Removed the label.")
    assert owner.call("find_cards", board=board, q="label:old")["total"] == len(TASKS)
