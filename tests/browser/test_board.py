import pytest
from playwright.sync_api import expect

from otter_platform.doors.web.columns import PAGE
from tests.browser.gestures import column, drag, expect_cards, expect_toast, face, go_to, saving, titles_at_the_api


@pytest.mark.interop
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
    expect(column(page, "Done").locator(".count")).to_have_text("1")
    held[0].continue_()
    expect_toast(page, "Moved #1 to Done.")
    assert titles_at_the_api(owner, board) == [["Cat", "Bee"], [], ["Ant"]]
    assert page.url.endswith(board)

    page.get_by_role("button", name="Undo").click()
    expect_cards(page, "To do", ["Ant", "Cat", "Bee"])
    drag(page, face(page, "Bee"), column(page, "Doing"), drop=False)
    page.keyboard.press("Escape")
    page.mouse.up()
    expect_cards(page, "To do", ["Ant", "Cat", "Bee"])

    page.context.set_offline(True)
    drag(page, face(page, "Bee"), column(page, "Doing"))
    expect(page.locator(".column .count")).to_have_text(["2", "1", "0"])
    page.context.set_offline(False)
    expect_toast(page, "Moved #2 to Doing.")


@pytest.mark.interop
def test_several_cards_are_selected_by_mouse_and_dragged_or_archived_together(visit, owner, board):
    owner.call("add_cards", board=board, cards=["Ant", "Bee", "Cat", "Dog", "Eel"])
    page = visit(owner, f"/boards/{board}")
    page.get_by_label("Select #1").click()
    face(page, "Cat").click(modifiers=["Shift"])
    face(page, "Bee").click()
    expect(page.locator("#selection")).to_contain_text("2 selected")

    drag(page, face(page, "Cat"), column(page, "Doing"))
    expect_toast(page, "Moved 2 cards to Doing.")
    assert titles_at_the_api(owner, board) == [["Bee", "Dog", "Eel"], ["Ant", "Cat"], []]
    page.locator("#selection").get_by_role("button", name="Archive").click()
    expect_toast(page, "Archived 2 cards.")
    expect(page.locator("#selection")).to_be_hidden()
    page.get_by_role("button", name="Undo").click()
    expect_cards(page, "Doing", ["Ant", "Cat"])


@pytest.mark.interop
def test_a_list_is_dragged_and_the_board_scrolls_at_its_edge(visit, owner, board):
    for name in ("Four", "Five"):
        owner.call("add_list", board=board, name=name)
    page = visit(owner, f"/boards/{board}", viewport={"width": 900, "height": 600})
    names = page.locator(".columns .column h2")

    drag(page, column(page, "To do"), column(page, "Doing"), drop=False)
    page.mouse.move(898, 200)
    expect(names).to_have_text(["Doing", "Done", "Four", "Five", "To do"])
    page.mouse.up()
    expect_toast(page, "Moved the list To do.")
    assert owner.call("list_lists", board=board)[-1]["name"] == "To do"
    page.keyboard.press("Control+z")
    expect(names).to_have_text(["To do", "Doing", "Done", "Four", "Five"])


@pytest.mark.interop
def test_a_long_list_loads_as_it_scrolls_under_a_dragged_card_too(visit, owner, board):
    titles = [f"Card {number}." for number in range(2 * PAGE + 5)]
    owner.call("add_cards", board=board, cards=titles)
    page = visit(owner, f"/boards/{board}")
    cards = column(page, "To do").locator(".cards")
    expect(cards.locator(".card")).to_have_count(PAGE)
    expect(column(page, "To do").locator(".count")).to_have_text(str(len(titles)))

    face(page, f"Card {PAGE - 1}.").scroll_into_view_if_needed()
    expect(cards.locator(".card")).to_have_count(2 * PAGE)
    above, dragged = titles[PAGE + 7 : PAGE + 9]
    face(page, dragged).scroll_into_view_if_needed()
    drag(page, face(page, dragged), face(page, above), drop=False)
    page.mouse.move(150, 895)
    expect(cards.locator(".card").last).to_contain_text(dragged)
    expect_cards(page, "To do", [*(each for each in titles if each != dragged), dragged])
    with saving(page, "/move"):
        page.mouse.up()
    assert owner.call("show_board", board=board, limit=200)["lists"][0]["cards"][-1]["title"] == dragged


@pytest.mark.interop
def test_lists_are_added_renamed_moved_marked_archived_and_restored(visit, owner, board):
    page = visit(owner, f"/boards/{board}")
    names = page.locator(".column h2")

    def choose(action):
        page.get_by_label("Options for Shipped").click()
        page.get_by_role("button", name=action).click()

    page.get_by_label("Add a list").fill("Live")
    page.keyboard.press("Enter")
    page.get_by_role("heading", name="Live").click()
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

    go_to(page, "Archive")
    page.wait_for_url("**/archive")
    with saving(page, "/restore"):
        page.get_by_label("Restore Shipped").click()
    assert owner.call("show_board", board=board)["lists"][-1]["name"] == "Shipped"


@pytest.mark.interop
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


@pytest.mark.interop
def test_a_card_has_an_address_and_back_works(visit, owner, board, add):
    card = add("Ant")
    page = visit(owner, f"/boards/{board}?q=ant")
    face(page, "Ant").click()
    expect(page.get_by_role("dialog", name="#1 Ant")).to_be_visible()
    expect(page).to_have_url(f"/cards/{card}?q=ant")

    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.go_forward()
    expect(page.get_by_role("dialog", name="#1 Ant")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page).to_have_url(f"/boards/{board}?q=ant")
    expect(face(page, "Ant").get_by_role("link")).to_be_focused()

    page.goto(f"/cards/{card}?back=/boards/{board}/activity")
    page.get_by_label("Close").click()
    expect(page).to_have_url(f"/boards/{board}/activity")


@pytest.mark.parametrize(
    "back", ["//elsewhere.test", "/\\elsewhere.test", "/\t/elsewhere.test", "https://elsewhere.test"]
)
def test_a_card_never_closes_to_another_site(owner, card, back):
    assert "elsewhere" not in owner.http.get(f"/cards/{card}", params={"back": back}).raise_for_status().text


@pytest.mark.interop
def test_leaving_asks_first_only_while_a_change_is_still_to_be_sent(visit, owner, board):
    owner.call("add_cards", board=board, cards=["A", "B"])
    page, held = visit(owner, f"/boards/{board}"), []
    page.route("**/api/cards/*/archive", lambda route: route.continue_() if held else held.append(route))
    face(page, "A").get_by_role("link").focus()
    page.keyboard.press("Control+a")
    with page.expect_request("**/api/cards/*/archive"):
        page.keyboard.press("e")
    with page.expect_event("dialog") as asked:
        page.evaluate("setTimeout(() => location.assign('/'))")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()

    held[0].continue_()
    expect_toast(page, "Archived 2 cards.")
    page.on("dialog", lambda dialog: dialog.dismiss())
    page.get_by_role("link", name="Table").click()
    page.wait_for_url("**/table")
