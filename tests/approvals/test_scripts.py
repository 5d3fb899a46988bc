"""`execute`. Its limits, and its approvals over MCP, are tested from outside in tests/e2e/test_trust.py."""

import pytest

from otter_platform.testing import CallError
from tests.approvals.helpers import accept, question, roles, titles, waiting

pytestmark = pytest.mark.plugin("scripts")


def test_forty_changes_are_one_run(owner, robot, board):
    assert robot.call("execute", code="return 1 + 2") == {"result": 3, "calls": 0}
    code = """
        import datetime
        add = add_card
        for n in range(20):
            card = add(board="Launch", title=f"Card {n}", due_date=datetime.date(2027, 1, n + 1), labels=("a",))
            move_card(card=card["id"], list_name="Doing")
        try:
            show_card(card="Missing")
        except LookupError as error:
            print(str(error)[:23])
        {"last": card["due_date"], 1: {2}}
    """
    done = robot.call("execute", code=code)
    assert done["result"] == {"last": "2027-01-20", "1": [2]}
    assert (done["calls"], done["changes"], done["printed"]) == (41, 40, "show_card: no such card\n")
    assert len(robot.call("undo", board=board, run=done["run"])["undone"]) == 40
    assert titles(owner, board) == []


def test_a_failure_gives_the_line_what_was_done_and_the_run(owner, robot, board):
    code = 'é = add_card(board="Launch", title="Kept")\nmove_card(card=é["id"], list_name="Nowhere")'
    with pytest.raises(CallError, match=r'line 2: LookupError: move_card: no such list.*"Kept": added') as failed:
        robot.call("execute", code=code)
    run = failed.value.details["run"]
    assert f'undo(board="{board}", run="{run}")' in failed.value.message
    assert titles(owner, board) == ["Kept"]
    assert len(robot.call("undo", board=board, run=run)["undone"]) == 1


def test_mistakes_are_explained_and_the_host_is_out_of_reach(robot, board, tmp_path):
    (tmp_path / "note").write_text("private")
    for code, phrase in [
        ("x = (", "line 1: SyntaxError"),
        ("\nadd_crad(title='x')", "line 2: NameError.*Did you mean add_card"),
        ("show_card(1)", "keyword arguments only"),
        ("add_card(board='Launch', titel='x')", "Did you mean title"),
        ("return b'x'", "holds a bytes"),
        ("a = []\nfor _ in range(60): a = [a, a]\nwhoami(x=a)", "an argument is too large"),
        ("execute(code='1')", "cannot be called from a script"),
        ("answer_approval(id='a', action='accept')", "cannot be called from a script"),
        (f"return open('{tmp_path}/note').read()", "PermissionError"),
        ("import os\nreturn os.environ", "not supported"),
        ("import socket", "No module named"),
    ]:
        with pytest.raises(CallError, match=phrase):
            robot.call("execute", code=code)


def test_a_script_can_do_no_more_than_its_caller(owner, robot, board, card):
    def refusal(caller, where=board):
        assert caller.call("execute", code="return whoami()['email']")["result"] == owner.email
        with pytest.raises(CallError) as refused:
            caller.call("execute", code=f"add_card(board='{where}', title='x')")
        return refused.value.message

    assert "read-only" in refusal(owner.connect(read_only=True))
    assert "no such board" in refusal(owner.connect(board=board), owner.call("create_board", title="Other")["id"])
    owner.call("set_assistants", board=board, rule="read")
    assert "can only read" in refusal(robot)
    owner.call("set_plugin", board=board, name="scripts", enabled=False)
    assert "switched off" in refusal(owner)
    assert len(titles(owner, board)) == 1


