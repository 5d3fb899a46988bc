"""wait_for_work: what it gives, and how it waits."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from otter_platform.doors import long_polls
from otter_platform.doors.router import FLASK_THREADS
from otter_platform.testing import CallError
from tests.bundled.agents.helpers import ON, kinds, refused
from tests.faults.waiting import eventually
from tests.support.receiver import Receiver

pytestmark = [*ON, pytest.mark.storage]


@pytest.fixture
def waiters(monkeypatch):
    """The people whose calls have been seen to wait."""
    seen, count = set(), long_polls.count_wakeups
    monkeypatch.setattr(long_polls, "count_wakeups", lambda conn, ids: seen.update(ids) or count(conn, ids))
    return seen


def test_each_kind_comes_once_and_in_order(owner, agent, card):
    cursor = agent.call("wait_for_work")["cursor"]
    owner.call("edit_card", card=card, assignee="Builder")
    owner.call("add_comment", card=card, text="@Builder mind the tests")
    question = agent.call("ask_person", card=card, question="Which?")["id"]
    owner.call("answer_question", question=question, answer="Both")
    owner.call("stop_agent", card=card)

    reply = agent.call("wait_for_work", after=cursor)

    assert [each["kind"] for each in reply["work"]] == ["assigned", "mentioned", "answered", "stopped"]
    assert [each["text"] for each in reply["work"][1:3]] == ["@Builder mind the tests", "Both"]
    assert {(each["card"]["id"], each["by"]) for each in reply["work"]} == {(card, owner.email)}
    assert reply["work"][2]["question"] == "Which?"
    assert agent.call("wait_for_work", after=cursor)["work"] == reply["work"]
    assert agent.call("wait_for_work", after=reply["cursor"]) == {"work": [], "cursor": reply["cursor"]}
    types = [each["type"] for each in owner.call("card_history", card=card)]
    assert {f"agents.{each['kind']}" for each in reply["work"]} <= set(types)


@pytest.mark.interop
@pytest.mark.plugin("webhooks")
def test_a_webhook_carries_the_same_events(start_server):
    server = start_server(private_targets="127.0.0.1")
    owner = server.person()
    board = owner.call("create_board", title="Launch")["id"]
    owner.call("set_plugin", board=board, name="webhooks", enabled=True)
    token = owner.call("add_agent", board=board, name="Builder")["token"]
    with Receiver() as receiver:
        owner.call("add_webhook", board=board, url=receiver.url, events=["agents.*"])
        card = owner.call("add_card", board=board, title="Fix", assignee="Builder")["id"]
        owner.call("add_comment", card=card, text="@Builder hello")
        asked = server.client({"Authorization": f"Bearer {token}"}).call("ask_person", card=card, question="Which?")
        owner.call("answer_question", question=asked["id"], answer="That")
        owner.call("stop_agent", card=card)
        eventually(lambda: server.run_background_work("webhooks") == 0 and len(receiver.requests) == 5)
    sent = {each.json["type"].removeprefix("agents."): each.json["data"]["after"] for each in receiver.requests}
    assert set(sent) == {"assigned", "mentioned", "asked", "answered", "stopped"}
    assert (sent["assigned"]["agent"], sent["answered"]["answer"]) == ("Builder", "That")


def test_without_a_cursor_it_gives_what_is_still_open(owner, agent, task):
    owner.call("add_comment", card=task, text="@builder hello")
    assert kinds(agent) == ["assigned", "mentioned"]
    agent.call("add_comment", card=task, text="Hello, says @Builder")
    assert kinds(agent) == ["assigned"]
    agent.call("hand_over", card=task)
    assert kinds(agent) == []
    assert kinds(agent, after=agent.call("wait_for_work")["cursor"]) == []


def test_a_mention_in_a_description_counts_once(owner, agent, add):
    card = add("Plan", description="Ask @Builder")
    owner.call("edit_card", card=card, description="Ask @Builder soon")
    add("Both", description="For @Builder", assignee="Builder")
    assert kinds(agent) == ["mentioned", "assigned"]


@pytest.mark.plugin("rules")
def test_a_rule_gives_work_under_a_name_that_is_nobodys_address(server, owner, board, agent, add):
    then = [{"tool": "edit_card", "arguments": {"assignee": "Builder"}}]
    owner.call("add_rule", board=board, name=owner.email, when="card.added", then=then)
    add("Anything")
    server.run_background_work("rules")
    [item] = agent.call("wait_for_work")["work"]
    assert (item["kind"], "@" in item["by"]) == ("assigned", False)


def test_a_deleted_mention_is_not_given(owner, agent, card):
    owner.call("delete_comment", comment=owner.call("add_comment", card=card, text="@Builder the secret")["id"])
    assert kinds(agent, after="start") == []


@pytest.mark.parametrize(
    ("name", "arguments"),
    [("edit_card", {"assignee": None}), ("move_card", {"list_name": "Done"}), ("archive_card", {})],
)
def test_it_is_told_when_the_card_is_taken_away(owner, agent, task, state, name, arguments):
    owner.call(name, card=task, **arguments)
    assert (kinds(agent), state(task)) == (["stopped"], None)


def test_undoing_an_assignment_leaves_nothing_behind(owner, board, agent, card, state):
    owner.call("edit_card", card=card, assignee="Builder")
    outcome = owner.call("undo", board=board)
    assert (len(outcome["undone"]), outcome["skipped"], state(card)) == (1, [], None)
    owner.call("undo", board=board)
    assert (kinds(agent), state(card)) == (["assigned"], "queued")


def test_adding_an_assigned_card_can_be_undone(owner, board, task):
    assert owner.call("undo", board=board)["skipped"] == []
    assert owner.call("show_card", card=task)["archived"]


def test_much_work_comes_in_pages(owner, board, agent):
    owner.call("add_cards", board=board, cards=[{"title": f"C{n}", "assignee": "Builder"} for n in range(105)])
    first = agent.call("wait_for_work")
    rest = agent.call("wait_for_work", after=first["cursor"])
    assert [each["card"]["number"] for each in first["work"] + rest["work"]] == list(range(1, 106))
    assert ("more" in first, "more" in rest) == (True, False)


@pytest.mark.parametrize("arguments", [{"after": "12"}, {"after": "b_x.1,"}, {"wait": 41}, {"wait": -1}])
def test_bad_input_is_named(agent, arguments):
    refused(400, next(iter(arguments)), agent, "wait_for_work", **arguments)


@pytest.mark.parametrize("door", ["api", "auto", "legacy"])
def test_a_wait_ends_with_the_work_or_with_its_time(owner, agent, card, waiters, door):
    caller = agent if door == "api" else agent.mcp(door)
    assert kinds(caller, wait=0.01) == []
    with ThreadPoolExecutor() as pool:
        waiters.clear()
        waiting = pool.submit(kinds, caller, wait=40)
        eventually(lambda: waiters)
        owner.call("edit_card", card=card, assignee="Builder")
        assert waiting.result() == ["assigned"]


def test_waiting_holds_no_thread_and_other_changes_do_not_wake_it(server, owner, add, add_agent, waiters):
    agents = [add_agent(f"A{number}") for number in range(FLASK_THREADS + 3)]
    with ThreadPoolExecutor(len(agents)) as pool:
        calls = [pool.submit(kinds, each, wait=40) for each in agents]
        eventually(lambda: len(waiters) == len(agents))
        eventually(lambda: server.platform.database.engine.pool.checkedout() == 0)
        with server.statements() as statements:
            card = add("Nobody's")
            waiters.clear()
            eventually(lambda: waiters)
        assert not [each for each in statements if "agents_work_item" in each]
        assert not any(each.done() for each in calls)

        owner.call("add_comment", card=card, text=" ".join(f"@A{number}" for number in range(len(agents))))
        assert [each.result() for each in calls] == [["mentioned"]] * len(agents)


def test_a_removed_agent_stops_waiting(owner, board, agent, waiters):
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(kinds, agent, wait=40)
        eventually(lambda: waiters)
        owner.call("remove_member", board=board, email=agent.email)
        with pytest.raises(CallError, match="token"):
            waiting.result()


@pytest.mark.plugin("scripts")
def test_a_script_does_not_wait_and_runs_once(owner, board, agent):
    agent.call("execute", code="add_card(title='Once')\nwait_for_work(wait=40)")
    assert owner.call("find_cards", board=board)["total"] == 1
