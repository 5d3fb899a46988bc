"""Work that must not be lost, and work that must not start again: across news, undo, reopening and the switch."""

import json
import re

import pytest

from otter_plugins.agents.giving import GO_ON, MOST_TURNS
from tests.bundled.agents.helpers import ON, kinds, refused

pytestmark = ON


def undo_as_offered(person, card):
    offer = re.search(r"undo_on_card\" data-arguments='(.*?)'", person.http.get(f"/cards/{card}").text)
    return person.call("undo_on_card", card=card, **json.loads(offer[1]))


def test_news_that_comes_while_it_works_is_not_lost(owner, agent, task):
    question = agent.call("ask_person", card=task, question="Which?")["id"]
    owner.call("answer_question", question=question, answer="That")
    owner.call("add_comment", card=task, text="@Builder also the logout")

    agent.call("report_progress", card=task, text="Not having looked")
    agent.call("edit_card", card=task, description="Still not")

    assert kinds(agent) == ["assigned", "answered", "mentioned"]
    agent.call("hand_over", card=task)
    assert kinds(agent) == []


@pytest.mark.parametrize("afterwards", ["report", "reply", "stop"])
def test_undo_is_whole_and_starts_nothing_whatever_followed_the_hand_over(owner, agent, task, state, afterwards):
    agent.call("edit_card", card=task, description="Its work")
    agent.call("hand_over", card=task, list_name="Doing")
    if afterwards == "stop":
        owner.call("stop_agent", card=task, agent="Builder")
    else:
        if afterwards == "reply":
            owner.call("add_comment", card=task, text="@Builder why?")
        agent.call("report_progress", card=task, text="One more thing")
    if afterwards == "reply":
        assert state(task) == "working"
        owner.call("stop_agent", card=task)

    undo_as_offered(owner, task)

    card = owner.call("show_card", card=task)
    assert (card["description"], card["list"], card["assignees"]) == ("", "To do", [agent.email])
    assert "assigned" not in kinds(agent)
    if afterwards != "report":
        refused(409, "stopped", agent, "edit_card", card=task, title="Again")
    owner.call("assign_agent", card=task, agent=agent.id)
    assert (kinds(agent), state(task)) == (["assigned"], "queued")


def test_a_card_can_be_stopped_again_after_an_undo_has_assigned_it(owner, agent, task):
    agent.call("hand_over", card=task)
    owner.call("stop_agent", card=task, agent="Builder")
    undo_as_offered(owner, task)
    assert owner.call("stop_agent", card=task)["assignees"] == []


@pytest.mark.parametrize(
    ("name", "arguments"), [("archive_card", {}), ("move_card", {"list_name": "Done"}), ("stop_agent", {})]
)
def test_undoing_what_took_its_card_away_gives_the_work_back(owner, board, agent, task, state, name, arguments):
    owner.call(name, card=task, **arguments)
    owner.call("undo", board=board, last_call=True)
    assert (kinds(agent), state(task)) == (["assigned"], "queued")


def test_reopening_what_it_finished_does_not_start_it(owner, agent, task):
    agent.call("move_card", card=task, list_name="Done")
    undo = owner.call("undo_on_card", card=task, by="Builder")
    assert (len(undo["undone"]), kinds(agent)) == (1, [])


def test_a_hand_over_that_is_held_back_keeps_its_note_and_its_sender(owner, agent, add_agent, card):
    tester = add_agent("Tester")
    for _ in range(MOST_TURNS + 1):
        agent.call("add_comment", card=card, text="@Tester look")
    agent.call("hand_over", card=card, to="Tester", note="Try it on a phone")

    [question] = owner.call("show_card", card=card)["questions"]
    owner.call("answer_question", question=question["id"], answer=GO_ON)

    last = tester.call("wait_for_work")["work"][-1]
    assert (last["kind"], last["text"], last["by"]) == ("assigned", "Try it on a phone", agent.email)


def test_with_the_plugin_off_it_only_reads_and_afterwards_keeps_only_its_own_cards(owner, board, agent, add, task):
    taken = add("Taken away", assignee="Builder")
    owner.call("set_plugin", board=board, name="agents", enabled=False)
    refused(403, "Agents are switched off", agent, "edit_card", card=task, title="Unwatched")
    assert agent.call("show_card", card=task)["title"] == "Fix the login"
    owner.call("edit_card", card=taken, assignee="me")

    owner.call("set_plugin", board=board, name="agents", enabled=True)

    work = [(each["kind"], each["card"]["id"]) for each in agent.call("wait_for_work")["work"]]
    assert work == [("assigned", task), ("stopped", taken)]


def test_a_question_for_someone_who_left_needs_an_owner(owner, member, board, agent, task):
    agent.call("ask_person", card=task, question="Which colour?", person=member.email)
    assert "Which colour?" not in owner.http.get(f"/boards/{board}/assistants").text.partition('id="agents"')[0]
    owner.call("remove_member", board=board, email=member.email)
    assert "Which colour?" in owner.http.get(f"/boards/{board}/assistants").text.partition('id="agents"')[0]
