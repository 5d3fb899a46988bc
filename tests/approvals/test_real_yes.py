"""Only a person's real yes approves, and only for the values that they were shown."""

import threading
from itertools import count

import pytest
from sqlalchemy import select

from otter_platform.api import Person
from otter_platform.builtin.approvals import mcp_calls
from otter_platform.builtin.approvals.series import PausableSeries
from otter_platform.model.records import Caller
from otter_platform.storage.people import PERSON_COLUMNS
from otter_platform.storage.schema import people
from otter_platform.testing.clients import CallError
from tests.approvals.helpers import accept, question, titles, waiting
from tests.boards.helpers import tables_holding

MODES = pytest.mark.parametrize("mode", ["legacy", "auto"])


@MODES
@pytest.mark.parametrize("given", [{}, {"approve": "true"}, {"approve": 1}, "decline", "cancel"], ids=str)
def test_anything_but_true_or_false_leaves_it_waiting(owner, robot, board, mode, given):
    reply = robot.mcp(mode, answering=lambda _: given).call("delete_board", board=board)
    assert (reply["approval"]["status"], "/approvals/" in reply["approval"]["url"]) == ("pending", True)
    assert accept(owner, reply["approval"]["id"])["result"]["deleted"]


@MODES
def test_the_form_has_one_required_field_with_no_default(owner, robot, board, mode):
    forms, answers = [], [False, True]
    client = robot.mcp(mode, answering=lambda asked: forms.append(asked) or {"approve": answers.pop(0)})
    with pytest.raises(CallError, match="declined"):
        client.call("delete_board", board=board)
    assert client.call("delete_board", board=board)["deleted"]
    schema = forms[0].requested_schema
    assert (schema["required"], schema["properties"]["approve"]["type"]) == (["approve"], "boolean")
    assert "default" not in schema["properties"]["approve"]
    assert "/approvals/a_" in forms[0].message


def test_a_form_that_is_never_drawn_gives_the_link_before_clients_give_up(robot, board, monkeypatch):
    assert mcp_calls.PATIENCE_SECONDS < 45
    monkeypatch.setattr(mcp_calls, "PATIENCE_SECONDS", 0.2)
    never = threading.Event()
    reply = robot.mcp("legacy", answering=lambda _: never.wait(2) or "cancel").call("delete_board", board=board)
    never.set()
    assert reply["approval"]["status"] == "pending"


def test_text_saved_since_the_question_is_asked_about_again(owner, member, robot, add, asks_first):
    card = add("Plan", description="First text")
    approval = waiting(robot, "edit_card", card=card, description="The assistant's text")
    assert "First text" in owner.http.get(f"/approvals/{approval}").text
    member.call("edit_card", card=card, description="A person's new text")

    assert accept(owner, approval)["status"] == "pending"
    assert owner.call("show_card", card=card)["description"] == "A person's new text"
    [(_, old, new)] = question(owner, approval)["comparisons"]
    assert (old, new) == ("A person's new text", "The assistant's text")
    member.call("edit_card", card=card, due_date="2030-01-01")  # which this call would not replace
    assert accept(owner, approval, step=2)["result"]["description"] == "The assistant's text"


@pytest.mark.plugin("comments")
def test_so_is_a_comment_edited_since(owner, robot, card, asks_first):
    comment = owner.call("add_comment", card=card, text="First")["id"]
    approval = waiting(robot, "edit_comment", comment=comment, text="The assistant's")
    owner.call("edit_comment", comment=comment, text="Mine")
    assert accept(owner, approval)["status"] == "pending"


def test_each_request_names_its_cards_and_the_change(owner, robot, board, add, asks_first):
    for title in ("Alpha", "Beta"):
        waiting(robot, "edit_card", card=add(title), due_date="2030-01-01")
    batch = waiting(robot, "add_cards", board=board, cards=[{"title": "One", "labels": ["a", "b"]}, "Two"])
    assert sorted(each["asks"] for each in owner.call("list_approvals")) == [
        '#1 "Alpha": set due date to 2030-01-01.',
        '#2 "Beta": set due date to 2030-01-01.',
        'Add 2 cards: "One", "Two".',
    ]
    assert question(owner, batch)["details"] == [["cards", "One · labels: a, b\nTwo"]]


