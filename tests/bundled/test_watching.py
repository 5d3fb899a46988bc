"""Watching a card, mentions in a description, and notifications that stop being true."""

import pytest

from tests.boards.helpers import found

pytestmark = [pytest.mark.plugin("notifications", "comments", "blockers"), pytest.mark.storage]


def inbox(client):
    return [(each["kind"], each["text"]) for each in client.call("my_notifications")["notifications"]]


def kinds(client):
    return sorted(kind for kind, _ in inbox(client))


def test_a_viewer_watches_a_card_and_hears_of_its_comments_and_changes(owner, viewer, board, add):
    card, _ = add("Watched"), add("Other")
    assert viewer.call("watch_card", card=card) == {"watchers": [viewer.email], "watching": True}
    assert (found(viewer, board, "is:watched"), found(owner, board, "is:watched")) == (["Watched"], [])
    owner.call("move_card", card=card, after="Other")
    assert inbox(viewer) == []
    owner.call("move_card", card=card, list_name="Doing")
    [(_, text)] = inbox(viewer)
    assert text.endswith(" moved from To do to Doing")
    owner.call("edit_card", card=card, due_date="2027-03-12")
    owner.call("add_comment", card=card, text="Nearly")
    assert kinds(viewer) == ["card_changed", "commented"]
    assert dict(inbox(viewer))["card_changed"].startswith("2 changes. The latest: ")

    viewer.call("mark_notifications_read")
    viewer.call("watch_card", card=card, watching=False)
    owner.call("edit_card", card=card, title="Renamed")
    assert viewer.call("my_notifications")["unread"] == 0


def test_a_watcher_hears_that_the_card_was_archived(owner, member, card):
    member.call("watch_card", card=card)
    owner.call("archive_card", card=card)
    assert inbox(member)[0][1].endswith("archived the card")


def test_nobody_hears_of_their_own_changes_or_after_leaving(owner, member, board, card):
    for each in (owner, member):
        each.call("watch_card", card=card)
    owner.call("remove_member", board=board, email=member.email)
    owner.call("edit_card", card=card, title="Renamed")
    assert (inbox(owner), inbox(member), owner.call("list_watchers", card=card)["watchers"]) == ([], [], [owner.email])


def test_a_mention_in_a_description_notifies_once(owner, member, viewer, add):
    card = add("A", description=f"@{member.email}, not `@{viewer.email}`")
    assert (kinds(member), kinds(viewer)) == (["mentioned"], [])
    member.call("mark_notifications_read")
    owner.call("edit_card", card=card, description=f"Please, @{member.email} and @{viewer.email}")
    owner.call("edit_card", card=card, title="B")
    assert (member.call("my_notifications")["unread"], kinds(viewer)) == (0, ["mentioned"])
    owner.call("edit_card", card=card, description="Nobody")
    assert kinds(viewer) == []


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("move_card", {"card": "First", "list_name": "To do"}),
        ("edit_list", {"list_name": "Done", "done": False}),
        ("add_blocker", {"card": "Mine", "blocked_by": "Another"}),
        ("add_blocker_reason", {"card": "Mine", "reason": "Legal"}),
        ("undo", {"last_call": True}),
    ],
)
def test_unblocked_is_taken_back_when_the_card_is_blocked_again(owner, member, board, add, name, arguments):
    card, _ = add("Mine"), add("Another")
    member.call("edit_card", card=card, assignee="me")
    owner.call("add_blocker", card=card, blocked_by=add("First"))
    owner.call("move_card", board=board, card="First", list_name="Done")
    assert kinds(member) == ["unblocked"]
    owner.call(name, board=board, **arguments)
    assert kinds(member) == []
