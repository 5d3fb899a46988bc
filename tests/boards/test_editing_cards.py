from functools import partial

import pytest

from otter_platform.testing import CallError
from tests.boards.helpers import actions, at_once, columns, refused

FULL = {"description": "Notes", "assignee": "me", "due_date": "2999-03-12", "labels": ["red", "blue"]}
EDITS = {
    "title": "New",
    "description": "Other",
    "assignees": [],
    "due_date": "2999-04-01",
    "labels": ["green"],
    "done": True,
}


def differences(old, new):
    return {key: new[key] for key in new if old[key] != new[key] and key not in ("version", "completed_at")}


def test_only_the_field_that_is_sent_changes(owner, add):
    for client in (owner, owner.mcp()):
        for field, value in EDITS.items():
            old = owner.call("show_card", card=add("Old", **FULL))
            new = client.call("edit_card", card=old["id"], **{field: value})
            assert differences(old, new) == {field: value} | ({"assignee": None} if field == "assignees" else {})


def test_null_clears_a_field_and_so_does_empty_text_in_a_tool(owner, add):
    for client, nothing in ((owner, None), (owner.mcp(), "")):
        card = client.call("edit_card", card=add("Old", **FULL), **dict.fromkeys(FULL, nothing))
        assert [card[field] for field in FULL] == ["", None, None, []]


@pytest.mark.parametrize("title", [None, "", " \n"])
def test_a_title_cannot_be_cleared(owner, add, title):
    with refused(400, "title"):
        owner.call("edit_card", card=add("Old"), title=title)


def test_sending_back_what_was_read_changes_nothing(owner, member, add):
    for list_name in ("To do", "Done"):
        card = owner.call("show_card", card=add("Old", list_name=list_name, assignees=["me", member.email], **FULL))
        sent = {field: card[field] for field in (*EDITS, "assignee", "version")}
        assert owner.call("edit_card", card=card["id"], **sent) == card
        assert len(actions(owner, card["id"])) == 1


def test_edits_of_different_fields_from_one_version_both_survive(owner, member, add):
    card = add("Old")
    owner.call("move_card", card=card, list_name="Doing")
    owner.call("edit_card", card=card, version=1, title="New")
    shown = member.call("edit_card", card=card, version=1, description="Notes")
    assert (shown["title"], shown["description"]) == ("New", "Notes")


def test_the_second_edit_of_one_field_is_a_conflict_that_shows_the_current_text(owner, member, add):
    card = add("Old")
    first = owner.call("edit_card", card=card, version=1, description="Hers")
    with refused(409, "description", "Hers") as caught:
        member.call("edit_card", card=card, version=1, title="New", description="His")
    assert caught.value.details["current"] == {"description": "Hers"}
    assert owner.call("show_card", card=card) == first
    again = member.call("edit_card", card=card, version=caught.value.details["version"], description="His")
    assert again["description"] == "His"


def test_every_field_is_guarded_by_the_version(owner, add):
    for field, value in EDITS.items():
        old = owner.call("show_card", card=add("Old", **FULL))
        owner.call("edit_card", card=old["id"], **{field: value})
        with refused(409, field):
            owner.call("edit_card", card=old["id"], version=1, **{field: old[field]})


def test_of_simultaneous_edits_from_one_version_exactly_one_wins(owner, add):
    card = add("Old")
    results = at_once(*(partial(owner.call, "edit_card", card=card, version=1, title=f"T{n}") for n in range(6)))
    assert [each for each in results if not isinstance(each, CallError)] == [owner.call("show_card", card=card)]


def test_a_version_that_the_card_never_had_is_refused(owner, add):
    with refused(400, "version"):
        owner.call("edit_card", card=add("Old"), version=2, title="New")


def test_a_ticked_card_is_done_where_it_stands_until_reopened(owner, add):
    card = add("Call")
    for done in (True, False):
        shown = owner.call("edit_card", card=card, done=done)
        assert (shown["list"], shown["done"]) == ("To do", done)


@pytest.mark.parametrize("ticked", [False, True])
def test_a_card_in_a_done_list_cannot_be_reopened_there(owner, add, ticked):
    card = add("Call")
    owner.call("edit_card", card=card, done=ticked)
    owner.call("move_card", card=card, list_name="Done")
    with refused(409, "Done", "Move it"):
        owner.call("edit_card", card=card, done=False)


def test_an_archived_card_is_kept_and_returns_to_where_it_stood(owner, board, add):
    add("A")
    card = add("B")
    add("C")
    for _ in range(2):
        assert owner.call("archive_card", card=card)["archived"]
        assert columns(owner, board)["To do"] == ["A", "C"]
    with refused(409, "Restore it"):
        owner.call("move_card", card=card, list_name="Doing")
    for _ in range(2):
        assert not owner.call("restore_card", card=card)["archived"]
        assert columns(owner, board)["To do"] == ["A", "B", "C"]
