"""Undoing an entry or a run, and how changes group into runs."""

from itertools import count
from random import Random

import pytest

from otter_platform.boards.undo import attempts
from tests.boards.helpers import columns, refused
from tests.boards.random_calls import appearance, random_call


@pytest.fixture
def robot(owner):
    return owner.connect(name="Claude")


def last_entry(client, board):
    return client.call("board_activity", board=board, limit=1)["entries"][0]


def reasons(outcome):
    return [each["reason"] for each in outcome["skipped"]]


def looks(client, board):
    shown = appearance(client, board)
    del shown["colors"]  # a label that was made by naming it on a card stays on offer
    return shown


@pytest.mark.parametrize("seed", range(2))
def test_any_run_undone_restores_the_board_and_undone_again_returns(owner, member, viewer, board, seed):
    random, names = Random(seed), (f"name {number}" for number in count())
    other = owner.call("create_board", title="Other")["id"]
    owner.call("add_cards", board=board, cards=list("ABCDE"))
    if has_blockers := "blockers" in owner.call("show_board", board=board)["plugins"]:
        owner.call("configure_plugin", board=board, name="blockers", settings={"enforce": False})
    script = owner.connect(unattended=True)

    before = looks(owner, board)
    for _ in range(50):
        name, arguments = random_call(random, names, owner, board, [member.email, viewer.email], other, has_blockers)
        assert script.request(name, board=board, **arguments).status_code in (200, 201, 404, 409)
    after = looks(owner, board)

    outcome = script.call("undo", board=board)
    assert (outcome["skipped"], len(outcome["undone"]) > 25) == ([], True)
    assert looks(owner, board) == before != after
    assert owner.call("find_cards", board=other)["total"] == 0
    assert script.call("undo", board=board, run=outcome["run"])["skipped"] == []
    assert looks(owner, board) == after


def test_what_someone_has_since_touched_is_left_and_named(owner, member, robot, board, add):
    kept = add("Old title")
    robot.call("edit_card", card=kept, title="New title", due_date="2030-01-01")
    taken_up, ignored = (robot.call("add_card", board=board, title=title)["id"] for title in ("Taken up", "Ignored"))
    member.call("edit_card", card=kept, title="Best title")
    owner.call("edit_card", card=taken_up, description="Mine now")

    outcome = robot.call("undo", board=board)
    assert [each["card"] for each in outcome["skipped"]] == ["#2 Taken up", "#1 Best title"]
    assert reasons(outcome)[1] == f"Since then, {member.email} changed title from New title to Best title."
    assert outcome["summary"] == "Undid 2 of 4 changes."
    assert columns(owner, board)["To do"] == ["Best title", "Taken up"]
    assert (owner.call("show_card", card=kept)["due_date"], owner.call("show_card", card=ignored)["archived"]) == (
        None,
        True,
    )


def test_a_change_that_was_itself_undone_is_not_in_the_way_until_it_is_redone(owner, member, robot, board, card):
    robot.call("edit_card", card=card, title="Second")
    run = last_entry(owner, board)["run"]
    member.call("edit_card", card=card, title="Third")
    redo = member.call("undo", board=board)["run"]
    member.call("undo", board=board, run=redo)
    assert len(owner.call("undo", board=board, run=run)["skipped"]) == 1

    member.call("undo", board=board)
    assert owner.call("undo", board=board, run=run)["skipped"] == []
    assert owner.call("show_card", card=card)["title"] == "Write the announcement"
    assert reasons(owner.call("undo", board=board, run=run)) == ["It has already been undone."]


def test_a_list_or_label_that_others_use_stays(owner, member, robot, board, card):
    robot.call("add_list", board=board, name="Review")
    robot.call("add_label", board=board, name="urgent")
    member.call("move_card", card=card, list_name="Review")
    member.call("edit_card", card=card, labels=["urgent"])
    assert robot.call("undo", board=board)["undone"] == []
    assert columns(owner, board)["Review"] == ["Write the announcement"]


