"""The checklist panel, as a member and as a viewer."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import open_panel

pytestmark = [pytest.mark.interop, pytest.mark.plugin("checklists")]


def panel_of(page):
    return page.locator('section[data-plugin="checklists"]')


def expect_items(page, *texts):
    fields = panel_of(page).get_by_role("listitem").get_by_role("textbox")
    expect(fields).to_have_count(len(texts))
    for place, text in enumerate(texts):
        expect(fields.nth(place)).to_have_value(text)


def test_a_member_adds_pastes_ticks_edits_moves_and_removes(visit, member, card):
    page = visit(member, f"/cards/{card}")
    panel = panel_of(page)
    open_panel(page, "Checklist")
    adding = panel.get_by_label("Add checklist items")
    adding.fill("Pack")
    page.keyboard.press("Enter")
    expect_items(page, "Pack")
    expect(adding).to_be_focused()
    page.keyboard.insert_text("- [x] Pay\n\n2. Post")
    page.keyboard.press("Enter")
    expect_items(page, "Pack", "Pay", "Post")
    expect(adding).to_have_value("")

    panel.get_by_role("checkbox", name="Post").click()
    expect(panel.get_by_text("2 of 3")).to_be_visible()
    panel.get_by_label("Text of item 1").fill("Wrap")
    page.keyboard.press("Enter")

    down = panel.get_by_role("button", name="Move down: Wrap")
    down.click()
    expect_items(page, "Pay", "Wrap", "Post")
    expect(down).to_be_focused()
    page.keyboard.press("Enter")
    expect_items(page, "Pay", "Post", "Wrap")
    panel.get_by_role("button", name="Move up: Post").click()
    expect_items(page, "Post", "Pay", "Wrap")

    panel.get_by_role("button", name="Remove: Pay").click()
    expect_items(page, "Post", "Wrap")
    panel.get_by_role("button", name="Remove ticked").click()
    page.get_by_role("dialog", name="Remove 1 ticked item").get_by_role("button", name="Remove ticked").click()
    expect_items(page, "Wrap")
    (item,) = member.call("show_card", card=card)["checklist"]
    assert (item["text"], item["done"]) == ("Wrap", False)


def test_a_viewer_reads_it_on_a_phone_and_can_change_nothing(visit, owner, viewer, card):
    owner.call("add_checklist_items", card=card, items=["[x] Pack", "x" * 300])
    panel = panel_of(visit(viewer, f"/cards/{card}", viewport={"width": 390, "height": 800}))
    expect(panel.get_by_text("1 of 2")).to_be_visible()
    expect(panel.get_by_role("checkbox", name="Pack", checked=True)).to_be_disabled()
    expect(panel.locator("button, textarea")).to_have_count(0)
    text = panel.get_by_text("x" * 300).bounding_box()
    assert text["x"] + text["width"] <= 390


def test_the_next_item_can_be_typed_before_the_last_is_answered_and_a_refused_one_comes_back(visit, member, card):
    page, held = visit(member, f"/cards/{card}"), []
    page.route("**/api/cards/*/checklist/**", lambda route: held.append(route), times=1)
    adding = panel_of(page).get_by_label("Add checklist items")
    open_panel(page, "Checklist")
    page.keyboard.type("Pack\nPost\nPay")
    for _ in range(750):
        if held:
            break
        page.wait_for_timeout(20)
    held[0].continue_()
    expect_items(page, "Pack", "Post")
    expect(adding).to_have_value("Pay")

    adding.fill("x" * 501)
    page.keyboard.press("Enter")
    expect(panel_of(page).get_by_role("alert")).to_be_visible()
    expect(adding).to_have_value("x" * 501)
