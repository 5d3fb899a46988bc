"""A teammate changes or takes away what someone is typing in."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import axe, column, expect_history, expect_live, expect_toast, face, press

pytestmark = [pytest.mark.plugin("checklists"), pytest.mark.plugin("comments")]


def rescued(page):
    return page.get_by_role("region", name="Text that was not saved")


def entries(person, board):
    return len(person.call("board_activity", board=board)["entries"])


def fall_behind(page):
    """As a page is for a moment after any change. Gives a function that lets it catch up."""
    page.evaluate("import('/static/app.js').then((app) => void (window.catchUp = app.hold()))")
    return lambda: page.evaluate("catchUp()")


def test_an_item_that_is_removed_while_it_is_reworded_keeps_its_text_and_the_next_letters(
    visit, owner, member, board, card
):
    owner.call("add_checklist_items", card=card, items=["Pack"])
    page = visit(owner, f"/cards/{card}")
    page.get_by_label("Text of item 1").focus()
    press(page, "End")
    page.keyboard.type(" the ")
    member.call("remove_checklist_items", card=card, items=["Pack"])
    expect(rescued(page)).to_contain_text("“Pack” has been removed.")

    before = entries(owner, board)
    page.keyboard.type("tent")
    page.reload()
    expect(rescued(page).get_by_role("textbox")).to_have_value("Pack the tent")
    assert entries(owner, board) == before
    rescued(page).get_by_role("button", name="Discard").click()
    expect(rescued(page)).to_have_count(0)


@pytest.mark.interop
@pytest.mark.parametrize("begun", ["Wri", ""])
def test_a_new_card_whose_list_is_archived_is_kept(visit, owner, member, board, card, begun):
    page = visit(owner, f"/boards/{board}")
    page.get_by_label("Add a card to Doing").click()
    page.keyboard.type(begun)
    face(page, "announcement").hover()  # where a stray E or T would land
    member.call("archive_list", board=board, list_name="Doing")
    expect(column(page, "Doing")).to_have_count(0)

    before = entries(owner, board)
    page.keyboard.type("te it")
    expect(rescued(page)).to_contain_text("The list Doing is no longer on this board.")
    expect(rescued(page).get_by_role("textbox")).to_have_value(f"{begun}te it")
    assert axe(page) == []
    assert entries(owner, board) == before

    press(page, "Escape", "j", "t")
    expect_toast(page, "Marked #1 done.")


@pytest.mark.interop
def test_a_draft_follows_its_card_to_another_board_and_is_kept_if_it_cannot(visit, owner, member, board, card):
    shared, private = (member.call("create_board", title=title)["id"] for title in ("Later", "Private"))
    member.call("add_member", board=shared, email=owner.email)
    page = visit(owner, f"/cards/{card}")
    page.get_by_label("Write a comment").press_sequentially("Half a")
    member.call("move_card_to_board", card=card, to_board=shared)
    expect_toast(page, "This card has moved to the board Later.")
    page.keyboard.type(" thought")
    press(page, "Control+Enter")
    expect_history(page, "Half a thought")

    page.keyboard.type("And another")
    member.call("move_card_to_board", card=card, to_board=private)
    expect(rescued(page)).to_contain_text("That card is no longer on this board.")
    expect(rescued(page).get_by_role("textbox")).to_have_value("And another")
    visit.errors[:] = [each for each in visit.errors if "404" not in each]


@pytest.mark.interop
def test_someone_who_is_removed_from_the_board_keeps_what_they_were_writing(visit, owner, member, board, card):
    page = visit(member, f"/cards/{card}")
    expect_live(page)
    page.get_by_label("Write a comment").fill("A long reply")
    owner.call("remove_member", board=board, email=member.email)
    page.wait_for_url("/")
    expect(rescued(page).get_by_role("textbox")).to_have_value("A long reply")


@pytest.mark.parametrize("is_behind", [pytest.param(False, marks=pytest.mark.interop), True])
def test_two_edits_of_a_plugins_text_show_both(visit, owner, member, card, is_behind):
    owner.call("add_checklist_items", card=card, items=["Pack", "Post"])
    page = visit(owner, f"/cards/{card}")
    mine = page.get_by_label("Text of item 1")
    mine.fill("Pack the tent")
    if is_behind:
        fall_behind(page)
    member.call("edit_checklist_item", card=card, item="Pack", text="Pack the stove")
    if not is_behind:
        expect_history(page, "Pack the stove")
    press(page, "Enter")

    expect(page.get_by_role("alert")).to_contain_text("Pack the stove")
    expect(mine).to_have_value("Pack the tent")
    assert owner.call("show_card", card=card)["checklist"][0]["text"] == "Pack the stove"
    with page.expect_response(lambda response: response.request.method == "PATCH" and response.ok):
        page.get_by_role("button", name="Keep mine").click()
    assert owner.call("show_card", card=card)["checklist"][0]["text"] == "Pack the tent"


@pytest.mark.interop
def test_two_new_names_for_a_list_show_both_even_when_the_menu_was_closed(visit, owner, member, board):
    page = visit(owner, f"/boards/{board}")
    page.get_by_label("Options for Doing").click()
    column(page, "Doing").get_by_label("Name").fill("Under way")
    member.call("edit_list", board=board, list_name="Doing", name="Started")
    expect(column(page, "Started")).to_be_visible()
    page.mouse.click(1200, 700)

    expect(page.get_by_role("alert")).to_contain_text("Started")
    expect(column(page, "Started").get_by_label("Name")).to_have_value("Under way")
    page.get_by_role("button", name="Use theirs").click()
    expect(column(page, "Started").get_by_label("Name")).to_have_value("Started")


@pytest.mark.interop
def test_changes_to_other_fields_are_no_conflict_and_survive(visit, owner, board):
    page = visit(owner, f"/boards/{board}/settings")
    general = page.locator("#general")
    general.get_by_label("Title").fill("Relaunch")
    catch_up = fall_behind(page)
    owner.call("edit_board", board=board, time_zone="Europe/Oslo")
    with page.expect_response(lambda response: response.request.method == "PATCH" and response.ok):
        press(page, "Enter")
    catch_up()
    expect(page.get_by_role("heading", name="Relaunch")).to_be_visible()
    expect(general.get_by_label("Time zone")).to_have_value("Europe/Oslo")


@pytest.mark.interop
def test_a_title_that_lost_a_conflict_does_not_look_saved_when_the_card_is_reopened(visit, owner, member, card):
    page = visit(owner, f"/cards/{card}")
    page.get_by_label("Title").fill("Mine")
    member.call("edit_card", card=card, title="Theirs")
    page.get_by_label("Close").click()
    expect_toast(page, "yours was not saved")

    face(page, "Theirs").click()
    expect(page.get_by_label("Title")).to_have_value("Mine")
    expect(page.locator("#card-title").get_by_role("alert")).to_contain_text("is not saved. It now says:Theirs")
    page.get_by_label("Title").focus()
    page.get_by_role("button", name="Mark done").click()
    expect_history(page, "ticked the card off")
    assert owner.call("show_card", card=card)["title"] == "Theirs"
