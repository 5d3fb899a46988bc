"""Clients that listen are told when their lists change."""

import json
from contextlib import closing, contextmanager

import pytest

from otter_platform.doors.mcp import listening
from otter_platform.testing import Server
from tests.doors.test_mcp_protocol import HEADERS, NEWEST, both_eras, request, send

TOOLS, RESOURCES = "notifications/tools/list_changed", "notifications/resources/list_changed"


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(listening, "POLL_SECONDS", 0.02)


@contextmanager
def notices(who, version=NEWEST, **wanted):
    """The methods of the notifications, as they arrive."""
    if version == NEWEST:
        wanted = wanted or {"toolsListChanged": True, "resourcesListChanged": True}
        opening = request(who, version, "subscriptions/listen", notifications=wanted)
    else:
        opening = who.http.build_request("GET", "/mcp", headers=HEADERS | {"MCP-Protocol-Version": version})
    with closing(who.http.send(opening, stream=True)) as response:
        assert response.status_code == 200
        messages = (json.loads(line[5:]) for line in response.iter_lines() if line.startswith("data:"))
        methods = (each["method"] for each in messages if "method" in each and "prompts" not in each["method"])
        if version == NEWEST:
            assert next(methods) == "notifications/subscriptions/acknowledged"
        yield methods


@pytest.mark.plugin("blockers")
@both_eras
def test_a_client_hears_of_switches_and_seats_until_its_connection_is_closed(server, owner, board, version):
    bo = server.person("bo")
    own = bo.call("create_board", title="Own")["id"]
    made = bo.call("create_connection")
    with notices(server.client({"Authorization": f"Bearer {made['token']}"}), version) as heard:
        bo.call("add_card", board=own, title="Changes no list")
        bo.call("set_plugin", board=own, name="blockers", enabled=False)
        assert next(heard) == TOOLS
        owner.call("add_member", board=board, email=bo.email)
        assert {next(heard), next(heard)} == {TOOLS, RESOURCES}
        owner.call("remove_member", board=board, email=bo.email)
        assert {next(heard), next(heard)} == {TOOLS, RESOURCES}
        bo.http.delete(f"/api/connections/{made['id']}").raise_for_status()
        assert list(heard) == []


def test_a_handshake_client_is_told_that_lists_change(owner):
    client = {"name": "test", "version": "1"}
    hello = send(owner, None, "initialize", protocolVersion="2025-11-25", capabilities={}, clientInfo=client).json()
    assert hello["result"]["capabilities"]["tools"]["listChanged"]


def test_one_person_cannot_hold_every_stream(owner, monkeypatch):
    monkeypatch.setattr(listening, "MOST_FOR_A_PERSON", 1)
    with notices(owner):
        refused = send(owner, NEWEST, "subscriptions/listen", notifications={"toolsListChanged": True})
        assert "Too many streams" in refused.json()["error"]["message"]


def test_another_workers_change_is_heard_and_stopping_ends_the_streams(tmp_path):
    with Server(tmp_path) as one, Server(tmp_path) as other:
        here, there = one.person("bo@otter.test"), other.person("bo@otter.test")
        board = there.call("create_board", title="A")["id"]
        with (
            notices(here, resourceSubscriptions=[f"otter://boards/{board}"]) as subscribed,
            notices(here, "2025-11-25") as handshake,
        ):
            there.call("edit_board", board=board, title="B")
            assert (next(subscribed), next(handshake)) == ("notifications/resources/updated", RESOURCES)
            one.app.end_streams()
            assert list(subscribed) == list(handshake) == []