def test_one_approval_covers_one_script_on_one_board(owner, robot, board, asks_first):
    other = owner.call("create_board", title="Other")["id"]
    owner.call("set_assistants", board=other, rule="ask")
    code = """
        print("began")
        for title in "ab":
            card = add_card(board="Launch", title=title)
        size = asking__estimate(card=card["id"])["data"]["points"]
        add_member(board="Launch", email="eve@otter.test")
        add_card(board="Other", title="c")
        add_card(board="Launch", title="d")
        return size
    """
    approval = waiting(robot, "execute", code=code)
    asked = []
    for step in (1, 2, 3, 4):
        asked.append(question(owner, approval))
        status = accept(owner, approval, step=step, answer={"points": 8})
    kinds = [(each["board"], bool(each["script"]), bool(each["form"]), each["in_browser"]) for each in asked]
    assert kinds == [
        ("Launch", True, False, False),
        ("Launch", False, True, False),
        ("Launch", False, False, True),
        ("Other", True, False, False),
    ]
    assert [status["result"][key] for key in ("result", "calls", "printed")] == [8, 6, "began\n"]
    assert (titles(owner, board), titles(owner, other)) == (["a", "b", "d"], ["c"])
    assert "eve@otter.test" in roles(owner, board)
    assert waiting(robot, "execute", code=code) != approval


def test_an_answer_serves_one_call_of_a_script_and_names_keep_their_meaning(owner, robot, board, add):
    first = add("Twin")
    approval = waiting(robot, "execute", code="erase_card(card='Twin')\nfor _ in 'ab': asking__deploy(board='Launch')")
    add("Twin")
    assert [accept(owner, approval, step=step)["status"] for step in (1, 2, 3)] == ["pending", "pending", "done"]
    assert owner.request("show_card", card=first).status_code == 404
    assert titles(owner, board) == ["Twin"]


@pytest.mark.plugin("webhooks")
def test_a_secret_that_passed_through_a_script_is_not_kept(owner, robot, board):
    owner.call("set_plugin", board=board, name="webhooks", enabled=True)
    code = "return add_webhook(board='Launch', url='https://hooks.invalid/x')['secret']"
    approval = waiting(robot, "execute", code=code)
    assert accept(owner, approval)["result"]["result"] not in str(owner.call("show_approval", id=approval))

    failing = waiting(robot, "execute", code=code.replace("return ", "raise ValueError(") + ")")
    error = accept(owner, failing)["error"]
    assert (error["line"], error["changes"], bool(error["run"])) == (1, 1, True)
    assert "whsec_" not in str(owner.call("show_approval", id=failing))


def test_an_erased_card_leaves_no_text_in_scripts_or_in_what_waits(owner, robot, board, add):
    card, other = add("hunter2", labels=["leak"]), owner.call("create_board", title="Other")["id"]
    deploy = f"\nasking__deploy(board='{other}')\nreturn seen"
    finished = waiting(robot, "execute", code="seen = show_card(board='Launch', card=1)" + deploy)
    accept(owner, finished)
    waiting(robot, "execute", code="seen = show_card(board='Launch', card=1)" + deploy)
    waiting(robot, "execute", code="seen = show_card(board='Launch', card=1)['title']\nasking__deploy(board='Launch')")
    erasing = waiting(robot, "execute", code="edit_card(card=1, board='Launch', done=True)\nerase_card(card=1)\n1 / 0")
    owner.call("set_assistants", board=board, rule="ask")
    waiting(robot, "remove_label", board=board, label="leak")
    unrelated = waiting(robot, "add_card", board=board, title="Unrelated")
    owner.call("set_assistants", board=board, rule="write")

    assert "ZeroDivisionError" in accept(owner, erasing)["error"]["message"]
    assert owner.request("show_card", card=card).status_code == 404
    left = [owner.call("show_approval", id=each["id"]) for each in owner.call("list_approvals")]
    assert {each["id"] for each in left} == {finished, erasing, unrelated}
    assert "hunter2" not in str(left)


def test_a_repeat_with_the_same_key_changes_nothing_more(owner, robot, board):
    script = {"code": "return [add_card(board='Launch', title='x')['id'] for _ in 'ab']"}
    first, again = (robot.http.post("/api/scripts", json=script, headers={"Idempotency-Key": "k"}).json() for _ in "12")
    assert (again["result"], titles(owner, board)) == (first["result"], ["x", "x"])
