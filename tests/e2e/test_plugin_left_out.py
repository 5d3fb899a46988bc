"""With OTTER_PLUGINS_OFF=blockers nothing of it is left, even on a board that has used it."""

import re

import pytest

from otter_platform.testing import CallError, McpClient
from tests.e2e.outside import created, linked_files, ok, refused
from tests.support.process import ServerProcess

pytestmark = pytest.mark.interop

DEV = {"OTTER_DEV_USER": "dev@otter.test"}
TRACE = re.compile(r".{0,60}(?:blocker|blocked|blocking).{0,60}", re.IGNORECASE)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("left-out")
    with ServerProcess(folder, DEV) as before:
        dev = before.client()
        created(dev.post("/api/boards", json={"title": "Launch"}))
        cards = [{"title": title} for title in ("Design", "Build", "Ship")]
        created(dev.post("/api/boards/Launch/cards/batch", json={"cards": cards}))
        for number in (2, 3):
            created(dev.post(f"/api/cards/{number}/blockers", json={"blocked_by": 1}))
    with ServerProcess(folder, DEV | {"OTTER_PLUGINS_OFF": "blockers"}) as after:
        yield after


def test_its_routes_and_its_switch_are_gone(server):
    dev = server.client()
    assert refused(dev.get("/api/cards/2/blockers"), 404).startswith("no such route")
    assert refused(dev.post("/api/cards/2/blockers", json={"blocked_by": 3}), 404).startswith("no such route")
    assert refused(dev.put("/api/boards/Launch/plugins/blockers", json={"enabled": True}), 404)


@pytest.mark.parametrize(
    "path", ["openapi.json", "tools", "cards", "cards/2", "boards/Launch", "boards/Launch/plugins"]
)
def test_no_reply_mentions_it(server, path):
    assert TRACE.findall(server.client().get(f"/api/{path}").raise_for_status().text) == []


def test_its_tools_are_gone(server):
    with McpClient(f"{server.url}/mcp/all", {}) as robot:
        assert TRACE.findall(f"{robot.tools()} {robot.sdk.instructions}") == []
        with pytest.raises(CallError, match="no such tool"):
            robot.call("what_is_blocking", card=2)


def test_its_search_term_is_unknown_and_it_holds_no_card_up(server):
    assert "is:blocked" in refused(server.client().get("/api/cards", params={"q": "is:blocked"}), 400)
    assert ok(server.client().get("/api/cards", params={"q": "is:ready Build"}))["total"] == 1


def test_its_rule_is_lifted(server):
    assert ok(server.client().post("/api/cards/3/move", json={"list_name": "Done"}))["done"] is True


def test_no_page_mentions_it(server):
    dev = server.client()
    board = ok(dev.get("/api/boards/Launch"))["url"]
    # This card's history, which outlives a plugin, has no entry of the plugin's.
    for url in ("/", "/operations.json", board, f"{board}/settings", ok(dev.get("/api/cards/1"))["url"]):
        page = dev.get(url, follow_redirects=True).raise_for_status().text
        assert TRACE.findall(page.replace('blocking="render"', "")) == []  # that one is HTML's own
        assert all(dev.get(each).is_success for each in linked_files(page))
