import pytest

from otter_platform.testing import CallError
from otter_platform.testing.round_trip import imported

pytestmark = pytest.mark.plugin("cycles")
FORTNIGHT = {"starts": "2027-03-01", "ends": "2027-03-14"}


@pytest.fixture
def board_plugins():
    return ["cycles"]


@pytest.fixture
def sprint(owner, board, time_travel):
    time_travel("2027-03-03T12:00Z")
    return owner.call("add_cycle", board=board, name="Sprint 1", **FORTNIGHT)["id"]


def titles(person, board, q):
    return [card["title"] for card in person.call("find_cards", board=board, q=q)["cards"]]


def results(person, board):
    cycles = person.call("list_cycles", board=board)
    return {each["name"]: (each["finished"]["cards"], each["committed"]["cards"]) for each in cycles}


def test_a_card_joins_a_cycle_by_its_name_or_as_the_current_one(owner, assistant, board, add, sprint):
    owner.call("add_cycle", board=board, name="Sprint 2", starts="2027-03-15", ends="2027-03-28")
    now = add("Now", cycle="current")
    assert assistant.call("edit_card", card=add("Later"), cycle="sprint 2")["cycle"] == "Sprint 2"
    add("Someday")
    assert [titles(owner, board, q) for q in ("cycle:current", "cycle:next", "is:unplanned")] == [
        ["Now"],
        ["Later"],
        ["Someday"],
    ]
    assistant.call("edit_cycle", cycle="current", name="Launch")
    assert owner.call("show_card", card=now)["cycle"] == "Launch"
    assert "Launch" in owner.call("find_cards", board=board, q="was_in:Lanch")["note"]


@pytest.mark.storage
def test_a_closed_cycle_keeps_its_result_whatever_happens_to_its_cards(owner, board, add, sprint):
    done, left = add("Done", cycle="current", estimate=3), add("Left", cycle="current", estimate=5)
    owner.call("move_card", card=done, list_name="Done")
    owner.call("add_list", board=board, name="Dropped", kind="cancelled")
    add("Cancelled", cycle="current", estimate=8, list_name="Dropped")

    closed = owner.call("close_cycle", cycle=sprint)
    assert (closed["finished"], closed["carried_over"], closed["next_cycle"]) == (1, 1, "Sprint 2")
    assert titles(owner, board, "cycle:current") == ["Left"]
    assert sorted(titles(owner, board, "was_in:previous")) == ["Cancelled", "Done", "Left"]
    assert results(owner, board) == {"Sprint 1": (1, 2), "Sprint 2": (0, 1)}

    owner.call("edit_card", card=left, done=True, estimate=13)
    owner.call("move_card", card=done, list_name="To do")
    assert titles(owner, board, "is:unplanned") == ["Done"]
    owner.call("archive_card", card=done)
    owner.call("erase_card", card=done)
    assert results(owner, board) == {"Sprint 1": (1, 2), "Sprint 2": (1, 1)}
    assert owner.call("show_cycle", cycle=sprint)["committed"] == {"cards": 2, "estimate": 8}
    for refused in (("close_cycle", {"cycle": sprint}), ("edit_card", {"card": left, "cycle": "Sprint 1"})):
        with pytest.raises(CallError, match="Sprint 1 is closed"):
            owner.call(refused[0], **refused[1])


def test_one_undo_takes_back_a_close(owner, assistant, board, add, sprint):
    add("Left", cycle="current")
    owner.call("set_capacity", cycle=sprint, person="me", capacity=5)
    before = owner.call("list_cycles", board=board)
    assistant.call("close_cycle", cycle="Sprint 1")
    assert assistant.call("undo", board=board)["skipped"] == []
    assert owner.call("list_cycles", board=board) == before
    assert titles(owner, board, 'cycle:"Sprint 1"') == ["Left"]
    assert assistant.call("close_cycle", cycle="Sprint 1")["next_cycle"] == "Sprint 2"


