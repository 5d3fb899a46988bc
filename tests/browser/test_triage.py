"""Working through cards without losing one's place, and what the page makes of what is typed."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import expect_cards, expect_history, expect_toast, face, press

pytestmark = pytest.mark.interop


def expect_open(page, title):
    expect(page.get_by_label("Title")).to_have_value(title)


def test_j_goes_on_in_the_list_that_the_card_was_in_past_those_loaded(visit, owner, board):
    owner.call("add_cards", board=board, cards=[f"Card {number}" for number in range(1, 66)])
    page = visit(owner, f"/cards/{owner.call('show_card', board=board, card=29)['id']}")
    page.keyboard.type("mdoing\nj")
    expect_open(page, "Card 30")
    page.keyboard.type("mdoing\nj")
    expect_open(page, "Card 31")
    page.keyboard.type("je")  # before the next card has arrived
    expect_toast(page, "Archived #32.")
    press(page, "j")
    expect_open(page, "Card 33")
    press(page, "k")
    expect_open(page, "Card 31")
    expect_cards(page, "Doing", ["Card 29", "Card 30"])

    page.goto(f"/cards/{owner.call('show_card', board=board, card=64)['id']}")
    press(page, "j")
    expect_open(page, "Card 65")


def test_following_a_link_keeps_the_filter(server, visit, owner, board, add):
    other = add("Other")
    add("Plan", labels=["web"], description=f"See {server.url}/cards/{other}\n\n- [ ] Ask\n- [x] Read")
    page = visit(owner, f"/boards/{board}?q=label:web")
    face(page, "Plan").click()
    expect(page.locator(".prose").get_by_role("checkbox", checked=True)).to_have_count(1)
    expect(page.locator(".prose").get_by_role("checkbox", checked=False)).to_have_count(1)
    page.locator(".prose a").click()
    expect_open(page, "Other")
    press(page, "Escape")
    expect(page.get_by_label("Filter cards")).to_have_value("label:web")
    expect_cards(page, "To do", ["Plan"])


def test_a_year_of_two_digits_is_this_centurys_and_one_of_three_is_refused(visit, owner, card):
    page = visit(owner, f"/cards/{card}", locale="en-US")
    page.get_by_label("Due date").press_sequentially("011527\n")
    expect_history(page, "set due date to 2027-01-15")
    page.get_by_label("Due date").fill("0202-01-15")
    press(page, "Enter")
    expect(page.get_by_role("alert")).to_contain_text("The year 202 looks mistyped")


def test_a_day_that_belongs_to_the_sentence_stays_in_the_title(visit, owner, board):
    titles = ["Prepare slides for Monday", "Move the call to next fri", "Notes from 12 mar"]
    page = visit(owner, f"/boards/{board}")
    page.get_by_label("Add a card to To do").fill("\n".join([*titles, "Send slides by Monday"]))
    press(page, "Enter")
    expect_cards(page, "To do", [*titles, "Send slides"])
    assert ["due_date" in each for each in owner.call("find_cards")["cards"]] == [False, False, False, True]


@pytest.mark.plugin("checklists")
def test_refusals_speak_to_people(visit, owner, board, card):
    page = visit(owner, f"/boards/{board}")
    page.get_by_label("Add a card to Doing").fill(f"One\nTwo\n{'x' * 501}")
    press(page, "Enter")
    expect(page.get_by_role("alert")).to_have_text("Card 3: the title is 501 characters long; shorten it to 500.")

    refusal = "([name, values]) => import('/static/app.js').then((app) => app.call(name, values)).catch(String)"
    no_card = page.evaluate(refusal, ["move_card", {"card": card, "before": "Nowhere"}])
    assert (no_card.startswith("Error: There is no such card."), "Argument" in no_card) == (True, False)
    no_item = page.evaluate(refusal, ["edit_checklist_item", {"card": card, "item": "a_b: show_card. Now"}])
    assert '"a_b: show_card. Now"' in no_item
    assert "_" not in no_item.replace("a_b: show_card. Now", "")
    visit.errors[:] = [each for each in visit.errors if "404" not in each]
