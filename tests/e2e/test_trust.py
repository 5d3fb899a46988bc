"""Approvals and scripts, with the SDK's client against a real two-worker server that has a plugin with a form."""

import secrets
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import pytest

from otter_platform.testing import CallError, McpClient
from tests.e2e.outside import PROXY_HEADER, created, ok, refused
from tests.support import asking_plugin
from tests.support.process import ServerProcess

pytestmark = [pytest.mark.interop, pytest.mark.plugin("scripts")]
WAYS = ["legacy", "auto", "link"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("trust")
    (folder / "asking_plugin.py").write_text(Path(asking_plugin.__file__).read_text())
    (installed := folder / "asking-1.dist-info").mkdir()
    (installed / "METADATA").write_text("Metadata-Version: 2.1\nName: asking\nVersion: 1\n")
    (installed / "entry_points.txt").write_text("[otter.plugins]\nasking = asking_plugin:plugin\n")
    return folder


@pytest.fixture(scope="module")
def server(folder):
    settings = {"OTTER_PROXY_HEADER": PROXY_HEADER, "OTTER_DATA_DIR": folder / "data", "PYTHONPATH": folder}
    with ServerProcess(
        folder, settings | {"OTTER_SCRIPTS_SECONDS": 1, "OTTER_SCRIPTS_CALLS": 20}, workers=2
    ) as running:
        yield running
        assert "Traceback" not in running.output


@pytest.fixture
def connect(server):
    def connected(who, mode="auto", answering=None):
        headers = {"Authorization": "Bearer " + created(who.post("/api/connections", json={"name": "Robot"}))["token"]}
        return stack.enter_context(McpClient(f"{server.url}/mcp", headers, mode, answering))

    with ExitStack() as stack:
        yield connected


@pytest.fixture(params=WAYS)
def ask(request, ann, connect):
    """Makes a call as Ann's assistant, and gives her answer by one of the ways. Raises as the call would."""
    answers = []
    by_link = request.param == "link"

    def fill_in(question):
        given = answers.pop()()
        return {"approve": given != "decline"} if "approve" in question.requested_schema["properties"] else given

    robot = connect(ann) if by_link else connect(ann, request.param, fill_in)

    def call(answer, tool, /, **arguments):
        answers.append(answer)
        reply = robot.call(tool, **arguments)
        if not by_link:
            assert not answers
            return reply
        approval, given = reply["approval"], answers.pop()()
        assert approval["url"].endswith(f"/approvals/{approval['id']}")
        assert ann.get(approval["url"]).status_code == 200
        body = {"action": given} if isinstance(given, str) else {"action": "accept", "answer": given}
        ann.post(f"/api/approvals/{approval['id']}/answer", json=body)
        status = robot.call("approval_status", id=approval["id"])
        if status["status"] != "done":
            raise CallError(f"{status['status']} {status.get('progress', {}).get('summary')}")
        return status["result"]

    call.robot, call.way = robot, request.param
    return call


def titles(ann, board):
    return [card["title"] for card in ok(ann.get(f"{board}/cards"))["cards"]]


def expire_and_accept(folder):
    with closing(sqlite3.connect(folder / "data" / "otter.db", timeout=20)) as database, database:
        database.execute("UPDATE approvals SET expires_at = datetime('now', '-1 minute') WHERE status = 'pending'")
    return {}


@pytest.mark.parametrize("in_script", [False, True], ids=["alone", "in a script"])
def test_accepting_declining_replaying_and_expiry(folder, ann, board, add, ask, in_script):
    add("Doomed")
    code = "add_card(board='Launch', title='Before')\ngone = erase_card(card='Doomed')\nreturn gone"
    tool, arguments = ("execute", {"code": code}) if in_script else ("erase_card", {"card": "Doomed"})

    for answer, phrase in ((lambda: "decline", "declined"), (partial(expire_and_accept, folder), "expired")):
        with pytest.raises(CallError, match=phrase) as stopped:
            ask(answer, tool, **arguments)
        assert ("undo(board=" in stopped.value.message) == in_script
        assert "Doomed" in titles(ann, board)

    reply = ask(dict, tool, **arguments)
    assert reply.get("result", reply)["deleted"]
    assert titles(ann, board) == ["Before"] * 3 * in_script

    add("Doomed")
    done = next(each["id"] for each in ok(ann.get("/api/approvals")) if each["status"] == "done")
    assert "already been answered" in refused(ann.post(f"/api/approvals/{done}/answer", json={"action": "accept"}), 409)
    if ask.way == "auto":
        replay = partial(ask.robot.sdk.call_tool, tool, arguments, request_state=f"{done}.1")
        again = ask.robot._portal.call(partial(replay, input_responses={"approval": {"action": "accept"}}))
        assert "already been answered" in again.content[0].text
    assert titles(ann, board) == [*["Before"] * 3 * in_script, "Doomed"]


def test_a_plugins_form_gets_its_answer_also_in_a_script(add, ask):
    add("Sized")
    assert ask(lambda: {"points": 3, "risk": "high"}, "asking__estimate", card="Sized")["data"]["risk"] == "high"
    code = "given = asking__estimate(card='Sized')\nreturn [given['action'], show_card(card='Sized')['description']]"
    for answer, action, points in (({"points": 8}, "accept", 8), ("decline", "decline", 8), ("cancel", "cancel", 8)):
        assert ask(lambda given=answer: given, "execute", code=code)["result"] == [action, f"{points} points"]


def test_one_approval_covers_a_script_on_an_ask_first_board(ann, board, ask):
    ok(ann.put(f"{board}/assistants", json={"rule": "ask"}))
    assert ask(dict, "execute", code="for title in 'abc': add_card(board='Launch', title=title)")["calls"] == 3
    assert titles(ann, board) == ["a", "b", "c"]


@pytest.mark.parametrize("mode", ["legacy", "auto"])
def test_access_and_what_was_dismissed_go_to_the_browser(ann, board, add, connect, mode):
    asked = []
    robot = connect(ann, mode, lambda question: asked.append(question.message) or "cancel")
    invited = robot.call("add_member", board="Launch", email=f"eve@{secrets.token_hex(4)}.test")
    assert (invited["approval"]["status"], asked) == ("pending", [])
    add("Doomed")
    assert robot.call("erase_card", card="Doomed")["approval"]["status"] == "pending"
    assert [message.partition("\n")[0] for message in asked] == [
        'Delete the card #1 "Doomed" for good, with the text of its history.'
    ]


def test_runaway_scripts_end_with_a_clear_error_while_the_board_answers(ann, board, connect):
    robot = connect(ann)
    runaways = {
        "while True:\n  try:\n    while True: pass\n  except BaseException: pass": "time limit of 1 s",
        "hog = []\nwhile True: hog.append('x' * 1_000_000 + str(len(hog)))": "line 2: it passed its memory limit",
        "return 'x' * 1_000_000": "result is too large",
        "a = ['x' * 9]\nfor _ in range(30): a = [a, a]\nreturn a": "result is too large",
        "while True: whoami()": "limit of 20 calls",
        "print('x' * 1_000_000)\n1 / 0": "cut: return what you need",
    }
    with ThreadPoolExecutor(len(runaways)) as threads:
        running = [threads.submit(robot.request, "execute", code=code) for code in runaways]
        answered_meanwhile = 0
        while not running[0].done():
            ok(ann.get(board))
            answered_meanwhile += not running[0].done()
    assert answered_meanwhile
    for result, phrase in zip((each.result() for each in running), runaways.values(), strict=True):
        assert result.is_error
        assert phrase in result.content[0].text
        assert len(result.content[0].text) < 5_000
    assert robot.call("execute", code="return 1 + 2")["result"] == 3


def test_a_viewers_script_reads_and_cannot_write(ann, bo, board, add, connect):
    add("Seen")
    created(ann.post(f"{board}/members", json={"email": bo.email, "role": "viewer"}))
    robot = connect(bo)
    assert robot.call("execute", code="return show_card(card=1)['title']")["result"] == "Seen"
    with pytest.raises(CallError, match="viewers can only read"):
        robot.call("execute", code="archive_card(card=1)")
    assert titles(ann, board) == ["Seen"]
