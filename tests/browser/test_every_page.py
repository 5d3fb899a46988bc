"""Every page that the app has a route for: axe-core in both themes, a clean console, and no wider than a phone."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from otter_platform.accounts.sign_in import new_account_link
from otter_platform.testing import Server
from tests.browser.gestures import PHONE, axe, face, press
from tests.support.admin import make_admin
from tests.support.mailbox import mailbox  # noqa: F401

pytestmark = pytest.mark.interop
# Data, files, parts of a page, and redirects to another site.
NOT_PAGES = re.compile(
    r"/(api/|static/|\.well-known/|palette|top-bar|sign-in/|health|ready|manifest|metrics)|.*(\.json|\.csv|/cards)$"
)
SIGNED_OUT = ("/sign-in", "/forgot-password", "/welcome/<token>", "/join/<token>")


@pytest.fixture(scope="module")
def server(tmp_path_factory, mailbox):  # noqa: F811
    with pytest.MonkeyPatch.context() as patch:
        for name, value in mailbox.environment.items():
            patch.setenv(name, value)
        running = Server(tmp_path_factory.mktemp("data"))
    with running:
        yield running


@pytest.fixture
def busy_card(server, owner, member, board, add):
    """A card with some of everything, on a board with every plugin on."""
    for each in owner.call("list_plugins", board=board):
        owner.call("set_plugin", board=board, name=each["name"], enabled=True)
    labels = ["web", "bug", "design", "docs", "billing", "mobile", "api", "urgent"]
    card = add("Pricing page", description="# Tiers\n\nSee [this](https://example.com) and `that`", labels=labels)
    member.call("edit_card", card=card, assignees=[owner.email, member.email], due_date="2020-01-01")
    member.call("add_comment", card=card, text="Ready, @olga?")
    owner.call("add_checklist_items", card=card, items=["Copy", "Layout"])
    owner.connect(name="Claude").call("add_card", board=board, title="Logo", list_name="Done")
    owner.call("archive_card", card=add("Old"))
    return card


def addresses(server, owner, board, card):
    """By the rule of each route that has a blank to fill in, or needs a query."""
    with server.platform.database.write() as conn:
        welcome = new_account_link(conn, "new@otter.test")
    back = f"{server.url}/healthz"
    client = {"client_name": "Claude", "redirect_uris": [back], "token_endpoint_auth_method": "none"}
    consent = {"client_id": server.client().http.post("/oauth/register", json=client).json()["client_id"]}
    consent |= {"response_type": "code", "redirect_uri": back}
    consent |= {"code_challenge": "c" * 43, "code_challenge_method": "S256"}
    plugins = server.platform.plugins
    views, board_pages, pages = (
        [entry.name for slot in slots for entry, _ in plugins.panels(slot, plugins.entries)]
        for slots in (["board_layout", "board_view"], ["board_page"], ["page"])
    )
    approval = owner.connect(name="Asker").request("erase_card", card=card).json()["approval"]
    return {
        "/welcome/<token>": [welcome],
        "/join/<token>": [owner.call("create_invitation", board=board)["url"]],
        "/verify/<token>": ["/verify/any"],
        "/oauth/authorize": [f"/oauth/authorize?{urlencode(consent)}", "/oauth/authorize"],
        "/approvals/<approval_id>": [approval["url"]],
        "/search": ["/search", "/search?q=pricing"],
        "/boards/<board_id>/views/<plugin>": [f"/boards/{board}/views/{name}" for name in views],
        "/boards/<board_id>/pages/<plugin>": [f"/boards/{board}/pages/{name}" for name in board_pages],
        "/pages/<plugin>": [f"/pages/{name}?card={card}" for name in pages],
    }


def test_every_page(server, visit, owner, board, busy_card):
    special = addresses(server, owner, board, busy_card)
    rules = {rule.rule for rule in server.app.flask.url_map.iter_rules() if "GET" in rule.methods}
    signed_in, signed_out = visit(make_admin(server, owner), "about:blank"), visit(None, "about:blank")
    problems = {}
    for rule in sorted(each for each in rules if not NOT_PAGES.match(each)):
        page = signed_out if rule in SIGNED_OUT else signed_in
        for path in special.get(rule, [rule.replace("<board_id>", board).replace("<card_id>", busy_card)]):
            assert "<" not in path, f"Give addresses() an example of {rule}."
            page.set_viewport_size({"width": 1400, "height": 900})
            assert page.goto(path).ok or path == "/oauth/authorize", path
            problems[path] = axe(page)
            page.set_viewport_size(PHONE["viewport"])
            if (width := page.evaluate("document.documentElement.scrollWidth")) > 390:
                problems[path].append(f"{width} px wide on a phone")
    assert len(problems) > 20
    assert {path: found for path, found in problems.items() if found} == {}


def test_on_a_phone_each_change_has_its_time_under_it_and_its_undo_beside_it(visit, owner, board, card):
    owner.call("create_invitation", board=board)  # which has no Undo
    page = visit(owner, f"/boards/{board}/activity", **PHONE)
    for change in page.locator(".change").all():
        sentence, time = (change.locator(f"> {part}").bounding_box() for part in ("p", ".muted"))
        assert (time["x"], time["y"] > sentence["y"]) == (sentence["x"], True)
    change = page.locator(".change", has_text="added the card")
    assert change.get_by_role("button").bounding_box()["y"] == change.locator("> p").bounding_box()["y"]


def test_what_opens_over_a_board(visit, owner, board, busy_card):
    page, problems = visit(owner, f"/boards/{board}"), {}

    def check(selector):
        expect(page.locator(selector)).to_be_visible()
        problems[selector] = axe(page)

    page.get_by_label("Add a card to Doing").press_sequentially("Call #web @max #b")
    check("#mentions")
    face(page, "Pricing page").get_by_role("link").focus()
    press(page, "x", "i")
    check(".toast")
    for key, selector in (("l", ".chooser"), ("?", "dialog.keys")):
        press(page, key)
        check(selector)
        press(page, "Escape")
    press(page, "Enter")
    page.get_by_role("button", name="Labels:").click()
    check(".chooser.anchored")
    assert {selector: found for selector, found in problems.items() if found} == {}
