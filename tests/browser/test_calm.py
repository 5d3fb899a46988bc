"""A board that stays calm as it fills: its faces, its menus, and one person's ways of seeing it."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import PHONE, axe, column, drag, expect_cards, expect_toast, face, open_panel, press

pytestmark = pytest.mark.interop


@pytest.mark.plugin("comments")
@pytest.mark.plugin("checklists")
def test_counts_are_icons_and_empty_panels_are_one_row_of_buttons(visit, owner, viewer, board, card):
    owner.call("add_comment", card=card, text="Soon")
    page = visit(owner, f"/cards/{card}")
    expect(face(page, "announcement").locator(".facts").get_by_role("img", name="1 comment")).to_have_text("1")
    openers = page.locator(".card-rest .opener:visible").all()
    assert len(openers) > 1
    assert len({each.bounding_box()["y"] for each in openers}) == 1
    expect(page.locator(".prose")).to_be_in_viewport()
    open_panel(page, "Checklist")
    expect(page.get_by_label("Add checklist items")).to_be_focused()
    expect(visit(viewer, f"/cards/{card}").locator("[data-empty]")).to_have_count(0)


def test_six_lists_fit_and_they_fold_and_compact_for_one_person(visit, owner, board, add):
    for name in ("Four", "Five", "Six"):
        owner.call("add_list", board=board, name=name)
    add("A title that is long enough to take more than one line", labels=["web"])
    page = visit(owner, f"/boards/{board}", viewport={"width": 1440, "height": 900})
    assert page.locator(".columns").evaluate("each => each.scrollWidth - each.clientWidth") == 0

    roomy = face(page, "A title").bounding_box()["height"]
    page.get_by_role("button", name="Views").click()
    assert axe(page) == []
    page.get_by_role("button", name="Compact cards").click()
    page.get_by_label("Fold Doing", exact=True).click()
    page.reload()
    assert face(page, "A title").bounding_box()["height"] < 0.7 * roomy
    assert column(page, "Doing").bounding_box()["width"] < 50
    assert axe(page) == []

    drag(page, face(page, "A title"), column(page, "Doing"), across=20)
    expect_toast(page, "Moved #1 to Doing.")
    expect(face(page, "A title")).to_be_hidden()
    page.get_by_label("Unfold Doing").click()
    expect(face(page, "A title")).to_be_visible()


def test_a_right_click_acts_on_a_card_and_done_offers_the_move(visit, owner, board, add):
    add("Ant"), add("Bee")
    page = visit(owner, f"/boards/{board}")
    face(page, "Bee").click(button="right")
    expect(page.get_by_role("menuitem", name="Move to")).to_be_focused()
    assert axe(page) == []
    press(page, "ArrowDown", "Enter")
    page.get_by_role("option", name="olga").click()
    expect_toast(page, "Assigned #2")

    face(page, "Bee").click(button="right")
    page.get_by_role("menuitem", name="Mark done").click()
    page.get_by_role("button", name="Move to Done").click()
    expect_cards(page, "Done", ["Bee"])


def test_avatars_filter_by_person_and_a_list_is_sorted_once(visit, owner, member, board, add):
    add("Cat", assignee="me"), add("Ant", assignee=member.email), add("Bee")
    page = visit(owner, f"/boards/{board}")
    people = page.get_by_role("navigation", name="Filter by person")
    for person, titles in ((member, ["Ant"]), (owner, ["Cat"]), (owner, ["Cat", "Ant", "Bee"])):
        people.get_by_role("link", name=person.email).click()
        expect_cards(page, "To do", titles)

    page.get_by_label("Options for To do").click()
    page.get_by_role("button", name="Sort once by").click()
    page.get_by_role("button", name="Title", exact=True).click()
    expect_cards(page, "To do", ["Ant", "Bee", "Cat"])
    press(page, "z")
    expect_cards(page, "To do", ["Cat", "Ant", "Bee"])


def test_on_a_phone_the_filter_is_wide_my_work_is_first_and_the_board_can_be_installed(visit, owner, board, add):
    add("Mine", assignee="me")
    page = visit(owner, f"/boards/{board}", **PHONE)
    assert page.get_by_label("Filter cards").bounding_box()["width"] > 350
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    for icon in manifest["manifest"]["icons"]:
        assert page.request.get(icon["url"]).headers["content-type"] == "image/png"

    page.goto("/")
    assert page.locator("#my-cards").bounding_box()["y"] < page.locator("#my-boards").bounding_box()["y"]


@pytest.mark.plugin("claims")
def test_activity_has_filters_and_leaves_out_bookkeeping(visit, owner, member, board, card):
    member.call("claim_next_card", board=board)
    member.call("move_card", card=card, list_name="Done")
    page = visit(owner, f"/boards/{board}/activity")
    changes = page.locator(".change .action")
    expect(changes.filter(has_text="to Done")).to_have_count(1)
    expect(changes.filter(has_text="claim")).to_have_count(0)

    for menu, choice in (("Anyone", member.email), ("Any time", "Last 7 days"), ("Any change", "Claims")):
        page.get_by_role("button", name=menu).click()
        page.get_by_role("link", name=choice).click()
        expect(page.get_by_role("button", name=choice, exact=True)).to_be_visible()
    expect(changes.last).to_have_text("claimed the card")
    expect(changes.filter(has_text="to Done")).to_have_count(0)
    assert axe(page) == []
