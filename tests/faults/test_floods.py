"""One caller who sends too much, or too slowly, holds up nobody else."""

import json
import re
import select
import socket
import threading
from contextlib import ExitStack
from functools import partial
from urllib.parse import urlsplit

import pytest

from otter_platform.doors import bodies, fair_share, router
from otter_platform.model import limits
from otter_platform.model.files import File

MCP = {"Accept": "application/json, text/event-stream", "Content-Type": "application/json"}


@pytest.fixture
def send(server):
    """Writes a request on a connection of its own, and does not wait for the answer."""
    with ExitStack() as stack:

        def write(line, headers, body=b"", length=None):
            connection = stack.enter_context(socket.socket())
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            connection.settimeout(60)
            connection.connect(("127.0.0.1", urlsplit(server.url).port))
            headers = {"Host": "127.0.0.1", "Content-Length": length or len(body), **headers}
            head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
            connection.sendall(f"{line} HTTP/1.1\r\n{head}\r\n".encode() + body)
            return connection

        yield write


def head_of(connection):
    return connection.recv(1000).decode(errors="replace").lower()


def status_of(connection):
    return int(head_of(connection).split()[1])


def test_a_burst_of_hundreds_is_all_answered(owner, board, send):
    burst = [send("GET /api/me", owner.headers) for _ in range(300)]
    assert {status_of(each) for each in burst} == {200}


@pytest.mark.parametrize("who", ["a person", "a token", "an assistant", "nobody", "a bad token", "made-up tokens"])
def test_a_flood_waits_in_its_own_queue_and_is_refused_beyond_it(server, owner, member, board, send, monkeypatch, who):
    known, new, flooder = member.connect(), member.connect(), owner.connect()
    known.call("whoami")
    line, headers, body = {
        "a person": ("GET /api/me", lambda n: owner.headers, b""),
        "a token": ("GET /api/me", lambda n: flooder.headers, b""),
        "an assistant": ("POST /mcp", lambda n: flooder.headers | MCP, b'{"jsonrpc":"2.0","id":1,"method":"ping"}'),
        "nobody": ("GET /health", lambda n: {}, b""),
        "a bad token": ("GET /api/me", lambda n: {"Authorization": "Bearer bad"}, b""),
        "made-up tokens": ("GET /api/me", lambda n: {"Authorization": f"Bearer bad{n}"}, b""),
    }[who]
    flooder.call("whoami")
    monkeypatch.setattr(fair_share, "MOST_OPEN", 20)
    room = 40 if who == "made-up tokens" else 20

    # The flood's running calls hang in the database, so that what happens does not depend on timing.
    database, running, over = server.platform.database, threading.Semaphore(0), threading.Event()

    def hanging(read, *arguments):
        running.release()
        assert over.wait(60)
        return read(*arguments)

    try:
        with monkeypatch.context() as patch:
            for name in ("read", "read_row"):
                patch.setattr(database, name, partial(hanging, getattr(database, name)))
            flood = [send(line, headers(n), body) for n in range(room + 1)]
            assert all(running.acquire(timeout=60) for _ in range(fair_share.AT_ONCE))
            (refused,), _, _ = select.select(flood, [], [], 60)
        assert re.match(r"(?s)http/1.1 429.*retry-after: 1", head_of(refused))
        flood.remove(refused)

        assert member.call("add_card", board=board, title="By hand")["number"] == 1
        assert known.mcp().call("add_card", board=board, title="By an assistant")["number"] == 2
        assert server.client({"X-Forwarded-For": "203.0.113.9"}).http.get("/health").status_code == 200
        first_call = send("GET /api/me", new.headers)
    finally:
        over.set()
    assert {status_of(each) for each in flood} == {401 if who in ("a bad token", "made-up tokens") else 200}
    assert who == "made-up tokens" or status_of(first_call) == 200


def test_stalled_uploads_and_downloads_hold_no_thread(server, owner, member, viewer, card, send, monkeypatch):
    file = File.of("big.bin", bytes(8 * 2**20)).model_dump()
    attachment = owner.call("attach_file", card=card, file=file)["id"]
    for person in (member, viewer):
        downloads = [
            send(f"GET /api/attachments/{attachment}/content", person.headers) for _ in range(fair_share.AT_ONCE)
        ]
        assert {status_of(each) for each in downloads} == {200}
    for line in ("POST /api/boards", f"POST /api/cards/{card}/attachments", "POST /mcp", "POST /sign-in"):
        for length in (100, 1_000_000) * router.FLASK_THREADS:
            send(line, member.headers, b"{", length)
    assert owner.call("attach_file", card=card, file=File.of("small.txt", "Hello").model_dump())["name"] == "small.txt"

    monkeypatch.setattr(bodies, "BODY_SECONDS", 0.05)
    assert status_of(send("POST /api/boards", owner.headers, b"{", 100)) == 400


def test_oversized_and_deeply_nested_bodies_are_refused_at_every_door(server, owner, board):
    http, mcp = owner.http, owner.connect().http
    for client, path in ((http, "/api/boards"), (mcp, "/mcp"), (http, "/oauth/register"), (http, "/sign-in")):
        assert client.post(path, content=bytes(limits.BODY_BYTES + 1)).status_code == 413
        assert client.post(path, content=iter([bytes(limits.BODY_BYTES), b" "])).status_code == 413
    for depth in (30, 190, 900, 100_000):
        for nested in ("[" * depth + "]" * depth, '{"a":' * depth + "1" + "}" * depth):
            arguments = f'{{"title": {nested}}}'
            assert http.post("/api/boards", content=arguments).status_code == 400
            assert http.post("/oauth/register", content=arguments, headers=MCP).status_code == 400
            for tool, given in (
                ("create_board", arguments),
                ("run_tool", json.dumps({"name": "create_board", "arguments": arguments})),
            ):
                call = (
                    f'{{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{{"name":"{tool}","arguments":{given}}}}}'
                )
                response = mcp.post("/mcp", content=call, headers=MCP)
                assert response.status_code == 400 or response.json()["result"]["isError"], response.text
                assert "log has the cause" not in response.text
    assert [each["id"] for each in owner.call("my_boards")] == [board]
