import csv

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import axe, saving

pytestmark = [pytest.mark.interop, pytest.mark.plugin("calendar")]


def cards_on(page, day):
    return page.locator(f"#calendar-{day} .calendar-card")


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


@pytest.mark.parametrize("zone", ["America/Sao_Paulo", "Pacific/Auckland"])
def test_a_due_date_is_one_day_on_the_card_the_calendar_the_exports_and_over_mcp(
    visit, owner, board, card, assistant, zone
):
    owner.call("edit_board", board=board, time_zone=zone)
    page = visit(owner, f"/cards/{card}", timezone_id=zone)
    with saving(page, card):
        page.get_by_label("Due date").fill("2027-03-12")
    expect(page.locator(".card .due")).to_have_attribute("datetime", "2027-03-12")

    page.goto(f"/boards/{board}/views/calendar?month=2027-03")
    expect(cards_on(page, "2027-03-12")).to_have_count(1)
    expect(page.locator("#calendar-2027-03-12 time")).to_have_text("Friday 12 Mar")
    [row] = csv.DictReader(owner.request("export_cards", board=board).text.splitlines())
    assert [value for name, value in row.items() if "due" in name.lower()] == ["2027-03-12"]
    assert owner.request("export_board", board=board).json()["cards"][0]["due_date"] == "2027-03-12"
    assert assistant.call("show_card", card=card)["due_date"] == "2027-03-12"


def test_a_dragged_card_has_the_same_day_in_every_time_zone(visit, owner, board, card):
    march = f"/boards/{board}/views/calendar?month=2027-03"
    page = visit(owner, march, timezone_id="America/Sao_Paulo")
    with saving(page, card):
        cards_on(page, "undated").drag_to(page.locator("#calendar-2027-03-12"))
    assert owner.call("show_card", card=card)["due_date"] == "2027-03-12"
    assert page.url.endswith(march)

    page = visit(owner, march, timezone_id="Pacific/Auckland")
    cards_on(page, "2027-03-12").get_by_role("link").focus()
    for key in ("ArrowLeft", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown"):
        page.keyboard.press(f"Shift+{key}")
    expect(page.get_by_role("heading", name="April 2027")).to_be_visible()
    expect(cards_on(page, "2027-04-08").get_by_role("link")).to_be_focused()
    assert owner.call("show_card", card=card)["due_date"] == "2027-04-08"

    with saving(page, card):
        page.keyboard.press("Delete")
    expect(cards_on(page, "undated")).to_have_count(1)
    page.locator(".toast", has_text="cleared").get_by_role("button", name="Undo").click()
    expect(cards_on(page, "2027-04-08")).to_have_count(1)


def test_a_finger_drags_a_card_onto_the_small_month_and_a_refusal_puts_it_back(visit, owner, board, add):
    card = add("Launch", due_date="2027-03-12", assignee="me")
    phone = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
    page = visit(owner, f"/boards/{board}/views/calendar?month=2027-03", **phone)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert axe(page) == []

    screen = page.context.new_cdp_session(page)

    def touch(kind, *points):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    touch("touchStart", middle(cards_on(page, "2027-03-12")))
    expect(page.locator(".calendar-ghost")).to_be_attached()
    touch("touchMove", middle(page.locator('.calendar-small [data-day="2027-03-19"]')))
    expect(page.locator(".is-target")).to_have_text("19")
    with saving(page, card):
        touch("touchEnd")
    assert owner.call("show_card", card=card)["due_date"] == "2027-03-19"
    expect(page.locator('.calendar-small a[data-day="2027-03-19"]')).to_be_visible()

    page.set_viewport_size({"width": 1400, "height": 900})
    assert axe(page) == []
    refusal = {"error": {"code": "refused", "message": "Dates are frozen."}}
    page.route(f"**/api/cards/{card}", lambda route: route.fulfill(status=409, json=refusal))
    cards_on(page, "2027-03-19").get_by_role("link").press("Shift+ArrowRight")
    expect(page.locator(".toast")).to_contain_text("Dates are frozen.")
    expect(cards_on(page, "2027-03-19")).to_have_count(1)


def test_no_arrow_is_lost_past_the_months_edge_however_slow_the_server(visit, owner, board, add):
    card = add("Launch", due_date="2027-03-30", labels=["big"])
    add("Other", due_date="2027-04-20")
    page = visit(owner, f"/boards/{board}/views/calendar?month=2027-03&q=label:big")
    waiting = []
    page.route(f"**/api/cards/{card}", lambda route: waiting.append(route), times=1)
    cards_on(page, "2027-03-30").get_by_role("link").focus()
    with page.expect_request(f"**/api/cards/{card}"):
        for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight"):
            page.keyboard.press(f"Shift+{key}")
    page.unroute_all()

    expect(cards_on(page, "2027-04-22").get_by_role("link")).to_be_focused()
    expect(page.locator(".calendar-card")).to_have_count(1)
    assert owner.call("show_card", card=card)["due_date"] == "2027-04-22"