def test_a_neighbour_that_is_gone_means_last(owner, member, board, add):
    first, second, _ = map(add, "ABC")
    owner.call("move_card", card=first, list_name="Done")
    member.call("move_card", card=second, list_name="Doing")
    owner.call("undo", board=board)
    assert columns(owner, board)["To do"] == ["C", "A"]


@pytest.mark.plugin("wip_limits")
def test_todays_rules_apply_and_a_refused_step_changes_nothing(owner, robot, board, add):
    robot.call("move_card", card=add("A"), list_name="Doing")
    robot.call("add_card", board=board, title="Extra", list_name="Doing")
    add("B")
    owner.call("set_plugin", board=board, name="wip_limits", enabled=True)
    owner.call("set_wip_limit", board=board, list_name="To do", limit=1)
    outcome = robot.call("undo", board=board)
    assert (len(outcome["undone"]), "limit" in reasons(outcome)[0]) == (1, True)
    assert columns(owner, board) == {"To do": ["B"], "Doing": ["A"], "Done": []}
    seqs = [int(each["id"].split(".")[1]) for each in owner.call("board_activity", board=board)["entries"]]
    assert seqs == list(range(1, len(seqs) + 1))


def test_people_undo_their_own_and_owners_anyones(owner, member, stranger, board, card):
    theirs = last_entry(owner, board)["id"]
    with refused(403, "owner"):
        member.call("undo", board=board, entry=theirs)
    with refused(404, "no such run"):
        member.call("undo", board=board)
    with refused(404, "no such entry"):
        stranger.call("undo", board=stranger.call("create_board", title="Own")["id"], entry=theirs)
    with refused(400, "entry"):
        owner.call("undo", board=board, entry="nonsense")
    member.call("archive_card", card=card)
    owner.call("undo", board=board, entry=last_entry(owner, board)["id"])
    entry = last_entry(owner, board)
    assert (entry["who"], entry["action"], entry["is_undo"]) == (owner.email, "restored the card", True)


def test_an_assistants_calls_are_one_run_until_a_long_pause(owner, robot, board, time_travel):
    rival = owner.connect(name="ChatGPT")
    for client, title, pause in [(robot, "A", 0), (rival, "B", 0), (owner, "C", 0), (robot, "D", 9), (robot, "E", 11)]:
        time_travel(minutes=pause)
        client.call("add_card", board=board, title=title)
    page = owner.call("list_runs", board=board, limit=2)
    runs = page["runs"] + owner.call("list_runs", board=board, before=page["before"])["runs"]
    shown = [(run["via"], [each["card"]["title"] for each in run["latest"]]) for run in runs]
    assert shown == [("Claude", ["E"]), ("Claude", ["A", "D"]), ("ChatGPT", ["B"])]

    rival.call("undo", board=board)
    assert columns(owner, board)["To do"] == list("ACDE")
    undoing, *_, undone = owner.call("list_runs", board=board)["runs"]
    assert (undoing["is_undo"], undone["undone"], undone["latest"][0]["undone"]) == (True, 1, True)


def test_the_page_can_name_a_run_and_a_token_cannot(owner, robot, board):
    for client, title in ((owner, "A"), (owner, "B"), (robot, "C")):
        client.http.post(f"/api/boards/{board}/cards", json={"title": title}, headers={"Otter-Run": "one-gesture"})
    owner.call("undo", board=board, run="one-gesture")
    assert columns(owner, board)["To do"] == ["C"]


def test_what_is_old_or_erased_is_not_undone(owner, board, add, time_travel):
    owner.call("erase_card", card=add("Secret"))
    assert reasons(owner.call("undo", board=board)) == ["This kind of change cannot be undone."]
    add("Old")
    time_travel(days=31)
    assert reasons(owner.call("undo", board=board)) == ["It is more than 30 days old."]


def test_a_long_run_is_undone_a_part_at_a_time(owner, board, monkeypatch):
    monkeypatch.setattr(attempts, "AT_ONCE", 3)
    owner.call("add_cards", board=board, cards=list("ABCDE"))
    run = last_entry(owner, board)["run"]
    assert run in owner.call("undo", board=board)["more"]
    assert "more" not in owner.call("undo", board=board, run=run)
    assert columns(owner, board)["To do"] == []
