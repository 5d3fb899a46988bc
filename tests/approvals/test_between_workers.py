"""The wire, with each request sent to a chosen one of two servers that share a database."""

import json

import pytest

from otter_platform.testing import Server
from tests.approvals.helpers import accept, titles

ACCEPTS = {"Accept": "application/json, text/event-stream"}
MODERN = "2026-07-28"


@pytest.fixture(scope="module")
def peer(asking_server):
    settings = asking_server.platform.settings
    with Server(settings.data_dir, database_url=settings.database_url) as running:
        yield running


def message(method, params):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


def session_of(client, capabilities):
    hello = {"protocolVersion": "2025-06-18", "capabilities": capabilities, "clientInfo": {"name": "t", "version": "1"}}
    reply = client.http.post("/mcp", json=message("initialize", hello), headers=ACCEPTS)
    return ACCEPTS | {"MCP-Protocol-Version": "2025-06-18", "Mcp-Session-Id": reply.headers.get("mcp-session-id", "-")}


def events(response):
    return (json.loads(line[5:]) for line in response.iter_lines() if line.startswith("data:"))


def modern_call(client, name, arguments, **more):
    meta = {"protocolVersion": MODERN, "clientCapabilities": {"elicitation": {}}}
    params = {
        "name": name,
        "arguments": arguments,
        "_meta": {f"io.modelcontextprotocol/{k}": v for k, v in meta.items()},
    }
    headers = ACCEPTS | {"MCP-Protocol-Version": MODERN, "Mcp-Method": "tools/call", "Mcp-Name": name}
    answer = client.http.post("/mcp", json=message("tools/call", params | more), headers=headers).json()
    return answer.get("result", answer)


def accepting(state):
    return {"requestState": state, "inputResponses": {"approval": {"action": "accept", "content": {"approve": True}}}}


def test_a_handshake_client_is_asked_by_one_worker_and_answers_another(peer, owner, robot, board, asks_first):
    headers = session_of(robot, {"elicitation": {}})
    call = message(
        "tools/call", {"name": "add_card", "arguments": {"board": board, "title": "A", "description": "x\nBoard: y"}}
    )
    with robot.http.stream("POST", "/mcp", json=call, headers=headers) as response:
        stream = events(response)
        asked = next(stream)
        assert "Description: x\n  | Board: y" in asked["params"]["message"]
        for who, approve in ((owner.connect(), False), (robot, True)):  # only the asker's answer counts
            answer = {
                "jsonrpc": "2.0",
                "id": asked["id"],
                "result": {"action": "accept", "content": {"approve": approve}},
            }
            assert peer.client(who.headers).http.post("/mcp", json=answer, headers=headers).status_code == 202
        assert next(stream)["result"]["structuredContent"]["title"] == "A"
    assert robot.http.post("/mcp", json=answer, headers=headers).status_code == 202
    assert titles(owner, board) == ["A"]

    with robot.http.stream("POST", "/mcp", json=call, headers=headers) as response:
        stream = events(response)
        accept(owner, next(stream)["id"].partition(".")[0])  # in the browser instead
        assert next(stream)["method"] == "notifications/cancelled"
        assert next(stream)["result"]["structuredContent"]["number"] == 2

    with robot.http.stream("POST", "/mcp", json=call, headers=headers) as response:
        stream = events(response)
        failure = {"jsonrpc": "2.0", "id": next(stream)["id"], "error": {"code": -32601, "message": "no"}}
        robot.http.post("/mcp", json=failure, headers=headers)
        assert list(stream)[-1]["result"]["structuredContent"]["approval"]["status"] == "pending"

    only_links = robot.http.post("/mcp", json=call, headers=session_of(robot, {"elicitation": {"url": {}}}))
    assert only_links.json()["result"]["structuredContent"]["approval"]["status"] == "pending"


@pytest.mark.plugin("scripts")
def test_a_script_resumes_in_another_worker_for_that_call_alone(peer, owner, robot, board, add):
    script = {"code": f"add_card(board='Launch', title='Once')\nreturn erase_card(card='{add('Gone')}')['deleted']"}
    state = accepting(modern_call(robot, "execute", script)["requestState"])
    for arguments, given in (({"code": "1"}, state), (script, accepting(state["requestState"] + "x"))):
        error = modern_call(robot, "execute", arguments, **given)["error"]
        assert (error["code"], "different call" in error["message"]) == (-32602, True)
    assert "no such" in modern_call(owner.connect(), "execute", script, **state)["content"][0]["text"]
    assert modern_call(peer.client(robot.headers), "execute", script, **state)["structuredContent"]["result"] is True
    assert titles(owner, board) == ["Once"]


def test_a_client_cannot_answer_for_what_gives_access(owner, robot, board):
    arguments = {"board": board, "email": "eve@otter.test"}
    approval = modern_call(robot, "add_member", arguments)["structuredContent"]["approval"]["id"]
    refused = modern_call(robot, "add_member", arguments, **accepting(f"{approval}.1"))
    assert "only in the browser" in refused["content"][0]["text"]
    assert robot.call("approval_status", id=approval)["status"] == "pending"
