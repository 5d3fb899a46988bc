"""A plugin's own Flask routes."""

import threading

import pytest
from flask import Blueprint, Response, abort, request

from otter_platform.api import MEMBER, work_on
from otter_platform.testing import Server
from tests.support.sample_plugins import new_plugin

stream_ended = threading.Event()


def inbox():
    plugin = new_plugin("inbox", acts_as=MEMBER)
    public, private, scarce = (Blueprint(name, __name__) for name in ("public", "private", "scarce"))

    def add(board):
        with work_on(board) as work, work.writing() as ctx:
            return {"id": ctx.call("add_card", title=request.get_data().decode("latin-1"))["id"]}, 201

    public.post("/<board>/public")(add)
    private.post("/<board>/private")(add)
    public.get("/headers", endpoint="headers")(lambda: dict(request.headers))
    scarce.get("/scarce", endpoint="scarce")(lambda: "ok")
    private.get("/teapot", endpoint="teapot")(lambda: abort(418))
    private.get("/broken", endpoint="broken")(lambda: 1 / 0)
    private.get("/folder/", endpoint="folder")(lambda: "ok")
    private.get("/<board>/quiet", endpoint="quiet")(lambda board: "ok")

    @private.get("/<board>/stream")
    def stream(board):
        def parts():
            try:
                while True:
                    with work_on(board) as work, work.reading() as ctx:
                        title = ctx.board.title
                    yield f"{title}\n"
            finally:
                stream_ended.set()

        return Response(parts(), mimetype="text/event-stream")

    plugin.blueprint(public, public=True, max_bytes=10)
    plugin.blueprint(private)
    plugin.blueprint(scarce, public=True, per_minute=2)
    return plugin


@pytest.fixture(scope="module")
def server(new_database, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("inbox"), database_url=new_database(), plugins=[inbox()]) as running:
        yield running


def test_a_public_route_takes_a_raw_body_from_anywhere_and_works_as_the_plugin(owner, board):
    headers = {"Origin": "https://elsewhere.test", "Content-Type": "application/octet-stream"}
    card = owner.http.post(f"/plugins/inbox/{board}/public", content=b"caf\xe9", headers=headers).json()["id"]
    assert owner.call("show_card", card=card)["title"] == "café"
    assert owner.call("card_history", card=card)[0]["who"] != owner.email
    seen = owner.http.get("/plugins/inbox/headers", headers={"Cookie": "a=b", "X-Signature": "7"}).json()
    assert (seen["X-Signature"], "Cookie" in seen) == ("7", False)


def test_any_other_route_needs_a_caller_and_has_their_role(server, owner, viewer, stranger, board):
    def post(who, **headers):
        return who.http.post(f"/plugins/inbox/{board}/private", content="A", headers=headers).status_code

    callers = (server.client(), stranger, viewer, owner.connect(read_only=True), owner)
    assert [post(each) for each in callers] == [401, 404, 403, 403, 201]
    assert post(owner, Origin="https://elsewhere.test") == 403
    owner.call("set_assistants", board=board, rule="ask")
    assert post(owner.connect()) == 403
    assert owner.call("find_cards", board=board)["total"] == 1


def test_routes_are_behind_the_switch_which_shows_what_the_plugin_may_do(server, owner, board):
    view = owner.call("set_plugin", board=board, name="inbox", enabled=False)
    assert (view["acts_as"], "POST /plugins/inbox/<board>/public" in view["public_routes"]) == ("member", True)
    assert owner.http.get(f"/plugins/inbox/{board}/quiet").status_code == 404
    replies = [server.client().http.post(f"/plugins/inbox/{each}/public", content="A") for each in (board, "b_none")]
    assert {(each.status_code, each.text) for each in replies} == {(404, replies[0].text)}
    assert "Acts by itself, as a member" in owner.http.get(f"/boards/{board}/settings").text


def test_size_and_rate_are_limited(server, board):
    http = server.client().http
    assert "over 10 bytes" in http.post(f"/plugins/inbox/{board}/public", content="x" * 11).text
    # Five, because a minute may end among them.
    refused = [reply for reply in (http.get("/plugins/inbox/scarce") for _ in range(5)) if reply.status_code == 429]
    assert int(refused[0].headers["retry-after"]) <= 60


def test_errors_are_flasks_own_or_name_the_plugin(owner):
    assert owner.http.get("/plugins/inbox/teapot").status_code == 418
    assert owner.http.get("/plugins/inbox/folder", follow_redirects=True).text == "ok"
    assert owner.http.delete("/plugins/inbox/teapot").status_code == 405
    assert "The plugin inbox failed" in owner.http.get("/plugins/inbox/broken").json()["error"]["message"]


def test_a_stream_stops_when_its_reader_leaves(owner, board):
    stream_ended.clear()
    with owner.http.stream("GET", f"/plugins/inbox/{board}/stream") as response:
        assert next(response.iter_lines()) == "Launch"
    assert stream_ended.wait(30)


def test_a_stream_stops_when_its_token_is_revoked(owner, board):
    with owner.connect().http.stream("GET", f"/plugins/inbox/{board}/stream") as response:
        lines = response.iter_lines()
        assert next(lines) == "Launch"
        owner.call("close_connection", id=owner.call("list_connections")[0]["id"])
        assert set(lines) <= {"Launch"}  # this would never end
