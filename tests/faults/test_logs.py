"""Request ids, and what the log holds and leaves out."""

import io
import json
import logging
import re

import pytest

from otter_platform.operations import dispatcher
from otter_platform.operations.logs import JsonLines, PlainLines
from otter_platform.testing import CallError
from tests.faults.waiting import eventually


@pytest.fixture
def log(caplog):
    """What the server writes with OTTER_LOG_FORMAT=json and OTTER_LOG_LEVEL=info."""
    caplog.set_level(logging.INFO, "otter_platform")
    handler = logging.StreamHandler(text := io.StringIO())
    handler.setFormatter(JsonLines())
    logging.getLogger("otter_platform").addHandler(handler)
    yield text
    logging.getLogger("otter_platform").removeHandler(handler)


def entries(log, request):
    """Once the request's own line, which is its last, is there."""

    def found():
        return [json.loads(line) for line in log.getvalue().splitlines() if request in line]

    eventually(lambda: any("status" in each for each in found()))
    return found()


def test_every_door_gives_an_id_and_logs_the_route_but_no_secret(server, owner, board, log):
    robot, nobody = owner.connect(), server.client().http
    call = {"name": "add_card", "arguments": {"board": board, "title": "hush"}}
    message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
    for response, route, operation in (
        (owner.request("add_card", board=board, title="hush"), "/api/boards/<board>/cards", "add_card"),
        (robot.http.post("/mcp", json=message, headers={"Accept": "application/json"}), "/mcp", "add_card"),
        (nobody.get("/welcome/hush"), "/welcome/<token>", None),
        (nobody.get("/oauth/authorize?code=hush", headers={"Cookie": "otter_sign_in=hush"}), "/oauth/authorize", None),
        (nobody.get("/live?board=hush", headers={"Authorization": "Bearer hush"}), "/live", None),
        (nobody.get("/hush", headers={"X-Forwarded-For": "hush", "X-Request-Id": "hush"}), None, None),
        (nobody.get("/", headers={"Host": "hush.test"}), None, None),
    ):
        (entry,) = entries(log, response.headers["x-request-id"])
        assert (entry.get("route"), entry.get("operation"), entry["status"]) == (route, operation, response.status_code)
    assert "hush" not in log.getvalue()
    assert robot.headers["Authorization"].split()[1] not in log.getvalue()


def test_a_failure_names_the_request_that_its_cause_is_logged_under(owner, assistant, log, monkeypatch):
    monkeypatch.setattr(dispatcher, "_run", lambda *_given, **_named: 1 / 0)
    for caller in (owner, assistant):
        with pytest.raises(CallError) as failure:
            caller.call("whoami")
        (request,) = re.findall(r"under request (\w+)", failure.value.message)
        assert "ZeroDivisionError" in entries(log, request)[0]["exception"]
    page = owner.http.get("/")
    assert (page.status_code, page.headers["x-request-id"] in page.text) == (500, True)


def test_text_in_a_plain_entry_cannot_pass_for_another_entry():
    record = logging.makeLogRecord({"msg": "one\r\nERROR \x1b[2Jtwo", "levelname": "INFO", "created": 0})
    assert PlainLines().format(record) == "1970-01-01T00:00:00.000Z INFO one\n    ERROR  [2Jtwo"


@pytest.mark.parametrize(
    ("sent", "logged"), [("203.0.113.9", "203.0.113.9"), ("2001:db8::7", "2001:db8::/64"), ("my secret", None)]
)
def test_a_request_is_logged_with_its_address_or_its_ipv6_network(server, caplog, sent, logged):
    caplog.set_level("INFO", "otter_platform.doors.tracing")
    http = server.client().http
    http.get("/health", headers={"X-Forwarded-For": sent})
    http.get("/healthz")  # a request's line is written after its reply
    lines = [getattr(each, "otter_fields", {}) for each in caplog.records]
    assert [each["client"] for each in lines if each.get("route") == "/health"] == [logged]
