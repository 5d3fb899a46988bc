"""Files, periodic work, whole pages and searchable text, as a plugin uses them."""

import pytest

from otter_platform.background.schedules import run_due_schedules
from otter_platform.testing import Server
from tests.boards.helpers import at_once, found, refused
from tests.support.sample_plugins import package

FILES = {
    "__init__.py": """
        from sqlalchemy import literal, select
        from otter_platform.api import MEMBER
        from otter_platform.api import VIEWER
        from otter_platform.api import BadInput
        from otter_platform.api import Context
        from otter_platform.api import File
        from otter_platform.api import Plugin
        from otter_platform.api import card_rows

        plugin = Plugin("extras", title="Extras", api=1)
        turns = []

        @plugin.operation("POST /api/boards/{board}/weigh", role=MEMBER)
        def weigh(ctx: Context, file: File, times: int = 1) -> dict[str, int | str]:
            "Weigh a file."
            return {"name": file.name, "bytes": len(file.data) * times}

        @plugin.operation("GET /api/boards/{board}/sample", role=VIEWER)
        def sample(ctx: Context, name: str, kind: str) -> File:
            "Give a file."
            return File.of(name, b"<script>", kind)

        @plugin.every(minutes=5)
        def note(work):
            with work.reading() as ctx:
                turns.append(ctx.board.id)
            raise RuntimeError("and the other boards still get their turn")

        @plugin.hook
        def otter_searchable_text(ctx):
            return select(card_rows().c.id, literal("hidden words"))

        @plugin.panel("page", "p.html", title="Own page")
        @plugin.panel("board_view", "p.html", title="Own view")
        def view(ctx, query):
            if "wrong" in query:
                raise BadInput("That is no month.")
            return {}
    """,
    "templates/p.html": "Asked for {{ query.month }}",
}


@pytest.fixture(scope="module")
def server(new_database, tmp_path_factory):
    folder = tmp_path_factory.mktemp("extras")
    with Server(
        folder, database_url=new_database(), plugins=[package(folder, "extras", FILES)], max_upload_mb=4
    ) as running:
        yield running


@pytest.fixture
def board_plugins():
    return ["extras"]


def test_a_file_comes_as_an_upload_or_as_json_up_to_its_own_limit(server, owner, board):
    path, large = f"/api/boards/{board}/weigh", b"x" * 3 * 2**20
    reply = owner.http.post(path, files={"file": ("größe.bin", large)}, data={"arguments": '{"times": 2}'})
    assert reply.json() == {"name": "größe.bin", "bytes": 2 * len(large)}
    assert owner.http.post(path, files={"file": ("a", large * 2)}).status_code == 413
    assert server.client().http.post(path, files={"file": ("a", b"x")}).status_code == 401
    assert owner.mcp().call("extras__weigh", board=board, file={"name": "a", "text": "é"})["bytes"] == 2
    for file, cause in (({"name": "a"}, "either text or base64"), ({"name": "a", "base64": "é!"}, "cannot be decoded")):
        with refused(400, cause):
            owner.call("extras__weigh", board=board, file=file)


@pytest.mark.parametrize(
    ("kind", "sent_as", "disposition"),
    [
        ("image/png", "image/png", "inline"),
        *[(each, "application/octet-stream", "attachment") for each in ("text/html", "image/svg+xml")],
    ],
)
def test_a_download_can_never_run_as_a_page(owner, board, kind, sent_as, disposition):
    reply = owner.request("extras__sample", board=board, name='../a"\r\nX-Évil: 1', kind=kind)
    assert (reply.content, reply.headers["content-type"]) == (b"<script>", sent_as)
    assert reply.headers["content-disposition"].startswith(disposition)
    assert ("sandbox" in reply.headers["content-security-policy"], "/" in reply.headers["content-disposition"]) == (
        True,
        False,
    )


def test_one_worker_takes_each_turn_on_the_boards_where_the_plugin_is_on(server, owner, board, time_travel):
    turns = server.require_plugin("extras").schedules[0].run.__globals__["turns"]
    off = owner.call("create_board", title="Off")["id"]
    for minutes, expected in ((0, 1), (4, 1), (2, 2)):
        time_travel(minutes=minutes)
        at_once(*[lambda: run_due_schedules(server.platform)] * 3)
        assert (turns.count(board), turns.count(off)) == (expected, 0)


def test_its_pages_and_words_follow_the_switch(owner, stranger, board, card):
    view = f"/boards/{board}/views/extras"
    assert view in owner.http.get(f"/boards/{board}").text
    for path in (view, "/pages/extras"):
        assert "Asked for &lt;May&gt;" in owner.http.get(path, params={"month": "<May>"}).text
        assert owner.http.get(path, params={"wrong": 1}).status_code == 400
        assert stranger.http.get(path).status_code == 404
    assert (len(found(owner, board, "HIDDEN announcement")), found(owner, board, "-hidden")) == (1, [])

    owner.call("set_plugin", board=board, name="extras", enabled=False)
    assert [owner.http.get(path).status_code for path in (view, "/pages/extras")] == [404, 404]
    assert found(owner, board, "hidden") == []
