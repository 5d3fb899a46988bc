import pytest

from tests.boards.helpers import feed, refused

pytestmark = pytest.mark.storage


def test_activity_is_filtered_by_person_type_card_and_day(owner, member, board, add, time_travel):
    time_travel("2027-03-08T09:00Z")  # a Monday
    first = add("First")
    time_travel("2027-03-11T09:00Z")
    member.call("move_card", card=first, list_name="Doing")
    member.call("edit_card", card=add("Second"), title="Other")
    added, moved, edited = "added the card to To do", "moved from To do to Doing", "changed title from Second to Other"
    assert feed(owner, board, person=member.email) == feed(member, board, person="me") == [moved, edited]
    assert feed(owner, board, card=1) == [added, moved]
    assert feed(owner, board, type="card.moved, card.edited") == [moved, edited]
    assert feed(owner, board, type="card,-card.added", card="Other") == [edited]
    assert feed(owner, board, since="monday", type="card.added") == [added, added]
    assert feed(owner, board, since="yesterday", person="me") == [added]
    owner.call("remove_member", board=board, email=member.email)
    assert feed(owner, board, person=member.email) == [moved, edited]


def test_a_mistaken_filter_is_never_a_silent_zero(owner, board, card):
    assert "card.added" in owner.call("board_activity", board=board, type="added")["note"]
    assert "note" not in owner.call("board_activity", board=board, type="card.added", since="tomorrow")
    for status, phrase, arguments in (
        (400, "added", {"type": "card.created"}),
        (400, "-3d", {"since": "last week"}),
        (404, "no such member", {"person": "nobody"}),
        (404, "no such card", {"card": 99}),
    ):
        with refused(status, phrase):
            feed(owner, board, **arguments)
