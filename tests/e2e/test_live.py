"""The stream of changes, from whichever worker."""

import json
from contextlib import contextmanager

import pytest

from tests.e2e.outside import created, ok, refused
from tests.support.process import ServerProcess

pytestmark = pytest.mark.interop


@contextmanager
def listening(client, board=""):
    with client.stream("GET", "/live", params={"board": board.rpartition("/")[2]}) as response:
        lines = (line.partition(": ") for line in response.iter_lines())
        fields = (value for name, _, value in lines if name in ("event", "data"))
        yield ((event, json.loads(next(fields))) for event in fields)


def test_every_change_arrives_until_the_listener_is_removed(ann, bo, board, add):
    created(ann.post(f"{board}/members", json={"email": bo.email, "role": "viewer"}))
    board_id = board.rpartition("/")[2]
    with listening(bo, board) as events:
        assert next(events) == ("hello", {"boards": {board_id: 2}})
        for seq in range(3, 9):
            add("A secret")
            assert next(events) == ("change", {"board": board_id, "seq": seq})
        ok(ann.delete(f"{board}/members/{bo.email}"))
        add("Another")
        assert list(events) == [("gone", {"board": board_id})]


def test_with_no_board_it_follows_only_the_callers_own(server, ann, bo, board, add):
    own = created(bo.post("/api/boards", json={"title": "Own"}))["id"]
    with listening(bo) as events:
        assert next(events) == ("hello", {"boards": {own: 1}})
        add("Not for Bo")
        ok(bo.delete(f"/api/boards/{own}"))
        assert next(events) == ("gone", {"board": own})
    assert "no such board" in refused(bo.get("/live", params={"board": board.rpartition("/")[2]}), 404)
    refused(server.client().get("/live"), 401)


def test_stopping_the_server_ends_its_streams_cleanly(tmp_path):
    with ServerProcess(tmp_path, {"OTTER_DEV_USER": "dev@otter.test"}) as server, listening(server.client()) as events:
        assert next(events)[0] == "hello"
        server.ask_to_stop()
        assert list(events) == []  # a stream that is cut off raises