def test_answered_approvals_outlive_their_connection(owner, robot, board, asks_first):
    done, unanswered = (waiting(robot, "add_card", board=board, title=title) for title in ("Done", "Unanswered"))
    accept(owner, done)
    owner.call("close_connection", id=owner.call("list_connections")[0]["id"])
    assert [(each["id"], each["status"], each["via"]) for each in owner.call("list_approvals")] == [
        (done, "done", "Robot")
    ]
    assert owner.request("answer_approval", id=unanswered, action="accept").status_code == 404
    with pytest.raises(CallError, match="no such"):
        owner.mcp().call("approval_status", id=done)  # another way in does not inherit it
    assert titles(owner, board) == ["Done"]


@pytest.mark.plugin("scripts")
def test_a_script_whose_worker_died_says_what_it_had_changed(server, owner, robot, board, asks_first, time_travel):
    class Died(BaseException):
        pass

    approval = waiting(robot, "execute", code="for n in range(9):\n    add_card(board='Launch', title=str(n))")
    real, calls = PausableSeries.call, count()

    def call_or_die(*arguments):
        if next(calls) == 3:
            raise Died
        return real(*arguments)

    with pytest.MonkeyPatch.context() as patch, pytest.raises(Died):  # noqa: PT012
        patch.setattr(PausableSeries, "call", call_or_die)
        person = Caller(Person(*_person_row(server, owner)))
        server.platform.dispatcher.call(person, "answer_approval", {"id": approval, "action": "accept"})
    time_travel(seconds=40)
    status = robot.call("approval_status", id=approval)
    assert (status["status"], status["progress"]["changes"]) == ("failed", 3)
    assert "already made 3 changes" in owner.http.get(f"/approvals/{approval}").text
    owner.call("undo", board=board, run=status["progress"]["run"])
    assert titles(owner, board) == []


def _person_row(server, client):
    with server.platform.database.read() as conn:
        return conn.execute(select(*PERSON_COLUMNS).where(people.c.email == client.email)).one()


def test_erasing_a_moved_card_clears_what_its_first_board_kept(server, owner, robot, board, asks_first):
    card = owner.approved(robot.call("add_card", board=board, title="sk-quoll-1", idempotency_key="k"))["id"]
    owner.approved(robot.call("edit_card", card=card, description="sk-quoll-2"))
    owner.call("answer_approval", id=waiting(robot, "edit_card", card=card, title="sk-quoll-3"), action="decline")
    waiting(robot, "edit_card", card=card, title="sk-quoll-4")
    other = owner.approved(robot.call("add_card", board=board, title="Unrelated"))
    owner.http.post("/api/undo", json={"board": board, "entry": f"{board}.4"}, headers={"Idempotency-Key": "u"})

    owner.call("move_card_to_board", card=card, to_board=owner.call("create_board", title="Other")["id"])
    owner.call("erase_card", card=card)
    assert tables_holding(server, "sk-quoll") == set()
    assert any(other["title"] in each["asks"] for each in owner.call("list_approvals"))


def test_a_move_that_hides_a_card_from_a_reader_asks_first(owner, robot, viewer, card):
    private = owner.call("create_board", title="Private")["id"]
    approval = waiting(robot, "move_card_to_board", card=card, to_board=private)
    assert f"{viewer.email} can no longer read it" in question(owner, approval)["asks"][0]


def test_a_yes_does_not_run_other_changes_that_need_no_approval(owner, member, robot, board):
    robot.call("remove_member", board=board, email=member.email)
    approval = waiting(robot, "undo", board=board, last_call=True)
    robot.call("add_card", board=board, title="Newer")
    assert accept(owner, approval)["status"] == "pending"
    assert "Things have changed" in question(owner, approval)["problem"]
    assert titles(owner, board) == ["Newer"]
    assert accept(owner, approval, step=owner.call("show_approval", id=approval)["step"])["status"] == "done"
    assert titles(owner, board) == []
