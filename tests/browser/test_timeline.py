import pytest
from playwright.sync_api import expect

from tests.browser.gestures import PHONE, axe, expect_toast, press

pytestmark = [pytest.mark.interop, pytest.mark.plugin("timeline")]
MARCH = "views/timeline?first_day=2027-03-01"


@pytest.fixture
def board_plugins():
    return ["timeline"]


def dates(person, card):
    stored = person.call("show_card", card=card)
    return stored["start_date"], stored["due_date"]


def spot(page, card, day):
    """Where a day of March is in the card's row. 12.5 is the middle of the 12th."""
    box = page.locator(f"#timeline-{card} .timeline-track").bounding_box()
    return {"x": box["x"] + box["width"] * (day - 1) / 42, "y": box["y"] + box["height"] / 2}


def pull(page, card, start, end):
    page.mouse.move(**spot(page, card, start))
    page.mouse.down()
    page.mouse.move(**spot(page, card, end), steps=3)
    page.mouse.up()


def test_bars_are_dragged_stretched_and_drawn(visit, owner, board, add):
    design = add("Design", start_date="2027-03-02", due_date="2027-03-05")
    build, undated = add("Build", start_date="2027-03-08", due_date="2027-03-12"), add("Undated")
    owner.call("add_blocker", card=build, blocked_by=design)
    page = visit(owner, f"/boards/{board}/{MARCH}", timezone_id="Pacific/Auckland")

    pull(page, build, 10.5, 12.5)
    expect_toast(page, "#2: 10 Mar to 14 Mar.")
    pull(page, build, 10, 9)
    expect_toast(page, "#2: 9 Mar to 14 Mar.")
    pull(page, design, 6, 17)
    expect(page.locator(f"#timeline-{build}")).to_contain_text("Due before its blocker #1")
    pull(page, undated, 22.5, 20.5)
    expect_toast(page, "#3: 20 Mar to 22 Mar.")
    assert [dates(owner, each) for each in (design, build, undated)] == [
        ("2027-03-02", "2027-03-16"),
        ("2027-03-09", "2027-03-14"),
        ("2027-03-20", "2027-03-22"),
    ]
    assert axe(page) == []

    page.mouse.move(0, 0)
    page.locator(f"#timeline-{build} a").first.focus()
    press(page, "Shift+ArrowRight", "Shift+ArrowDown", "Shift+ArrowDown")
    expect_toast(page, "#2: 10 Mar to 17 Mar.")
    expect(page.locator(".timeline-warning")).to_have_count(0)
    press(page, "j", "Enter")
    expect(page.get_by_role("dialog", name="#3 Undated")).to_be_visible()
    press(page, "Escape")
    expect(page).to_have_url(f"/boards/{board}/{MARCH}")


def test_a_finger_moves_a_bar_and_a_missing_date_stays_missing(visit, owner, board, add):
    card = add("Launch", due_date="2027-03-02")
    page = visit(owner, f"/boards/{board}/{MARCH}", **PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    screen = page.context.new_cdp_session(page)
    for kind, days in (("touchStart", [2.5]), ("touchMove", [4.5]), ("touchMove", [6.5]), ("touchEnd", [])):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [spot(page, card, day) for day in days]})
    expect_toast(page, "#1: due 6 Mar.")
    assert dates(owner, card) == (None, "2027-03-06")
