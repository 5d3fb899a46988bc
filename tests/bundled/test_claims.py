import pytest

from tests.boards.helpers import at_once, found, refused

pytestmark = pytest.mark.plugin("claims")


@pytest.fixture
def robot(owner):
    return owner.connect(name="Claude")


def claim(client, board, **arguments):
    card = client.call("claim_next_card", board=board, **arguments)["card"]
    return card and card["title"]


def test_eight_at_once_get_eight_cards_though_most_are_one_persons(owner, member, board):
    owner.call("add_cards", board=board, cards=list("ABCDEFGH"))
    robots = [person.connect() for person in (member, *[owner] * 7)]
    assert sorted(at_once(*(lambda each=each: claim(each, board) for each in robots))) == list("ABCDEFGH")
    assert claim(owner, board) is None


@pytest.mark.plugin("blockers")
def test_it_takes_the_first_ready_card_that_fits(owner, robot, board, add):
    owner.call("edit_card", card=add("Ticked"), done=True)
    owner.call("archive_card", card=add("Archived"))
    owner.call("add_blocker", card=add("Blocked"), blocked_by=add("First"))
    add("Bug", labels=["bug"], list_name="Doing")
    card = robot.call("claim_next_card", board=board, q="label:bug")["card"]
    assert (card["title"], card["assignees"], card["claimed_by"]) == ("Bug", [owner.email], f"{owner.email} via Claude")
    assert [claim(robot, board), claim(robot, board)] == ["First", None]
    assert found(owner, board, "is:claimed") == ["First", "Bug"]


def test_a_claim_lapses_unless_its_own_connection_renews_it(owner, member, robot, board, card, time_travel):
    claim(robot, board, minutes=10)
    time_travel(minutes=9)
    with refused(409, "claimed by"):
        owner.connect().call("claim_card", card=card)
    robot.call("claim_card", card=card, minutes=10)
    time_travel(minutes=9)
    assert claim(member, board) is None
    time_travel(minutes=2)
    assert member.call("claim_next_card", board=board)["card"]["assignees"] == [member.email]
    with refused(409, member.email):
        robot.call("claim_card", card=card)


def test_releasing_gives_back_only_what_claiming_took(owner, member, robot, board, add):
    mine, free = add("Mine", assignee="me"), add("Free")
    assert [claim(robot, board), claim(robot, board)] == ["Mine", "Free"]
    with refused(403, "owner"):
        member.call("release_card", card=free)
    assert [robot.call("release_card", card=each)["assignees"] for each in (mine, free)] == [[owner.email], []]
    assert found(owner, board, "is:ready") == ["Mine", "Free"]


def test_it_ends_with_the_work_or_when_its_holder_leaves(owner, member, board, add):
    done, _ = add("Done"), add("Left")
    assert [claim(member, board), claim(member, board)] == ["Done", "Left"]
    member.call("move_card", card=done, list_name="Doing")
    assert found(owner, board, "is:claimed") == ["Left", "Done"]
    member.call("move_card", card=done, list_name="Done")
    owner.call("remove_member", board=board, email=member.email)
    assert found(owner, board, "is:claimed") == []


def test_undoing_a_claim_frees_the_card(owner, robot, board, card):
    claim(robot, board)
    assert robot.call("undo", board=board)["skipped"] == []
    assert found(owner, board, "is:ready assignee:none") == ["Write the announcement"]


def test_a_holder_that_wakes_late_cannot_release_its_successor(owner, robot, board, card, time_travel):
    claim(robot, board, minutes=1)
    time_travel(minutes=2)
    claim(owner.connect(name="Other"), board)
    with refused(409, "via Other"):
        robot.call("release_card", card=card)
    assert owner.call("release_card", card=card)["assignees"] == []


def test_a_claim_that_an_owner_undoes_and_redoes_is_its_holders_again(owner, member, board, card):
    theirs = member.connect(name="Claude")
    claim(theirs, board)
    undoing = owner.call("undo", board=board, run=owner.call("list_runs", board=board)["runs"][0]["id"])
    assert found(owner, board, "is:claimed") == []
    assert owner.call("undo", board=board, run=undoing["run"])["skipped"] == []
    renewed = theirs.call("claim_card", card=card)
    assert (renewed["claimed_by"], renewed["assignees"]) == (f"{member.email} via Claude", [member.email])


def test_a_run_that_claimed_and_finished_a_card_is_undone_whole_and_redone(owner, robot, board, card):
    claim(robot, board)
    robot.call("move_card", card=card, list_name="Done")
    assert robot.call("release_card", card=card)["assignees"] == [owner.email]
    undoing = robot.call("undo", board=board)
    work = owner.call("list_runs", board=board)["runs"][-1]
    assert (work["changes"], work["undone"]) == (3, 3)
    assert robot.call("undo", board=board, run=undoing["run"])["skipped"] == []
    assert found(owner, board, "is:done assignee:me -is:claimed") == ["Write the announcement"]
