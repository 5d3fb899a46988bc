"""Card fields, repeating cards and calendar feeds, as a person uses them."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import expect_live, face

pytestmark = [pytest.mark.interop, pytest.mark.plugin("fields", "recurring", "calendar")]


def test_fields_stay_folded_until_used_and_a_draft_survives_a_teammates_edit(visit, owner, member, card):
    page = visit(owner, f"/cards/{card}")
    expect_live(page)
    expect(page.get_by_label("Priority")).to_be_hidden()
    page.get_by_text("More fields").click()
    page.get_by_label("Estimate").fill("2.5")
    member.call("edit_card", card=card, priority="high")
    expect(page.get_by_label("Priority", exact=True)).to_have_value("high")
    page.keyboard.press("Enter")
    expect(page.locator("#card-history")).to_contain_text("set estimate to 2.5")
    page.get_by_label("Priority", exact=True).select_option("None")
    expect(page.locator("#card-history")).to_contain_text("cleared priority (was high)")


def test_quick_add_reads_fields_and_leaves_other_words(visit, owner, board):
    page = visit(owner, f"/boards/{board}")
    page.get_by_label("Add a card to To do").click()
    page.keyboard.type("Fix login !urgent estimate:3\nSay \\!high, estimate:soon constructor\n")
    expect(face(page, "Fix login").get_by_role("img", name="Estimate: 3")).to_be_visible()
    expect(page.locator("[data-number='2']")).to_be_visible()
    first, second = owner.call("find_cards", board=board)["cards"]
    assert (first["title"], first["priority"], first["estimate"]) == ("Fix login", "urgent", 3)
    assert set(second) == {"id", "number", "title", "list"}


def test_a_card_is_made_to_repeat_and_the_next_is_in_a_feed(visit, server, owner, board, add):
    page = visit(owner, f"/cards/{add('Rent', due_date='2040-01-31')}")
    page.get_by_role("button", name="Repeat").click()
    page.get_by_label("How often").fill("monthly")
    page.keyboard.press("Enter")
    expect(page.get_by_text("the next is due 29 Feb 2040")).to_be_visible()
    page.get_by_role("button", name="Mark done").click()
    expect(page.get_by_role("button", name="reopen")).to_be_visible()
    server.run_background_work("recurring")
    expect(page.locator("#card-history")).to_contain_text("made the next card, #2")

    page.goto(f"/boards/{board}/views/calendar")
    page.get_by_role("button", name="Subscribe").click()
    page.get_by_role("button", name="for this board").click()
    url = page.locator(".reply pre").text_content()
    assert "DTSTART;VALUE=DATE:20400229" in server.client().http.get(url).text
    page.get_by_role("button", name="Revoke").click()
    expect(page.get_by_role("button", name="Revoke")).to_have_count(0)
    assert server.client().http.get(url).status_code == 404
