import re

from playwright.sync_api import expect

from otter_platform.doors.web.columns import PAGE
from tests.browser.gestures import column, come_back_to, drag, expect_cards, face, saving


def titles_at_the_api(person, board):
    return [[card["title"] for card in each["cards"]] for each in person.call("show_board", board=board)["lists"]]


def test_pasted_lines_become_cards_and_composing_submits_nothing(visit, owner, board):
    page = visit(owner, f"/boards/{board}")
    box = page.get_by_label("Add a card to Doing")
    box.fill("請求書")
    box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    expect(box).to_have_value("請求書")

    box.fill("One\n\n  Two\n<b>Three</b>")
    page.get_by_role("button", name="Add 3 cards").click()
    expect_cards(page, "Doing", ["One", "Two", "<b>Three</b>"])
    expect(box).to_be_focused()


def test_a_refused_card_comes_back_to_the_box_with_the_reason(visit, owner, board):
    page = visit(owner, f"/boards/{board}")
    box = page.get_by_label("Add a card to To do")
    box.fill("x" * 501)
    box.press("Enter")

    expect(page.get_by_role("alert")).to_contain_text("shorten it to 500")
    expect(box).to_have_value("x" * 501)
    expect(page.locator(".card")).to_have_count(0)


def test_a_card_lands_where_it_is_dropped_before_the_server_answers(visit, owner, board):
    owner.call("add_cards", board=board, cards=["Ant", "Bee", "Cat"])
    page = visit(owner, f"/boards/{board}")
    held = []
    page.route("**/move", lambda route: held.append(route), times=1)

    with page.expect_request("**/move"):
        drag(page, face(page, "Cat"), face(page, "Bee"))
    expect_cards(page, "To do", ["Ant", "Cat", "Bee"])
    drag(page, face(page, "Ant"), column(page, "Done"))
    expect_cards(page, "Done", ["Ant"])
    held[0].continue_()
    expect(column(page, "Done").locator(".count")).to_have_text("1")
    assert titles_at_the_api(owner, board) == [["Cat", "Bee"], [], ["Ant"]]
    assert page.url.endswith(board)


def test_on_a_phone_a_long_press_drags_and_no_page_is_too_wide(visit, owner, board, add):
    first, _ = add("Ant", description="x" * 300), add("Bee")
    phone = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
    page = visit(owner, f"/boards/{board}", **phone)
    touch, start, end = page.context.new_cdp_session(page), *(face(page, t).bounding_box() for t in ("Bee", "Ant"))

    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": 150, "y": start["y"] + 20}]})
    expect(page.locator(".ghost")).to_be_visible()
    touch.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [{"x": 150, "y": end["y"] + 5}]})
    expect_cards(page, "To do", ["Bee", "Ant"])
    with saving(page, "/move"):
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert titles_at_the_api(owner, board)[0] == ["Bee", "Ant"]

    for path in ("/", "/connections", f"/boards/{board}/settings", f"/boards/{board}/activity", f"/cards/{first}"):
        page.goto(path)
        widths = "[...document.querySelectorAll('html, .card-frame')].map((each) => each.scrollWidth)"
        assert max(page.evaluate(widths)) <= 390, path


def test_lists_are_added_renamed_moved_marked_archived_and_restored(visit, owner, board):
    page = visit(owner, f"/boards/{board}")
    names = page.locator(".column h2")

    def choose(action):
        page.get_by_label("Options for Shipped").click()
        page.get_by_role("button", name=action).click()

    page.get_by_label("Add a list").fill("Live")
    page.keyboard.press("Enter")
    page.get_by_label("Options for Live").click()
    column(page, "Live").get_by_label("Name").fill("Shipped")
    page.keyboard.press("Enter")
    choose("Move left")
    expect(names).to_have_text(["To do", "Doing", "Shipped", "Done"])
    choose("Move right")
    expect(names).to_have_text(["To do", "Doing", "Done", "Shipped"])
    choose("Count its cards as done")
    expect(column(page, "Shipped").get_by_title("Cards here count as done")).to_be_visible()
    choose("Archive list")
    expect(names).to_have_text(["To do", "Doing", "Done"])

    page.get_by_role("link", name="Archive").click()
    page.wait_for_url("**/archive")
    with saving(page, "/restore"):
        page.get_by_label("Restore Shipped").click()
    assert owner.call("show_board", board=board)["lists"][-1]["name"] == "Shipped"


def test_the_filter_lives_in_the_address_and_a_card_added_under_it_goes_last(visit, owner, board, add):
    add("Ant", labels=["red"]), add("Bee", due_date="2020-01-01"), add("Cat")
    page = visit(owner, f"/boards/{board}")
    page.get_by_role("link", name="Overdue", exact=True).click()
    expect_cards(page, "To do", ["Bee"])

    page.get_by_label("Filter cards").fill("label:red")
    expect_cards(page, "To do", ["Ant"])
    page.reload()
    expect(page.get_by_label("Filter cards")).to_have_value("label:red")
    page.get_by_label("Add a card to To do").fill("Dog")
    page.keyboard.press("Enter")
    expect(column(page, "To do").locator(".count")).to_have_text("1 of 4")
    page.get_by_role("link", name="Clear").click()
    expect_cards(page, "To do", ["Ant", "Bee", "Cat", "Dog"])
    expect(page.get_by_label("Filter cards")).to_have_value("")


def test_a_refresh_keeps_the_longer_list_its_scroll_a_draft_and_the_caret(visit, owner, board, add):
    owner.call("add_cards", board=board, cards=[f"Card {number}" for number in range(2 * PAGE + 5)])
    page = visit(owner, f"/boards/{board}")
    cards, box = column(page, "To do").locator(".cards"), page.get_by_label("Add a card to Doing")
    page.get_by_role("button", name="Show more").click()
    expect(cards.locator(".card")).to_have_count(2 * PAGE)
    box.fill("Half a thought")
    box.press("ArrowLeft")
    scrolled = cards.evaluate("(list) => list.scrollTop")

    add("From a teammate", list_name="Doing")
    come_back_to(page)
    expect_cards(page, "Doing", ["From a teammate"])
    expect(cards.locator(".card")).to_have_count(2 * PAGE)
    assert cards.evaluate("(list) => list.scrollTop") == scrolled > 0
    page.keyboard.type("!")
    expect(box).to_have_value("Half a though!t")


def test_a_card_has_an_address_and_back_works(visit, owner, board, add):
    card = add("Ant")
    page = visit(owner, f"/boards/{board}?q=ant")
    face(page, "Ant").click()
    expect(page.get_by_role("dialog", name="#1 Ant")).to_be_visible()
    expect(page).to_have_url(f"/cards/{card}?q=ant")

    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.go_forward()
    expect(page).to_have_title(re.compile("#1 Ant"))
    page.keyboard.press("Escape")
    expect(page).to_have_url(f"/boards/{board}?q=ant")
    expect(face(page, "Ant").get_by_role("link")).to_be_focused()
