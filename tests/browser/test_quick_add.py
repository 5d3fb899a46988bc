"""The add-a-card box: what it reads from a line, and what it shows of that."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import expect_cards, expect_toast, press

BOARD = {
    "today": "2027-03-03",  # a Wednesday
    "me": "olga@a.test",
    "members": [
        {"email": "olga@a.test", "name": "Olga Berg"},
        {"email": "jl@a.test", "name": "José Lima"},
        {"email": "sam@a.test", "name": "Sam"},
        {"email": "sam@b.test", "name": "Sam"},
    ],
    "labels": [{"name": "Bug"}, {"name": "needs review"}],
}
DAYS = {
    "today": "2027-03-03",
    "Tomorrow": "2027-03-04",
    "fri": "2027-03-05",
    "by Friday": "2027-03-05",
    "wed": "2027-03-10",
    "thurs": "2027-03-04",
    "on sun": "2027-03-07",
    "next fri": "2027-03-12",
    "next week": "2027-03-08",
    "due in 3 days": "2027-03-06",
    "in 2 weeks": "2027-03-17",
    "12 mar": "2027-03-12",
    "March 12th, 2029": "2029-03-12",
    "2 mar": "2028-03-02",
    "29 feb": "2028-02-29",
    "2027-12-31": "2027-12-31",
}
UNDERSTOOD = {
    "Ship @me @jose #bug fri": {"assignees": ["olga@a.test", "jl@a.test"], "labels": ["Bug"], "due_date": "2027-03-05"},
    "#needs-review Ship fri @sam@b.test": {
        "assignees": ["sam@b.test"],
        "labels": ["needs review"],
        "due_date": "2027-03-05",
    },
    "Ship #发票, #bug #BUG": {"labels": ["发票", "Bug"]},
    "🚀 Ship @olga now": {"title": "🚀 Ship now", "assignees": ["olga@a.test"]},
    r"Ship \#bug \@olga by \next fri": {"title": "Ship #bug @olga by next fri"},
} | {f"Ship {words}": {"due_date": day} for words, day in DAYS.items()}
PLAIN = [
    "Ask @sam or @nobody, or olga@a.test",
    "Port #12 to C# and see a.test/#top",
    'Explain "#bug and @olga" and `#define`',
    "Friday drinks in the sun",
    "Ship 2027-02-30",
    "Ship 31 apr",
    r"Clean C:\today \n",
    "tomorrow",
    "#bug @olga",
]


def test_what_is_read_from_a_line(visit, owner):
    wanted = {line: {"title": "Ship"} | card for line, card in UNDERSTOOD.items()}
    wanted |= {line: {"title": line} for line in PLAIN}
    script = """async ([lines, board]) => {
        const { readLine } = await import("/static/js/card-line.js");
        return lines.map((line) => readLine(line, board).card);
    }"""
    cards = visit(owner, "/", timezone_id="Pacific/Auckland").evaluate(script, [list(wanted), BOARD])
    read = [{field: value for field, value in card.items() if value} for card in cards]
    assert dict(zip(wanted, read, strict=True)) == wanted


@pytest.mark.interop
def test_the_box_completes_shows_what_it_understood_and_can_keep_it_as_text(visit, owner, member, board):
    owner.call("add_label", board=board, name="needs review")
    page = visit(owner, f"/boards/{board}")
    box = page.get_by_label("Add a card to To do")
    box.press_sequentially("Plan @ma")
    press(page, "Tab")
    page.keyboard.type("#rev\nBlack Friday")
    expect(box).to_have_value("Plan @max #needs-review Black Friday")
    expect(page.locator(".understood button")).to_contain_text([f"For {member.email}", "needs review", "Due Fri"])

    page.get_by_role("button", name="Due Fri").click()
    press(page, "Enter")
    expect_cards(page, "To do", ["Plan Black Friday"])
    (card,) = owner.call("find_cards", board=board)["cards"]
    assert (card["assignees"], card["labels"], card.get("due_date")) == ([member.email], ["needs review"], None)


def test_pasted_lines_become_cards_and_composing_submits_nothing(visit, owner, board):
    page = visit(owner, f"/boards/{board}")
    box, input_method = page.get_by_label("Add a card to Doing"), page.context.new_cdp_session(page)
    box.focus()
    input_method.send("Input.imeSetComposition", {"text": "せいきゅう", "selectionStart": 5, "selectionEnd": 5})
    input_method.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 13})
    input_method.send("Input.insertText", {"text": "請求"})
    box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})  # as Safari reports it
    expect(box).to_have_value("請求")

    box.fill("- One #web\n\n  2. Two\n<b>Three</b>")
    page.get_by_role("button", name="Add 3 cards").click()
    expect_cards(page, "Doing", ["One", "Two", "<b>Three</b>"])
    expect(box).to_be_focused()
    expect_toast(page, "Added 3 cards")
    page.get_by_role("button", name="Undo").click()
    expect_cards(page, "Doing", [])

    box.fill("x" * 501 + " #web")
    box.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("shorten it to 500")
    expect(box).to_have_value("x" * 501 + " #web")
    expect(page.locator(".card")).to_have_count(0)