def test_a_cycle_closes_itself_after_its_last_day_in_the_boards_time_zone(
    server, owner, member, board, add, sprint, time_travel
):
    owner.call("edit_board", board=board, time_zone="America/Los_Angeles")
    owner.call("set_capacity", cycle=sprint, person=member.email, capacity=5)
    card = add("Left", cycle="current")
    time_travel("2027-03-15T05:00Z")
    server.run_schedules("cycles")
    assert list(results(owner, board)) == ["Sprint 1"]

    time_travel("2027-04-14T12:00Z")  # the server was down for two whole cycles
    server.run_schedules("cycles")
    server.run_schedules("cycles")
    current = owner.call("show_cycle", board=board, cycle="current")
    assert (current["name"], current["starts"], current["ends"]) == ("Sprint 2", "2027-04-12", "2027-04-25")
    assert {each["email"]: each["capacity"] for each in current["people"]}[member.email] == 5
    assert results(owner, board) == {"Sprint 1": (0, 1), "Sprint 2": (0, 1)}
    assert owner.call("card_history", card=card)[-1]["action"] == "changed cycle from Sprint 1 to Sprint 2"


@pytest.mark.parametrize(
    ("ends", "following"),
    [
        ("2027-03-12", ("2027-03-15", "2027-03-26")),  # Monday to Friday
        ("2027-03-15", ("2027-03-15", "2027-03-29")),  # Monday to Monday
        ("2027-03-10", ("2027-03-11", "2027-03-20")),
    ],
)
def test_the_next_cycle_keeps_the_rhythm(owner, sprint, ends, following):
    owner.call("edit_cycle", cycle=sprint, ends=ends)
    new = owner.call("show_cycle", cycle=owner.call("close_cycle", cycle=sprint)["next_cycle"])
    assert (new["starts"], new["ends"]) == following


def test_the_last_cycle_leaves_its_cards_unplanned(owner, board, add, sprint):
    add("Left", cycle="current")
    owner.call("edit_cycle", cycle=sprint, repeats=False)
    closed = owner.call("close_cycle", cycle=sprint)
    assert (closed["carried_over"], closed["unplanned"], closed["next_cycle"]) == (0, 1, None)
    assert titles(owner, board, "cycle:none") == ["Left"]


@pytest.mark.storage
def test_filling_takes_the_most_urgent_cards_that_fit_each_person(owner, member, assistant, board, add, sprint):
    owner.call("set_capacity", cycle=sprint, person=member.email, capacity=5)
    owner.call("set_capacity", cycle=sprint, person="me", capacity=4)
    add("Begun", estimate=1, assignee="me", cycle="current")
    add("Small", estimate=2, priority="low", assignee=member.email)
    add("Too big for them", estimate=3, priority="high", assignee=member.email)
    urgent = add("Urgent", estimate=3, priority="urgent", assignee=member.email)
    add("Anyone's", estimate=3)
    add("No room left", estimate=1)
    add("Unknown", priority="urgent")
    owner.call("add_blocker", card=add("Blocked", estimate=1, priority="urgent"), blocked_by=urgent)

    filled = assistant.call("fill_cycle", cycle="current")
    assert [card["title"] for card in filled["added"]] == ["Urgent", "Small", "Anyone's"]
    assert filled["passed_over"] == {"no_estimate": 1, "no_room": 2}
    assert "9 of 9" in filled["summary"]
    loads = {each["email"]: (each["estimate"], each["capacity"]) for each in filled["cycle"]["people"]}
    assert loads == {owner.email: (1, 4), member.email: (5, 5)}
    assistant.call("undo", board=board)
    assert titles(owner, board, "cycle:current") == ["Begun"]


def test_fractions_fill_a_capacity_exactly(owner, add, sprint):
    with pytest.raises(CallError, match="no capacity"):
        owner.call("fill_cycle", cycle=sprint)
    owner.call("edit_cycle", cycle=sprint, capacity=0.3)
    for title in "abcd":
        add(title, estimate=0.1)
    assert len(owner.call("fill_cycle", cycle=sprint)["added"]) == 3


@pytest.mark.parametrize(
    ("wrong", "status", "phrase"),
    [
        ({"name": "sprint 1"}, 409, "already"),
        ({"name": "Current"}, 400, "meaning"),
        ({"starts": "2027-03-10"}, 409, "overlap Sprint 1"),
        ({"ends": "2027-03-31"}, 400, "before"),
        ({"ends": "2029-04-01"}, 400, "at most"),
        ({"capacity": -1}, 400, "capacity"),
    ],
)
def test_a_cycle_that_cannot_be_right_is_refused(owner, board, sprint, wrong, status, phrase):
    with pytest.raises(CallError, match=phrase) as refused:
        owner.call(
            "add_cycle", board=board, **{"name": "Next one", "starts": "2027-04-01", "ends": "2027-04-14"} | wrong
        )
    assert refused.value.status == status


