"""Progress, questions, handing over, silence and Stop."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from otter_platform.testing import CallError
from otter_plugins.agents.giving import GO_ON, MOST_TURNS, STOP_THEM
from tests.bundled.agents.helpers import ON, inbox, kinds, refused

pytestmark = ON


def test_the_card_shows_each_state(owner, board, agent, task, state):
    assert state(task) == "queued"
    shown = agent.call("report_progress", card=task, text="Reading <the> code")
    assert shown["agent"] == {"name": "Builder", "state": "working"}
    assert "Reading &lt;the&gt; code" in owner.http.get(f"/cards/{task}").text
    question = agent.call("ask_person", card=task, question="Which?", options=["A", "B"])
    [listed] = owner.call("find_cards", board=board, q="agent:needs_answer")["cards"]
    assert listed["agent"]["state"] == "needs_answer"
    assert owner.call("show_card", card=task)["questions"][0]["options"] == ["A", "B"]
    owner.call("answer_question", question=question["id"], answer="A")
    assert state(task) == "working"
    assert owner.call("list_agents", board=board)["tasks"][0]["progress"] == "Reading <the> code"
    refused(400, "queued", owner, "find_cards", board=board, q="agent:Builder")


def test_a_question_goes_to_whoever_gave_the_card_with_buttons_in_their_inbox(owner, member, agent, card):
    member.call("edit_card", card=card, assignee="Builder")
    question = agent.call("ask_person", card=card, question="Which?", options=["Left", "Right"])

    assert (question["person"], inbox(member), inbox(owner)) == (member.email, ["Builder asks: Which?"], [])
    assert member.http.get("/pages/notifications").text.count('data-operation="answer_question"') == 2
    member.call("answer_question", question=question["id"], answer="Left")
    assert "answer_question" not in member.http.get("/pages/notifications").text.partition("<main")[2]


def test_a_question_is_answered_once_in_the_browser_by_whom_it_is_for(owner, member, viewer, agent, task):
    refused(400, "cannot answer", agent, "ask_person", card=task, question="You?", person=viewer.email)
    refused(400, "is an agent", agent, "ask_person", card=task, question="You?", person="me")
    this = {"question": agent.call("ask_person", card=task, question="Deploy?")["id"]}

    refused(403, "browser", agent, "answer_question", **this, answer="Yes")
    refused(403, "browser", owner.connect(), "answer_question", **this, answer="Yes")
    refused(403, "is for", member, "answer_question", **this, answer="Yes")
    owner.call("answer_question", **this, answer="No")
    refused(409, "already: No", owner, "answer_question", **this, answer="Yes")


def test_a_question_keeps_the_claim_alive(owner, member, board, agent, task, state, time_travel):
    agent.call("claim_next_card", board="Launch")
    question = agent.call("ask_person", card=task, question="Which?")["id"]
    agent.call("claim_card", card=task, minutes=1)
    time_travel(days=3)

    assert state(task) == "needs_answer"
    refused(409, "claimed by Builder", member, "claim_card", card=task)
    owner.call("answer_question", question=question, answer="That")
    assert state(task) == "working"
    time_travel(minutes=31)
    assert "claimed_by" not in owner.call("show_card", card=task)


def test_an_ordinary_connection_asks_its_own_person(owner, card, state):
    asker, other = owner.connect(name="Claude"), owner.connect(name="Codex")
    question = asker.mcp().call("ask_person", card=card, question="Now?", options=["Yes"])["id"]
    assert (inbox(owner), state(card)) == ([f"{owner.email} via Claude asks: Now?"], "needs_answer")

    owner.call("answer_question", question=question, answer="Yes")

    assert (kinds(asker), kinds(other), state(card)) == (["answered"], [], None)


def test_an_assistants_mention_of_its_own_person_notifies_them(owner, card):
    owner.call("add_comment", card=card, text=f"Note to @{owner.email}")
    owner.connect(name="Claude").call("add_comment", card=card, text=f"@{owner.email} have a look")
    assert inbox(owner) == [f"{owner.email} via Claude mentioned you"]


def test_handing_over_and_undoing_it_all(owner, board, agent, task, state):
    owner.call("add_list", board=board, name="Review")
    before = owner.call("show_card", card=task)
    agent.call("claim_next_card", board="Launch")
    agent.call("report_progress", card=task, text="Working")
    question = agent.call("ask_person", card=task, question="Which?")["id"]
    owner.call("answer_question", question=question, answer="That")

    card = agent.call("hand_over", card=task, list_name="Review", note="Please look")

    assert (card["list"], card["assignees"], card["agent"]) == ("Review", [owner.email], None)
    assert "claimed_by" not in card
    assert [each["text"] for each in card["comments"]] == ["Please look"]
    assert "Builder assigned you a card" in inbox(owner)

    [run] = owner.call("list_runs", board=board)["runs"]
    assert owner.call("undo", board=board, run=run["id"])["skipped"] == []
    after = owner.call("show_card", card=task)
    assert {name for name in before if before[name] != after.get(name)} == {"version", "agent", "badges"}
    assert owner.call("list_runs", board=board)["runs"][0]["undone"] == run["changes"]
    assert kinds(agent) == [], "it would do the same work again"

    owner.call("assign_agent", card=task, agent=agent.id)
    assert (kinds(agent), state(task)) == (["assigned"], "queued")


def test_a_hand_over_to_an_agent_carries_the_note(agent, add_agent, task):
    tester = add_agent("Tester")
    refused(400, "yourself", agent, "hand_over", card=task, to="me")
    agent.call("hand_over", card=task, to="Tester", note="Try it on a phone")
    [item] = tester.call("wait_for_work")["work"]
    assert (item["kind"], item["text"], item["by"]) == ("assigned", "Try it on a phone", agent.email)


def test_it_works_with_the_other_plugins_off(owner, board, agent, task):
    for name in ("comments", "claims", "notifications"):
        owner.call("set_plugin", board=board, name=name, enabled=False)
    agent.call("lease_card", card=task, lease="a", work=agent.call("wait_for_work")["work"][0]["id"])
    assert agent.call("end_lease", card=task, lease="a", note="All done")["assignees"] == [owner.email]
    assert "reported: All done" in [each["action"] for each in owner.call("card_history", card=task)]


@pytest.mark.parametrize("answer", [GO_ON, STOP_THEM])
def test_two_agents_that_mention_each_other_soon_wait_for_a_person(owner, agent, add_agent, card, state, answer):
    speaker, listener, turns = agent, add_agent("Tester"), 0
    while turns < 3 * MOST_TURNS:
        speaker.call("add_comment", card=card, text=f"@{listener.email} your turn")
        if not kinds(listener):
            break
        speaker, listener, turns = listener, speaker, turns + 1
    speaker.call("add_comment", card=card, text=f"@{listener.email} hello?")

    assert (turns, state(card), kinds(listener)) == (MOST_TURNS, "needs_answer", [])
    assert ["back and forth" in each for each in inbox(owner)] == [True]
    [question] = owner.call("show_card", card=card)["questions"]
    owner.call("answer_question", question=question["id"], answer=answer)
    assert kinds(listener) == ["mentioned" if answer == GO_ON else "stopped"]


@pytest.mark.plugin("scripts")
def test_stop_refuses_a_scripts_next_write(owner, board, agent, add, task):
    """The script waits for an approval before it may write, and the person stops it meanwhile."""
    owner.call("set_assistants", board=board, rule="ask")
    other = add("Another")
    code = f"show_card(card='{task}')\nedit_card(card='{other}', title='One')\nedit_card(card='{task}', title='Two')"
    paused = agent.call("execute", code=code)

    owner.call("stop_agent", card=task)

    with pytest.raises(CallError, match="You were stopped on #1"):
        owner.approved(paused)
    assert owner.call("show_card", card=other)["title"] == "One"
    assert owner.call("show_card", card=task)["title"] == "Fix the login"


def test_stop_lasts_until_a_person_assigns_it_again(owner, member, agent, add_agent, add, task, state):
    agent.call("claim_next_card", board="Launch")
    agent.call("edit_card", card=task, description="Half done")
    question = agent.call("ask_person", card=task, question="Which?")["id"]

    card = member.call("stop_agent", card=task)

    assert (card["agent"]["state"], card["assignees"], "claimed_by" in card) == ("stopped", [], False)
    writes = {"edit_card": {"assignee": "me"}, "add_comment": {"text": "x"}, "report_progress": {"text": "x"}}
    writes |= {"ask_person": {"question": "x"}, "claim_card": {}, "hand_over": {}, "archive_card": {}}
    for name, arguments in writes.items():
        refused(409, "You were stopped on #1", agent, name, card=task, **arguments)
    refused(409, "Only a person", add_agent("Friend"), "edit_card", card=task, assignee="Builder")
    refused(409, "no longer waits", owner, "answer_question", question=question, answer="x")
    assert agent.call("claim_next_card", board="Launch") == {"card": None}
    assert agent.call("edit_card", card=add("Another"), title="Free")["title"] == "Free"
    assert "Undo its work here" in owner.http.get(f"/cards/{task}").text

    assert owner.call("undo_on_card", card=task, by="Builder")["skipped"] == []
    assert (owner.call("show_card", card=task)["description"], state(task)) == ("", "stopped")
    owner.call("edit_card", card=task, assignee="Builder")
    assert agent.call("report_progress", card=task, text="Again")["agent"]["state"] == "working"


def test_stop_says_when_there_is_nobody_to_stop(owner, agent, card):
    refused(409, "No agent is on #1", owner, "stop_agent", card=card)
    refused(400, "is a person", owner, "stop_agent", card=card, agent="me")
    agent.call("edit_card", card=card, description="Unasked")
    owner.call("stop_agent", card=card, agent="Builder")
    offer = re.search(r"undo_on_card\" data-arguments='(.*?)'", owner.http.get(f"/cards/{card}").text)
    assert len(owner.call("undo_on_card", card=card, **json.loads(offer[1]))["undone"]) == 1
    refused(409, "stopped", agent, "edit_card", card=card, title="Mine")
    owner.call("edit_card", card=card, assignee="me")
    refused(409, "stopped", agent, "hand_over", card=card)
    refused(403, "cannot stop", agent, "stop_agent", card=card)


def test_silence_shows_as_stalled_and_its_people_are_told_once(server, owner, member, agent, card, state, time_travel):
    member.call("edit_card", card=card, assignee="Builder")
    agent.call("claim_next_card", board="Launch")
    time_travel(minutes=20)
    agent.call("claim_card", card=card)
    time_travel(minutes=20)
    assert state(card) == "working"

    time_travel(minutes=11)
    assert state(card) == "stalled"
    server.run_schedules("agents")
    server.run_schedules("agents")

    assert inbox(owner) == inbox(member) == ["Builder has gone silent on a card"]
    assert [each["type"] for each in owner.call("card_history", card=card)].count("agents.stalled") == 1
    agent.call("report_progress", card=card, text="Back")
    assert state(card) == "working"


def test_a_queue_stalls_only_when_its_agent_is_silent_everywhere(agent, add, task, state, time_travel):
    queued, visited = add("Next", assignee="Builder"), add("Not its own")
    agent.call("report_progress", card=visited, text="Looking")
    time_travel(minutes=20)
    agent.call("report_progress", card=task, text="Busy")
    time_travel(minutes=20)
    assert (state(queued), state(visited)) == ("queued", None)
    time_travel(minutes=11)
    assert state(queued) == "stalled"


@pytest.mark.storage
def test_of_several_runners_with_one_token_one_gets_the_lease(agent, task, state, time_travel):
    start = {"card": task, "work": agent.call("wait_for_work")["work"][0]["id"]}
    with ThreadPoolExecutor(6) as pool:
        tries = list(pool.map(lambda lease: agent.request("lease_card", **start, lease=lease).status_code, "abcdef"))
    assert sorted(tries) == [200, *[409] * 5]

    time_travel(seconds=91)
    assert state(task) == "stalled"
    agent.call("lease_card", **start, lease="next")
    refused(409, "taken it over", agent, "lease_card", card=task, lease="abcdef"[tries.index(200)])


def test_what_arrives_during_a_lease_is_kept_for_the_next(owner, agent, task, state):
    agent.call("lease_card", card=task, lease="a", work=agent.call("wait_for_work")["work"][0]["id"])
    owner.call("add_comment", card=task, text="@Builder also the logout")
    agent.call("add_comment", card=task, text="Not having seen that")
    agent.call("end_lease", card=task, lease="a", note="Done")
    assert (kinds(agent), state(task)) == (["assigned", "mentioned"], "queued")


def test_on_an_ask_first_board_starting_asks_and_a_heartbeat_does_not(owner, board, agent, task):
    owner.call("set_assistants", board=board, rule="ask")
    start = agent.call("lease_card", card=task, lease="a", work=agent.call("wait_for_work")["work"][0]["id"])
    assert "Builder waits for your approval" in owner.http.get(f"/boards/{board}/assistants").text
    assert owner.approved(start)["claimed_by"] == "Builder"
    assert agent.call("lease_card", card=task, lease="a")["agent"]["state"] == "working"


def test_the_assistants_page_opens_with_what_needs_you(owner, member, board, agent, task):
    agent.call("ask_person", card=task, question="Which colour?")
    mine, theirs = (each.http.get(f"/boards/{board}/assistants").text for each in (owner, member))
    assert mine.index("Needs you") < mine.index("Which colour?") < mine.index("answers to you") < mine.index('id="run-')
    assert ("Needs you" in theirs, "Fix the login" in theirs, "Add an agent" in theirs) == (False, True, False)
