"""How the JSON API reads a request. However it is malformed, the answer is an error that says why."""

import socket
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from otter_platform.doors.router import FLASK_THREADS
from otter_platform.model import limits

BAD_BODIES = {
    "a form": (b"title=A", "not JSON"),
    "cut short": (b'{"title": "A', "not JSON"),
    "not UTF-8": (b'{"title": "\xff"}', "not JSON"),
    "NaN": (b'{"title": NaN}', "not JSON"),
    "a huge number": (b'{"title": ' + b"9" * 5000 + b"}", "not JSON"),
    "a list": (b"[]", "must be a JSON object"),
    "null": (b"null", "must be a JSON object"),
    "deep": (b'{"labels": ' + b"[" * 50 + b"]" * 50 + b"}", "nested"),
    "very deep": (b"[" * 100_000, "nested"),
    "NUL": (b'{"title": "\\u0000"}', "title: holds U+0000"),
    "half a pair": (b'{"title": "\\ud800"}', "title: holds U+D800"),
    "half a pair in a name": (b'{"\\ud800": 1}', "U+D800"),
    "empty": (b"", "title: is required"),
    "another board": (b'{"title": "A", "board": "Other"}', "given twice"),
}
ODD_VALUES = [None, True, -1, 10**30, 1e308, "", " ", "x" * 3000, "9" * 30, "%", [], [None], [[]], {}, {"a": {}}]


@pytest.mark.parametrize("case", BAD_BODIES)
def test_a_bad_body_is_explained(owner, board, case):
    body, message = BAD_BODIES[case]
    response = owner.http.post(f"/api/boards/{board}/cards", content=body)
    assert response.status_code == 400
    assert message in response.json()["error"]["message"]


def test_json_is_read_whatever_the_content_type_says(owner):
    as_curl_sends_it = {"Content-Type": "application/x-www-form-urlencoded"}
    assert owner.http.post("/api/boards", content='{"title": "A"}', headers=as_curl_sends_it).json()["title"] == "A"


def test_a_chunked_body_is_read_whole(owner):
    response = owner.http.post("/api/boards", content=iter([b'{"title":', b' "In pieces"}']))
    assert response.request.headers["transfer-encoding"] == "chunked"
    assert response.json()["title"] == "In pieces"


@pytest.mark.parametrize("path", ["/api/boards", "/mcp"])
@pytest.mark.parametrize("chunked", [False, True])
def test_an_oversized_body_is_413(owner, path, chunked):
    body = b" " * (limits.BODY_BYTES + 1)
    response = owner.http.post(path, content=iter([body]) if chunked else body)
    assert (response.status_code, response.json()["error"]["code"]) == (413, "too_large")
    assert owner.call("my_boards") == []


def test_stalled_uploads_hold_up_nobody(server, owner):
    with ExitStack() as stack:
        for _ in range(FLASK_THREADS * 2):
            stalled = stack.enter_context(socket.create_connection(("127.0.0.1", urlsplit(server.url).port)))
            stalled.sendall(b"POST /api/boards HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{")
        assert owner.call("my_boards") == []


@pytest.mark.parametrize("title", ["UI/UX", "100%", "a%2Fb", "what? #1", "发票 🦦", "a+b", "a\\b"])
def test_any_name_can_stand_in_a_path(owner, add, title):
    assert add(title) == owner.call("show_card", card=title)["id"]


@pytest.mark.parametrize(
    "path",
    [
        "/api/cards/%00",
        "/api/cards/%ff%fe",
        "/api/cards/%ed%a0%80",
        "/api/cards/" + "9" * 30,
        "/api/cards?q=%00",
        "/api/cards?limit=1&limit=2",
        "/api/cards?limit=" + "9" * 30,
        "/api/cards?cursor=%ff",
        "/api/cards?%ff=1",
        "/api/connections/%00",
        "/api/nowhere",
    ],
)
def test_an_odd_address_is_400_or_404(owner, board, path):
    response = owner.http.get(path)
    assert response.status_code in (400, 404)
    assert response.json()["error"]["message"]


def test_a_wrong_method_is_told_the_right_ones(owner):
    response = owner.http.delete("/api/boards")
    assert response.status_code == 405
    assert {"GET", "POST"} <= set(response.headers["allow"].split(", "))


def test_replies_are_neither_stored_nor_sniffed(owner):
    headers = owner.http.get("/api/me").headers
    assert (headers["cache-control"], headers["x-content-type-options"]) == ("no-store", "nosniff")


@pytest.mark.interop
def test_no_odd_value_of_any_argument_is_a_500(server, owner, board, add):
    usual = {"board": board, "card": add("A"), "blocked_by": add("B"), "list_name": "Doing", "title": "T", "name": "N"}
    usual |= {"email": "cy@otter.test", "role": "viewer", "cards": [{"title": "C"}], "enabled": True, "settings": {}}
    failures = []
    for operation in server.platform.registry:
        route = operation.routes[0]
        needed = {name: usual.get(name, "x") for name, each in operation.parameters.items() if each.required}
        path = route.path.format_map({name: usual.get(name, "x") for name in route.placeholders})
        body = {name: value for name, value in needed.items() if name not in route.placeholders}
        # Those that take something away would leave the rest nothing to work on.
        for name in () if operation.destructive else sorted(set(operation.parameters) - set(route.placeholders)):
            for value in ODD_VALUES:
                response = owner.http.request(route.method, path, json=body | {name: value})
                if response.is_server_error and "Models are not set up" not in response.text:
                    failures.append((operation.name, name, value))
    assert failures == []
