"""A teammate's change arrives by itself, and disturbs nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import column, drag, expect_cards, expect_live, expect_toast, face, press, saving

SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.mark.interop
def test_a_change_leaves_alone_a_scroll_a_selection_a_menu_a_draft_and_a_drag(visit, owner, member, board, add):
    member.call("add_cards", board=board, cards=[f"Card {number}." for number in range(30)])
    ant = add("Ant", list_name="Doing")
    page = visit(owner, f"/boards/{board}")
    face(page, "Card 20.").scroll_into_view_if_needed()
    stood = face(page, "Card 20.").bounding_box()["y"]
    face(page, "Ant").get_by_role("link").focus()
    press(page, "x")

    member.call("move_card", card="Card 0.")
    member.call("move_card", card=ant, list_name="Done")
    expect_cards(page, "Done", ["Ant"])
    assert face(page, "Card 20.").bounding_box()["y"] == pytest.approx(stood, abs=1)
    expect(face(page, "Ant").get_by_role("link")).to_be_focused()
    expect(page.get_by_label("Select #31")).to_be_checked()
    press(page, "Escape")

    page.get_by_label("Add a card to Doing").fill("Half a thought")
    press(page, "ArrowLeft")
    add("Bee", list_name="Doing")
    expect_cards(page, "Doing", ["Bee"])
    page.keyboard.type("!")
    expect(page.get_by_label("Add a card to Doing")).to_have_value("Half a though!t")

    page.get_by_label("Options for Done").click()
    add("Cat", list_name="Doing")
    expect_cards(page, "Doing", ["Bee", "Cat"])
    expect(column(page, "Done").get_by_role("button", name="Move left")).to_be_visible()
    press(page, "Escape")

    drag(page, face(page, "Ant"), face(page, "Cat"), drop=False)
    member.call("edit_card", card="Bee", title="Wasp")
    page.wait_for_timeout(300)  # long enough to have arrived, were it let through
    expect_cards(page, "Doing", ["Bee", "Ant", "Cat"])
    page.mouse.up()
    expect_cards(page, "Doing", ["Wasp", "Ant", "Cat"])


@pytest.mark.interop
def test_the_page_catches_up_after_being_offline_or_hidden_and_reads_a_burst_together(visit, owner, board, add):
    page = visit(owner, f"/boards/{board}")
    expect_live(page)
    page.context.set_offline(True)
    expect(page.get_by_text("Offline")).to_be_visible()
    add("Ant")
    page.context.set_offline(False)
    expect_cards(page, "To do", ["Ant"])
    expect(page.get_by_text("Offline")).to_have_count(0)

    with page.expect_event("requestfailed", lambda request: "/live" in request.url):
        page.evaluate(SET_HIDDEN, True)
    add("Bee")
    page.evaluate(SET_HIDDEN, False)
    expect_cards(page, "To do", ["Ant", "Bee"])

    reads = []
    page.route("**/boards/*?shown=*", lambda route: route.continue_() if reads else reads.append(route))
    for number in range(5):
        add(f"Burst {number}", list_name="Doing")
        page.wait_for_timeout(80)
    while not reads:
        page.wait_for_timeout(20)
    assert len(reads) == 1
    reads[0].continue_()
    expect(column(page, "Doing").locator(".card")).to_have_count(5)


@pytest.mark.interop
def test_an_erased_card_closes_and_a_removed_member_is_taken_home(visit, owner, member, board, add):
    secret = add("Secret")
    page = visit(member, f"/cards/{secret}")
    expect_live(page)
    owner.call("erase_card", card=secret)
    expect_toast(page, "no longer on this board")
    expect(page).to_have_url(f"/boards/{board}")
    assert "404" in visit.errors.pop()

    owner.call("remove_member", board=board, email=member.email)
    add("Layoffs")
    expect(page).to_have_url("/")
    expect_toast(page, "you are no longer on it")
    expect(page.get_by_role("link", name="Launch")).to_have_count(0)


@pytest.mark.interop
def test_a_page_that_is_on_no_board_is_live_too(visit, owner, member, add):
    page = visit(member, "/")
    expect_live(page)
    add("Call the press", assignee=member.email)
    expect(page.get_by_role("link", name="Call the press")).to_be_visible()


@pytest.mark.interop
@pytest.mark.plugin("comments")
def test_a_comment_and_its_caret_survive_a_click_away_a_reload_and_a_live_update(visit, owner, member, add):
    card, _ = add("Plan"), add("Other")
    page = visit(owner, f"/cards/{card}")
    box = page.locator('form[data-operation="add_comment"] textarea')
    box.press_sequentially("Ask @m\nabout it")
    press(page, "ArrowLeft", "ArrowLeft")

    page.mouse.click(5, 500)
    face(page, "Other").click()
    expect(box).to_have_value("")
    press(page, "k")
    expect(box).to_have_value("Ask @max about it")
    box.focus()
    page.reload()
    member.call("edit_card", card=card, title="New plan")
    expect(page.get_by_label("Title")).to_have_value("New plan")
    page.keyboard.type("all of ")
    expect(box).to_have_value("Ask @max about all of it")

    with saving(page, "comments"):
        press(page, "Control+Enter")
    page.reload()
    expect(page.locator('[data-plugin="comments"] .prose')).to_have_text("Ask @max about all of it")
    expect(box).to_have_value("")


@pytest.mark.interop
@pytest.mark.plugin("notifications")
def test_the_top_bar_counts_what_happens_off_the_board(visit, owner, member, board, card, monkeypatch):
    monkeypatch.setattr("otter_platform.doors.live.PING_SECONDS", 0.3)
    other = member.call("create_board", title="Elsewhere")["id"]
    member.call("add_member", board=other, email=owner.email)
    page = visit(owner, f"/boards/{board}")
    expect_live(page)
    member.call("add_card", board=other, title="For you", assignee=owner.email)
    expect(page.get_by_role("link", name="Inbox, 1 unread")).to_be_visible()
    owner.connect(name="Asker").request("erase_card", card=card)
    expect(page.get_by_role("link", name="1 waiting for your approval")).to_be_visible()
