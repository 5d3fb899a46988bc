"""Which tools an assistant is shown, and how it reaches the rest."""

import json
import re
import runpy
from pathlib import Path
from random import Random

import pytest
from sqlalchemy import update

from otter_platform.storage.schema import people
from otter_platform.testing import CallError


def size(value):
    return len(json.dumps(value, separators=(",", ":")))


def test_the_default_list_is_short_described_and_stable(server, owner, board):
    with server.platform.database.write() as conn:
        conn.execute(update(people).where(people.c.email == owner.email).values(is_admin=True))
    tools = owner.mcp().tools()
    assert 25 <= len(tools) <= 33  # a model adds suggest_checklist
    assert "suggest_checklist" not in tools
    assert size([tool.model_dump(by_alias=True, exclude_none=True) for tool in tools.values()]) <= 22_000
    assert all(tool.description for tool in tools.values())
    assert list(tools) == list(owner.mcp("legacy").tools())


@pytest.mark.plugin("claims", "scripts", "comments")
def test_the_tools_that_make_an_assistant_safe_and_quick_are_listed(owner, board):
    assert {"undo", "approval_status", "claim_next_card", "execute", "add_comment"} <= set(owner.mcp().tools())


def test_a_listed_card_of_the_standard_workload_is_small(owner, board):
    workload = runpy.run_path(Path(__file__).parents[2] / "bench/speed/workload.py")
    owner.call("add_list", board=board, name="Review")
    for email in workload["PEOPLE"]:
        owner.call("add_member", board=board, email=email)
    random = Random(1)
    owner.call("add_cards", board=board, cards=[workload["card"](random, number) for number in range(100)])
    robot = owner.mcp()
    assert size(robot.call("find_cards", board=board, limit=100)) <= 100 * 220
    assert size(robot.call("show_board", board=board, limit=100)) <= 100 * 220


def test_every_name_is_one_that_clients_take(owner):
    for name in owner.mcp(path="/mcp/all").tools():
        assert re.fullmatch("[a-z][a-z0-9_]{0,63}", name)
        assert not re.search("sql|query|table|select", name)


def test_annotations_tell_reads_from_writes_and_losses(server, owner):
    hints = {name: tool.annotations for name, tool in owner.mcp(path="/mcp/all").tools().items()}
    reads = {each.name for each in server.platform.registry if each.only_reads} & set(hints)
    assert {name for name, hint in hints.items() if hint.read_only_hint} == reads
    destructive = {name for name, hint in hints.items() if hint.destructive_hint}
    assert destructive >= {"archive_card", "remove_member", "erase_card", "delete_board", "run_tool"}
    assert not destructive & {"add_card", "move_card", *reads}


@pytest.mark.parametrize("mode", ["legacy", "auto"])
def test_the_instructions_name_only_listed_tools(owner, mode):
    robot = owner.mcp(mode)
    named = set(re.findall(r"\b[a-z]+_[a-z_]+\b", robot.sdk.instructions))
    assert {"my_boards", "discover_tools"} <= named <= set(robot.tools())


@pytest.mark.plugin("blockers")
def test_tools_follow_the_plugins_on_boards_within_reach(owner):
    robot = owner.mcp()
    assert "add_blocker" in robot.tools()  # with no board, the default plugins count
    board = owner.call("create_board", title="Plain")["id"]
    owner.call("add_card", board=board, title="A")
    owner.call("set_plugin", board=board, name="blockers", enabled=False)
    assert "add_blocker" not in robot.tools()
    assert robot.call("discover_tools", pattern="blocker")["tools"] == []

    owner.call("create_board", title="Other")
    assert "add_blocker" in robot.tools()
    assert "add_blocker" not in owner.connect(board=board).mcp().tools()
    with pytest.raises(CallError, match="switched off"):
        robot.call("what_is_blocking", card="A")


def test_discover_tools_finds_all_that_the_full_list_has(owner):
    found = {tool["name"]: tool["input_schema"] for tool in owner.call("discover_tools", pattern="")["tools"]}
    full = owner.mcp(path="/mcp/all").tools()
    assert found == {name: tool.input_schema for name, tool in full.items() if name != "run_tool"}
    assert "create_connection" not in found
    # Over MCP they do not all fit with their schemas, but every one is named.
    assert {tool["name"] for tool in owner.mcp().call("discover_tools", pattern="")["tools"]} == set(found)


