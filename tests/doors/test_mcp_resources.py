"""Boards and cards as resources, and what plugins add to a client's lists."""

import json

import pytest

from otter_platform.api import Plugin, Resource
from otter_platform.testing import Server
from tests.doors.test_mcp_protocol import NEWEST, both_eras, send


def read(who, uri, version=NEWEST):
    reply = send(who, version, "resources/read", uri=uri).json()
    return reply.get("error") or reply["result"]["contents"][0]["text"]


def listed(who, version=NEWEST):
    return {each["uri"]: each["name"] for each in send(who, version, "resources/list").json()["result"]["resources"]}


@both_eras
def test_a_resource_is_what_its_operation_shows(owner, board, version):
    card = owner.call("add_card", board=board, title="UI/UX 100%")
    assert listed(owner, version)[f"otter://boards/{board}"] == "Launch"
    assert json.loads(read(owner, f"otter://boards/{board}", version)) == owner.call("show_board", board=board)
    templates = send(owner, version, "resources/templates/list").json()["result"]["resourceTemplates"]
    uris = [each["uriTemplate"].format(board="Launch", card=card["id"]) for each in templates[1:]]
    for uri in (*uris, "otter://boards/Launch/cards/1", "otter://boards/Launch/cards/UI%2FUX%20100%25"):
        assert json.loads(read(owner, uri, version)) == card


@both_eras
def test_what_is_out_of_reach_does_not_exist(server, owner, board, version):
    card = owner.call("add_card", board=board, title="A")["id"]
    elsewhere = owner.connect(board=owner.call("create_board", title="Other")["id"])
    for who in (server.person(), elsewhere):
        assert "Launch" not in listed(who, version).values()
        for uri in (f"otter://boards/{board}", f"otter://cards/{card}", "otter://boards/", "nonsense"):
            error = read(who, uri, version)
            assert (error["code"], error["data"]) == (-32602 if version == NEWEST else -32002, {"uri": uri})
            assert "no such" in error["message"]
    assert "not a character of text" in read(owner, "otter://cards/%00", version)["message"]


def test_a_long_resource_is_cut_as_a_reply_is(owner, board):
    card = owner.call("add_card", board=board, title="A", description="word " * 15_000)["id"]
    text = read(owner, f"otter://cards/{card}")
    assert len(text) <= 60_000
    assert "cut" in json.loads(text)


def test_additions_follow_the_switch_and_a_faulty_plugin_loses_only_its_own(tmp_path):
    guide, faulty = Plugin("guide", title="Guide", api=1), Plugin("faulty", title="F", api=1, per_board=False)

    def add(plugin, text):
        @plugin.hook
        def otter_resources():
            return [Resource(f"docs://{plugin.name}", plugin.name, text)]

        @plugin.hook
        def otter_tool_meta(tool):
            return {plugin.name: text} if tool == "whoami" else None

    add(guide, "Read me")
    add(faulty, object())
    with Server(tmp_path, plugins=[guide, faulty]) as server:
        owner = server.person()
        board = owner.call("create_board", title="A")["id"]
        assert not {"guide", "faulty"} & set(listed(owner).values())
        assert "no such" in read(owner, "docs://guide")["message"]
        assert owner.mcp().tools()["whoami"].meta is None
        owner.call("set_plugin", board=board, name="guide", enabled=True)
        assert read(owner, "docs://guide") == "Read me"
        assert owner.mcp().tools()["whoami"].meta == {"guide": "Read me"}


@pytest.mark.plugin("board_app")
def test_show_board_points_to_an_app_and_gives_the_same_json(owner, board):
    robot = owner.mcp()
    uri = robot.tools()["show_board"].meta["ui"]["resourceUri"]
    (page,) = send(owner, NEWEST, "resources/read", uri=uri).json()["result"]["contents"]
    assert page["mimeType"] == "text/html;profile=mcp-app"
    assert "ui/initialize" in page["text"]
    assert robot.call("show_board", board=board) == owner.call("show_board", board=board)
