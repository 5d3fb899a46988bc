from functools import partial

import pytest

from otter_platform.testing import CallError
from tests.boards.helpers import actions, at_once, feed, refused


def roles(client, board):
    return {each["email"]: each["role"] for each in client.call("list_members", board=board)}


def test_someone_who_has_never_signed_in_is_listed_at_once_and_finds_the_board_later(server, owner, board):
    email = f"new-{owner.email}"
    owner.call("add_member", board=board, email=email.upper())
    assert roles(owner, board) == {owner.email: "owner", email: "member"}
    assert [each["id"] for each in server.person(email).call("my_boards")] == [board]


def test_each_role_is_told_what_it_lacks(member, viewer, board):
    with refused(403, "viewers"):
        viewer.call("add_card", board=board, title="No")
    for client in (member, viewer):
        with refused(403, "owner"):
            client.call("add_member", board=board, email=client.email, role="owner")
    with refused(403, "owner"):
        member.call("remove_member", board=board, email=viewer.email)


def test_a_new_role_counts_at_once(owner, viewer, board):
    owner.call("change_role", board=board, email=viewer.email, role="member")
    assert viewer.call("add_card", board=board, title="Yes")["number"] == 1


def test_adding_someone_again_changes_their_role_only_if_one_is_given(owner, viewer, board):
    assert owner.call("add_member", board=board, email=viewer.email)["role"] == "viewer"
    assert owner.call("add_member", board=board, email=viewer.email, role="owner")["role"] == "owner"


@pytest.mark.parametrize(
    ("name", "arguments"),
    [("remove_member", {}), ("change_role", {"role": "member"}), ("add_member", {"role": "viewer"})],
)
def test_the_last_owner_cannot_step_down(owner, member, board, name, arguments):
    owner.call("add_member", board=board, email=f"absent-{owner.email}", role="owner")
    with refused(409, "at least one owner"):
        owner.call(name, board=board, email=owner.email, **arguments)
    owner.call("change_role", board=board, email=member.email, role="owner")
    owner.call(name, board=board, email=owner.email, **arguments)
    assert roles(member, board).get(owner.email) == arguments.get("role")


def test_two_owners_leaving_at_once_leave_one(owner, member, board):
    owner.call("change_role", board=board, email=member.email, role="owner")
    results = at_once(*(partial(each.call, "remove_member", board=board, email="me") for each in (owner, member)))
    assert [each.status for each in results if isinstance(each, CallError)] == [409]


def test_anyone_can_leave(owner, viewer, board):
    viewer.call("remove_member", board=board, email="me")
    assert viewer.call("my_boards") == []
    assert feed(owner, board)[-1] == "left the board"


def test_removal_ends_access_and_clears_assignments_with_history(owner, member, board, add):
    shared, archived = add("Shared", assignees=[member.email, "me"]), add("Old", assignee=member.email)
    owner.call("archive_card", card=archived)
    member.call("add_card", board=member.call("create_board", title="Own")["id"], title="Mine", assignee="me")
    owner.call("remove_member", board=board, email=member.email)
    assert [owner.call("show_card", card=card)["assignees"] for card in (shared, archived)] == [[owner.email], []]
    assert actions(owner, shared)[-1] == actions(owner, archived)[-1] == f"unassigned {member.email}"
    assert [card["title"] for card in member.call("my_cards")["later"]] == ["Mine"]
    with refused(404, "no such card"):
        member.call("show_card", card=shared)
    with refused(404, "no such member"):
        add("New", assignee=member.email)