@pytest.mark.parametrize(
    ("pattern", "first"),
    [
        ("edit labels", {"edit_label"}),
        ("move a card to another board", {"move_card_to_board"}),
        ("^archive_.*", {"archive_board", "archive_card", "archive_list"}),
        ("archiving a lsit", {"archive_list"}),
        ("how do I remove labels?", {"remove_label"}),
        ("whoami|erase", {"whoami", "erase_card"}),
    ],
)
def test_discover_tools_takes_what_models_write_and_puts_names_first(owner, pattern, first):
    assert {tool["name"] for tool in owner.call("discover_tools", pattern=pattern)["tools"][: len(first)]} == first


def test_discover_tools_gives_the_nearest_when_no_tool_has_every_word(owner):
    assert "remove_label" in [tool["name"] for tool in owner.call("discover_tools", pattern="destroy label")["tools"]]


@pytest.mark.plugin("wip_limits")
def test_discover_tools_blames_a_switched_off_plugin_only_for_its_own_tools(owner, board):
    found = owner.call("discover_tools", pattern="xylophone")
    assert (found["tools"], "plugin" in found["note"]) == ([], False)
    assert "note" not in owner.call("discover_tools", pattern="edit the limit of a card's title")
    assert "wip_limits, which is switched off" in owner.call("discover_tools", pattern="wip limit")["note"]


def test_discover_tools_gives_the_replys_schema_for_a_narrow_search(owner):
    def schemas(pattern):
        found = owner.call("discover_tools", pattern=pattern)["tools"]
        return {tool["name"]: tool["output_schema"] for tool in found if "output_schema" in tool}

    assert set(schemas("whoami")["whoami"]["required"]) <= set(owner.call("whoami"))
    assert schemas("") == {}
    for tool in owner.call("discover_tools")["tools"]:
        assert tool["name"] in schemas(tool["name"])


def test_a_client_that_cuts_the_list_keeps_the_way_to_the_rest(owner):
    names = list(owner.mcp().tools())
    assert names.index("run_tool") == names.index("discover_tools") + 1 < 20


@pytest.mark.parametrize("encode", [dict, json.dumps])
def test_an_unlisted_tool_is_found_and_run(owner, board, encode):
    robot = owner.mcp()
    assert "archive_list" not in robot.tools()
    assert "archive_list" in [tool["name"] for tool in robot.call("discover_tools", pattern="List ARCHIVE")["tools"]]
    robot.call("run_tool", name="archive_list", arguments=encode({"board": "Launch", "list_name": "Doing"}))
    assert [each["name"] for each in owner.call("show_board", board=board)["lists"]] == ["To do", "Done"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({}, "run_tool takes only"),
        ({"name": "whoami", "arguments": "{broken"}, "run_tool takes only"),
        ({"name": "whoami", "arguments": "[1]"}, "run_tool takes only"),
        ({"name": "whoami", "board": "Launch"}, "run_tool takes only"),
        ({"name": "show_bord"}, "Did you mean show_board"),
        ({"name": "delete_card"}, "discover_tools finds"),
        ({"name": "run_tool"}, "no such tool"),
        ({"name": "create_connection"}, "signed in to the browser"),
    ],
)
def test_run_tool_explains_a_wrong_call(owner, arguments, message):
    with pytest.raises(CallError, match=message):
        owner.mcp().call("run_tool", **arguments)


def test_an_array_may_be_sent_as_json_text_but_text_stays_text(owner, board):
    robot = owner.mcp()
    card = robot.call("add_card", board=board, title='["a"]', description="{}", labels='["x", "y"]')
    assert (card["title"], card["description"], card["labels"]) == ('["a"]', "{}", ["x", "y"])
    robot.call("add_cards", board=board, cards='[{"title": "B"}]')
    assert robot.call("show_card", card=2)["title"] == "B"
    with pytest.raises(CallError, match="labels: must be a list"):
        robot.call("add_card", board=board, title="C", labels="[x")
