"""The board's App in Chromium, under the AppBridge that chat hosts use, with a real client and server behind it."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import chromium, server, visit  # noqa: F401
from tests.browser.gestures import axe
from tests.interop import node

# ruff: noqa: F811  (the browser's fixtures are imported)
pytestmark = [pytest.mark.interop, pytest.mark.plugin("board_app")]
MARKUP = '<img src=x onerror="document.body.remove()"> & </script>'


@pytest.fixture(scope="module")
def host_script(tmp_path_factory):
    bundled = node.run(".bin/rolldown", "app_host.js", "--format", "iife", home=tmp_path_factory.mktemp("home"))
    assert bundled.returncode == 0, bundled.stderr
    return bundled.stdout


@pytest.fixture
def chat(visit, host_script):
    def show(who, **arguments):
        page = visit(who, "about:blank", viewport={"width": 760, "height": 620})
        page.route("**/chat", lambda route: route.fulfill(content_type="text/html", body="<body></body>"))
        page.goto("/chat")
        page.add_script_tag(content=host_script)
        page.evaluate("showBoard", arguments)
        return page, page.frames[1]

    return show


def titles(owner, board):
    return [[card["title"] for card in each["cards"]] for each in owner.call("show_board", board=board)["lists"]]


def add(app, title):
    app.get_by_label("Add a card to To do").fill(title)
    app.get_by_label("Add a card to To do").press("Enter")


def settled(app, notice):
    expect(app.get_by_role("status")).to_contain_text(notice)
    expect(app.locator("#lists")).to_have_attribute("aria-busy", "false")


def test_cards_are_shown_added_and_moved(chat, owner, board):
    owner.call("add_card", board=board, title=MARKUP, labels=["bug", "<b>"], due_date="2001-01-01", assignee="me")
    page, app = chat(owner.connect(), board=board)
    expect(app.locator(".title")).to_have_text([MARKUP])
    for title, number in (("B", 2), ("C", 3)):
        add(app, title)
        settled(app, f"Added #{number} to To do")
    expect(app.get_by_label("Add a card to To do")).to_be_focused()

    app.locator(".card").nth(2).drag_to(app.locator(".list").nth(1))
    settled(app, "Moved #3 to Doing")
    app.locator(".card").nth(1).press("Shift+ArrowUp")
    settled(app, "Moved #2 to To do")
    assert titles(owner, board) == [["B", MARKUP], ["C"], []]
    page.keyboard.press("Shift+ArrowRight")
    settled(app, "Moved #2 to Doing")
    app.get_by_label("Move #3 to").select_option(label="Done")
    settled(app, "Moved #3 to Done")
    assert titles(owner, board) == [[MARKUP], ["B"], ["C"]]
    assert "Moved #3 to Done" in page.evaluate("told.content[0].text")

    assert axe(AsPage(page, app)) == []
    page.evaluate("bridge.setHostContext({styles: {variables: {'--color-background-primary': 'rgb(1, 2, 3)'}}})")
    expect(app.locator("body")).to_have_css("background-color", "rgb(1, 2, 3)")


class AsPage:
    """The App takes its theme from the host, not from the browser."""

    def __init__(self, page, app):
        self._page, self._app, self.evaluate = page, app, app.evaluate

    def emulate_media(self, color_scheme):
        self._page.evaluate("(theme) => bridge.setHostContext({theme})", color_scheme)
        expect(self._app.locator("html")).to_have_css("color-scheme", color_scheme)


def test_a_refusal_and_an_approval_lose_nothing(chat, owner, board):
    owner.call("add_card", board=board, title="Gone")
    page, app = chat(owner.connect(), board=board)
    owner.call("archive_card", board=board, card=1)
    app.get_by_label("Move #1 to").select_option(label="Done")
    settled(app, "archived")
    expect(app.locator(".card")).to_have_count(0)
    add(app, "x" * 5_000)
    settled(app, "title")
    expect(app.get_by_label("Add a card to To do")).to_have_value("x" * 5_000)

    owner.call("set_assistants", board=board, rule="ask")
    add(app, "Asked for")
    settled(app, "waits for your approval")
    assert titles(owner, board) == [[], [], []]
    app.get_by_role("button", name="Review").click()
    url = page.wait_for_function("window.opened?.url").json_value()
    owner.approved({"approval": {"id": url.rpartition("/")[2]}})
    app.get_by_role("button", name="Check again").click()
    expect(app.locator(".title")).to_have_text(["Asked for"])


def test_those_who_only_read_get_no_controls_and_can_see_the_rest_of_a_cut_list(chat, server, owner, board):
    owner.call("add_cards", board=board, cards=[{"title": title} for title in "ABC"])
    viewer = server.person("vi")
    owner.call("add_member", board=board, email=viewer.email, role="viewer")
    for who in (owner.connect(read_only=True), viewer.connect()):
        _, app = chat(who, board=board, limit=1)
        app.get_by_role("button", name="Show more (2)").click()
        expect(app.locator(".title")).to_have_text(list("ABC"))
        expect(app.locator("header")).to_contain_text("Read-only")
        expect(app.locator("input, select")).to_have_count(0)
    _, app = chat(viewer.connect(), board="Another")
    expect(app.get_by_role("status")).to_contain_text("no such board")
