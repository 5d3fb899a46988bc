import json
import re
import secrets

import pytest
from playwright.sync_api import expect

from otter_platform.accounts.sign_in import new_account_link
from tests.browser.gestures import column, drag, expect_cards, expect_history, expect_live, face, saving


def make_account(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Email").fill(f"{name.lower()}@otter.test")
    page.get_by_label("Password").fill("correct horse")
    page.get_by_role("button", name="Create account").click()


def test_from_the_first_account_to_an_assistant_on_the_same_cards(server, visit):
    with server.platform.database.write() as conn:
        link = new_account_link(conn, None)
    page = visit(None, link, timezone_id="Europe/Berlin", permissions=["clipboard-read", "clipboard-write"])
    make_account(page, "Olga")
    page.wait_for_url("/")
    page.get_by_label("Name your first board").fill("Launch")
    page.get_by_role("button", name="Create board").click()
    page.wait_for_url("**/boards/*")
    board_url = page.url

    page.get_by_label("Add a card to To do").click()
    page.keyboard.type("Write the post\nShip it\n")
    expect_cards(page, "To do", ["Write the post", "Ship it"])
    with saving(page, "/move"):
        drag(page, face(page, "Write the post"), column(page, "Doing"))

    page.get_by_role("button", name="Invite").click()
    page.get_by_label("Viewer").check()
    page.get_by_role("button", name="Make a link").click()
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    guest = visit(None, page.evaluate("navigator.clipboard.readText()"))
    make_account(guest, "Vera")
    expect_cards(guest, "Doing", ["Write the post"])
    expect(guest.get_by_placeholder("Add a card")).to_have_count(0)

    page.goto("/connections")
    page.get_by_role("button", name="Make a token").click()
    expect(page.get_by_role("button", name="Close")).to_be_visible()
    command, config, token = page.locator(".reply pre").all_text_contents()
    assert command == f'claude mcp add --transport http otter {server.url}/mcp --header "Authorization: Bearer {token}"'
    assistant = server.client(json.loads(config)["mcpServers"]["otter"]["headers"]).mcp()
    seen = assistant.call("show_board", board="Launch")
    assert [[card["title"] for card in each["cards"]] for each in seen["lists"]] == [
        ["Ship it"],
        ["Write the post"],
        [],
    ]
    assert seen["time_zone"] == "Europe/Berlin"

    page.goto(board_url)
    assistant.call("move_card", card="Ship it", list_name="Done")
    expect_cards(page, "Done", ["Ship it"])
    face(page, "Ship it").click()
    expect_history(page, re.compile(r"Olga\s+via Claude\s+moved from To do to Done"))

    page.goto("/admin/people")
    page.get_by_label("Manage vera@otter.test").click()
    page.get_by_role("button", name="Verify").click()
    page.get_by_role("dialog").get_by_role("button", name="Verify").click()
    expect(page.get_by_text("Not verified")).to_have_count(0)
    page.get_by_role("button", name="Your account").click()
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()


@pytest.mark.interop
def test_someone_who_is_signed_in_accepts_an_invitation(visit, owner, stranger, board):
    page = visit(stranger, owner.call("create_invitation", board=board)["url"])
    page.get_by_role("button", name="Join the board").click()
    expect(page.get_by_label("Add a card to To do")).to_be_visible()


@pytest.mark.interop
def test_closing_a_connection_asks_first_and_stops_its_token(visit, owner):
    assistant = owner.connect(name="Claude")
    page = visit(owner, "/connections")
    page.get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Cancel").click()
    assert assistant.request("whoami").status_code == 200

    page.get_by_role("button", name="Close").click()
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    expect(page.get_by_text("None yet.")).to_be_visible()
    assert assistant.request("whoami").status_code == 401


def test_a_first_visit_to_a_full_board_transfers_under_150_kb(visit, owner, member, board):
    for name in ("To do", "Doing", "Done"):
        titles = [f"Look into {secrets.token_hex(4)} before {secrets.token_hex(4)} ships" for _ in range(60)]
        cards = [{"title": title, "labels": ["web", "bug"], "assignee": "me"} for title in titles]
        owner.call("add_cards", board=board, list_name=name, cards=cards)
    page = visit(owner, "about:blank")
    session, addresses, sizes = page.context.new_cdp_session(page), {}, {}
    session.on("Network.requestWillBeSent", lambda sent: addresses.update({sent["requestId"]: sent["request"]["url"]}))
    session.on("Network.loadingFinished", lambda done: sizes.update({done["requestId"]: done["encodedDataLength"]}))
    session.send("Network.enable")

    page.goto(f"/boards/{board}")
    expect_live(page)
    page.evaluate("import('/static/app.js').then((app) => app.call('whoami'))")  # which waits for the last to come
    print(f"{sum(sizes.values()):,} bytes in {len(sizes)} responses, with their headers")
    assert 50_000 < sum(sizes.values()) < 150_000, {addresses[each]: size for each, size in sizes.items()}

    assert sum("/js/all.js" in each for each in addresses.values()) == 1

    sizes.clear()
    page.goto(f"/boards/{board}/activity")
    assert [addresses[each] for each, size in sizes.items() if size and "/static/v/" in addresses[each]] == []
