"""MCP on the wire: versions, and messages that no well-made client would send."""

import json

import pytest

from otter_platform.storage.database import DatabaseUnavailableError

HANDSHAKE_VERSIONS = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"]
NEWEST = "2026-07-28"
HEADERS = {"Accept": "application/json, text/event-stream", "Content-Type": "application/json"}
both_eras = pytest.mark.parametrize("version", [HANDSHAKE_VERSIONS[-1], NEWEST])


def send(who, version, method, **params):
    return who.http.send(request(who, version, method, **params))


def request(who, version, method, **params):
    headers = HEADERS | ({"MCP-Protocol-Version": version} if version else {})
    if version == NEWEST:
        headers |= {"Mcp-Method": method} | (
            {"Mcp-Name": name} if (name := params.get("name", params.get("uri"))) else {}
        )
        prefix = "io.modelcontextprotocol/"
        params["_meta"] = {f"{prefix}protocolVersion": version, f"{prefix}clientCapabilities": {}}
    body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
    return who.http.build_request("POST", "/mcp", content=body, headers=headers)


@pytest.mark.parametrize("version", HANDSHAKE_VERSIONS)
def test_every_handshake_version_is_spoken(owner, board, version):
    client = {"name": "test", "version": "1"}
    hello = send(owner, None, "initialize", protocolVersion=version, capabilities={}, clientInfo=client).json()
    assert hello["result"]["protocolVersion"] == version
    assert "tools" in hello["result"]["capabilities"]
    ready = {"jsonrpc": "2.0", "method": "notifications/initialized"}
    assert owner.http.post("/mcp", json=ready, headers=HEADERS).status_code == 202
    assert send(owner, version, "ping").json()["result"] == {}
    assert "my_boards" in [tool["name"] for tool in send(owner, version, "tools/list").json()["result"]["tools"]]
    result = send(owner, version, "tools/call", name="my_boards").json()["result"]
    assert json.loads(result["content"][0]["text"]) == {"result": owner.call("my_boards")}


def test_the_newest_version_needs_no_handshake(owner):
    assert owner.mcp().sdk.protocol_version == NEWEST
    result = send(owner, NEWEST, "tools/call", name="whoami").json()["result"]
    assert result["structuredContent"]["email"] == owner.email


def test_an_unknown_version_is_refused(owner):
    response = send(owner, "2099-01-01", "tools/list")
    assert response.status_code == 400
    assert response.json()["error"]["message"]


@both_eras
def test_protocol_errors_have_their_codes(owner, version):
    assert send(owner, version, "no/such/method").json()["error"]["code"] == -32601
    assert send(owner, version, "tools/call").json()["error"]["code"] == -32602
    assert send(owner, version, "tools/call", name="whoami", arguments=[1]).json()["error"]["code"] == -32602


@both_eras
@pytest.mark.parametrize("body", [b"", b"{", b"\xff\xfe", b"[]", b"7", b'{"id": 1}', b"[" * 100_000], ids=range(7))
def test_a_body_that_is_no_message_is_refused(owner, version, body):
    response = owner.http.post("/mcp", content=body, headers=HEADERS | {"MCP-Protocol-Version": version})
    assert response.status_code == 400
    assert response.json()["error"]["code"] in (-32700, -32600)


@both_eras
def test_text_that_cannot_be_stored_changes_nothing(owner, board, version):
    def call(name, /, **arguments):
        return send(owner, version, "tools/call", name=name, arguments=arguments).json()

    assert call("add_card", board=board, title="a\ud800")["error"]["code"] == -32700
    inside_text = [
        call("add_card", board=board, title="a\0"),
        call("add_card", board=board, title="a", labels='["\\ud800"]'),
        call("run_tool", name="add_card", arguments=json.dumps({"board": board, "title": "a\ud800"})),
        call("run_tool", name="add_card", arguments=json.dumps({"board": board, "\ud800": "a"})),
        call("find_cards", q="\0"),
    ]
    for reply in inside_text:
        assert reply["result"]["isError"]
        assert "not a character of text" in reply["result"]["content"][0]["text"]
    assert owner.call("find_cards")["total"] == 0


@both_eras
def test_deeply_nested_arguments_are_refused(owner, board, version):
    arguments = {"board": board, "title": "A", "labels": json.loads("[" * 50 + "]" * 50)}
    result = send(owner, version, "tools/call", name="add_card", arguments=arguments).json()["result"]
    assert "nested" in result["content"][0]["text"]


def test_a_call_whose_headers_name_another_tool_is_not_made(owner):
    forged = request(owner, NEWEST, "tools/call", name="create_board", arguments={"title": "A"})
    forged.headers["Mcp-Name"] = "whoami"
    assert owner.http.send(forged).status_code == 400
    assert owner.call("my_boards") == []


def test_there_is_no_older_transport_and_no_session_to_end(owner):
    for method in ("GET", "DELETE"):
        assert owner.http.request(method, "/mcp", headers=HEADERS).status_code == 405


def test_a_database_that_is_down_is_named(server, owner, monkeypatch):
    def down(*_arguments, **_options):
        raise DatabaseUnavailableError("cannot be reached")

    monkeypatch.setattr(server.platform.dispatcher, "transaction", down)
    assert "database cannot be reached" in send(owner, NEWEST, "tools/list").json()["error"]["message"]
    assert send(owner, NEWEST, "tools/call", name="whoami").json()["result"]["isError"]
    monkeypatch.setattr(server.platform.database, "read", down)
    for response in (send(owner, NEWEST, "tools/list"), owner.http.get("/api/me"), owner.http.get("/health")):
        assert (response.status_code, response.headers["retry-after"]) == (503, "5")
    assert owner.http.get("/healthz").status_code == 200
