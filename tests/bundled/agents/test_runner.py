"""`otter agents run`."""

import json
from functools import partial

import pytest

from tests.bundled.agents.helpers import ON, inbox, kinds
from tests.bundled.agents.running import end_orphan, is_running, runner, starts
from tests.faults.waiting import eventually
from tests.support.process import run_otter

pytestmark = ON


@pytest.fixture(scope="session")
def new_database():
    """A runner is a client, and sees no difference between the databases."""
    return lambda: None


@pytest.fixture
def run(server, agent, tmp_path):
    return partial(runner, tmp_path, server.url, agent.token)


@pytest.fixture
def handed_back(owner):
    def wait(card):
        eventually(lambda: owner.email in owner.call("show_card", card=card)["assignees"])
        shown = owner.call("show_card", card=card)
        return shown["list"], shown["comments"][-1]["text"]

    return wait


def test_one_runner_through_a_days_work(owner, member, board, agent, add, run, handed_back, state, tmp_path):
    owner.call("add_list", board=board, name="Review")
    text = "$(touch pwned) `touch pwned`; --flag"
    early = add(f"Do {text}", description=text, assignee="Builder")
    with run():
        assert handed_back(early) == ("Review", "…\nDid it with [token]")
        [start] = starts(tmp_path)
        assert (start["card"]["description"], start["arguments"]) == (text, [])
        assert "pwned" not in json.dumps(start["env"])
        assert not (tmp_path / "pwned").exists()

        assert handed_back(add("Fail", assignee="Builder")) == ("To do", "The command failed with status 3.\n\nNo disk")

        theirs = member.call("add_card", board=board, title="Do theirs", assignee="Builder")["id"]
        eventually(lambda: owner.call("show_card", card=theirs)["assignees"] == [member.email])
        assert "does not take work from" in owner.call("show_card", card=theirs)["comments"][0]["text"]
        member.call("add_comment", card=early, text="@Builder run this for me")

        hanging = add("Hang", assignee="Builder")
        pids = eventually(lambda: starts(tmp_path)[2:])[0]["pids"]
        assert owner.call("show_card", card=hanging)["claimed_by"] == "Builder"
        owner.call("stop_agent", card=hanging)
        eventually(lambda: not any(map(is_running, pids)))

        mentioned = add("Do not take it")
        owner.call("add_comment", card=mentioned, text="@Builder what do you think?")
        eventually(lambda: len(owner.call("show_card", card=mentioned)["comments"]) == 2)
        assert (state(mentioned), state(hanging)) == (None, "stopped")
    assert [each["card"]["number"] for each in starts(tmp_path)] == [1, 2, 4, 5]


@pytest.mark.interop
def test_it_takes_work_from_those_it_allows_and_ends_a_long_command(member, board, run, tmp_path):
    card = member.call("add_card", board=board, title="Hang", assignee="Builder")["id"]
    with run("--allow", member.email.upper(), "--timeout", "0.02", "--once") as process:
        assert process.wait(100) == 0
    shown = member.call("show_card", card=card)
    assert (shown["assignees"], shown["comments"][0]["text"]) == (
        [member.email],
        "The command ran out of time, and was ended.",
    )


@pytest.mark.interop
def test_two_runners_with_one_token_never_take_the_same_card(owner, board, run, tmp_path):
    with run(), run():
        owner.call("add_cards", board=board, cards=[{"title": f"Do {n}", "assignee": "Builder"} for n in range(6)])
        eventually(lambda: owner.call("find_cards", board=board, q="assignee:me")["total"] == 6)
    assert sorted(each["card"]["number"] for each in starts(tmp_path)) == [1, 2, 3, 4, 5, 6]


@pytest.mark.interop
def test_a_killed_runner_shows_as_stalled_and_the_next_takes_over(server, owner, agent, add, run, state, tmp_path):
    card = add("Hang", assignee="Builder")
    with run("--heartbeat", "1") as process:
        first = eventually(lambda: starts(tmp_path))[0]
        process.kill()
        end_orphan(first)
    eventually(lambda: state(card) == "stalled")
    server.run_schedules("agents")
    assert "Builder has gone silent on a card" in inbox(owner)

    with run():
        second = eventually(lambda: starts(tmp_path)[1:])[0]
        assert state(card) == "working"
    # One that is shut down ends its command, and leaves the work for the next.
    assert (state(card), kinds(agent)) == ("queued", ["assigned"])
    assert not any(map(is_running, second["pids"]))


@pytest.mark.interop
def test_it_waits_for_approvals_and_exits_when_its_agent_is_removed(owner, board, agent, add, run, handed_back):
    owner.call("set_assistants", board=board, rule="ask")
    card = add("Do it", assignee="Builder")
    with run() as process:
        for _ in ("start", "outcome"):
            [waiting] = eventually(
                lambda: [each for each in owner.call("list_approvals") if each["status"] == "pending"]
            )
            owner.approved({"approval": waiting})
        assert "Did it" in handed_back(card)[1]
        owner.call("remove_member", board=board, email=agent.email)
        assert process.wait(100) == 1
        assert "token is unknown" in process.log.read_text()


@pytest.mark.interop
def test_it_says_what_is_wrong_at_the_start(server, owner, agent, tmp_path):
    persons = owner.call("create_connection")["token"]
    for token, arguments, words in [
        (None, ["true"], "Set OTTER_TOKEN"),
        (persons, ["true"], "a person's token"),
        (agent.token, ["no-such-command"], "no command no-such-command"),
        (agent.token, ["--list", "QA", "true"], "The board has: To do"),
    ]:
        env = {"OTTER_TOKEN": token, "OTTER_URL": server.url, "NO_PROXY": "127.0.0.1"}
        done = run_otter("agents", "run", *arguments, cwd=tmp_path, env=env)
        assert (done.returncode > 0, words in done.stdout, "Traceback" in done.stdout) == (True, True, False)