def test_a_name_on_two_boards_is_never_guessed_and_a_stranger_finds_none(owner, stranger, board, sprint):
    other = owner.call("create_board", title="Other", preset="software")["id"]
    owner.call("add_cycle", board=other, name="Sprint 1", **FORTNIGHT)
    with pytest.raises(CallError, match="More than one board"):
        owner.call("close_cycle", cycle="Sprint 1")
    assert owner.call("show_cycle", board=board, cycle="Sprint 1")["id"] == sprint
    assert [stranger.request("show_cycle", cycle=each).status_code for each in (sprint, "Sprint 1")] == [404, 404]


def test_a_removed_cycle_comes_back_with_its_cards(owner, board, add, sprint):
    card = add("Planned", cycle="current")
    owner.call("remove_cycle", cycle=sprint)
    assert (owner.call("show_card", card=card)["cycle"], titles(owner, board, "is:unplanned")) == (None, ["Planned"])
    owner.call("undo", board=board)
    assert owner.call("show_card", card=card)["cycle"] == "Sprint 1"


def test_a_copy_of_the_board_has_its_cycles_results_and_capacities(owner, board, add, sprint):
    add("Done", cycle="current", list_name="Done")
    add("Left", cycle="current")
    owner.call("set_capacity", cycle=sprint, person="me", capacity=5)
    owner.call("close_cycle", cycle=sprint)
    copy = imported(owner, owner.request("export_board", board=board).content)["board_id"]
    assert results(owner, copy) == {"Sprint 1": (1, 2), "Sprint 2": (0, 1)}
    assert (titles(owner, copy, "cycle:current"), len(titles(owner, copy, "was_in:previous"))) == (["Left"], 2)
    assert owner.call("show_cycle", board=copy, cycle="current")["total_capacity"] == 5


@pytest.mark.storage
@pytest.mark.parametrize("how", ["added", "edited"])
def test_undoing_a_close_keeps_the_next_cycle_once_someone_has_planned_in_it(owner, member, board, add, sprint, how):
    add("Left", cycle="current")
    owner.call("close_cycle", cycle=sprint)
    card = member.call("add_card", board=board, title="Planned", cycle="Sprint 2" if how == "added" else None)["id"]
    member.call("edit_card", card=card, cycle="Sprint 2")
    [skipped] = owner.call("undo", board=board, last_call=True)["skipped"]
    assert skipped["reason"] == 'Cards still have the cycle "Sprint 2".'
    assert [titles(owner, board, f'cycle:"Sprint {each}"') for each in (1, 2)] == [["Left"], ["Planned"]]

    member.call("edit_card", card=card, cycle="")
    assert owner.call("undo", board=board, entry=skipped["id"])["skipped"] == []
    assert list(results(owner, board)) == ["Sprint 1"]


@pytest.mark.storage
def test_a_cycle_in_which_someone_has_set_a_capacity_stays(owner, member, board, sprint):
    member.call("set_capacity", cycle=sprint, person="me", capacity=5)
    [skipped] = owner.call("undo", board=board, last_call=True)["skipped"]
    assert skipped["reason"].endswith(f"set the capacity of {member.email} in Sprint 1 to 5.")


def test_a_removal_is_redone_unless_a_card_has_joined_since_it_was_undone(owner, member, board, add, sprint):
    add("Earlier", cycle="current")
    owner.call("remove_cycle", cycle=sprint)
    entry = owner.call("undo", board=board, last_call=True)["undone"][0]["id"]
    assert owner.call("redo", board=board, entry=entry)["skipped"] == []
    owner.call("undo", board=board, entry=entry)
    member.call("add_card", board=board, title="Later", cycle="current")
    assert owner.call("redo", board=board, entry=entry)["undone"] == []
    assert titles(owner, board, "cycle:current") == ["Earlier", "Later"]
