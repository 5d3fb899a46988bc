"""The two tools of ChatGPT's deep research, through the SDK's client, which checks replies against their schemas."""

import json

import pytest

from otter_platform.testing import CallError

pytestmark = pytest.mark.plugin("research")


@pytest.mark.parametrize("mode", ["legacy", "auto"])
@pytest.mark.plugin("comments", "checklists")
def test_it_searches_and_fetches_in_the_required_shapes(owner, viewer, add, mode):
    card = add("Login fails on phones", description="Since Friday.", labels=["bug"])
    add("Order paper")
    owner.call("save_checklist", card=card, items=["Reproduce it"])
    for number in range(7):
        owner.call("add_comment", card=card, text=f"Finding {number}")
    robot = viewer.mcp(mode, path="/mcp/research")
    tools = robot.tools()
    assert {name: list(each.input_schema["properties"]) for name, each in tools.items()} == {
        "search": ["query"],
        "fetch": ["id"],
    }
    assert all(each.annotations.read_only_hint and each.output_schema for each in tools.values())

    result = {"id": card, "title": "Login fails on phones", "url": owner.call("show_card", card=card)["url"]}
    for query in ("why is the login failing?", "label:bug", "phones", "(see TODO:login"):
        assert robot.call("search", query=query)["results"] == [result], query
    document = robot.call("fetch", id=card)
    assert (set(document), document["metadata"]["labels"]) == ({*result, "text", "metadata"}, "bug")
    assert all(part in document["text"] for part in ("Since Friday.", "- [ ] Reproduce it", "Finding 0", "Finding 6"))


def test_it_reads_only_what_the_caller_may_and_changes_nothing(owner, member, board):
    secret = owner.call("add_card", board=owner.call("create_board", title="Private")["id"], title="Layoffs")["id"]
    robot = member.mcp(path="/mcp/research")
    assert robot.call("search", query="layoffs") == {"results": []}
    with pytest.raises(CallError, match="no such card"):
        robot.call("fetch", id=secret)
    for name in ("add_card", "run_tool"):
        with pytest.raises(CallError, match="search and fetch"):
            robot.call(name, board=board, title="A")
    assert owner.connect(board=board).mcp(path="/mcp/research").call("search", query="layoffs") == {"results": []}


def test_a_client_is_led_to_sign_in_for_this_address(server):
    http = server.client().http
    refusal = http.post("/mcp/research", content=json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/list"}))
    metadata = refusal.headers["www-authenticate"].partition('resource_metadata="')[2].rstrip('"')
    assert (refusal.status_code, http.get(metadata).json()["resource"].endswith("/mcp/research")) == (401, True)
