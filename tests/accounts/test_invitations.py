"""An invitation link grants one board, once, in the role that it was made with."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from otter_platform.model.errors import BadInput, Conflict, NotFound
from tests.accounts.browsers import by_password, invite, join, new_account, new_address, refusal


def roles(who):
    return {board["title"]: board["role"] for board in who.call("my_boards")}


@pytest.mark.parametrize("role", ["viewer", "member", "owner"])
def test_it_makes_an_account_with_that_role_on_that_board_alone(server, owner, board, role):
    owner.call("create_board", title="Private")
    bo = join(server, invite(owner, board, role=role), new_address())
    assert roles(bo) == roles(by_password(server, bo.email)) == {"Launch": role}


def test_it_works_once(server, owner, board, stranger):
    token = invite(owner, board)
    assert stranger.call("accept_invitation", token=token)["board_id"] == board
    assert refusal(server.person(), "accept_invitation", token=token).status == 404
    with pytest.raises(NotFound):
        join(server, token, new_address())
    assert owner.call("list_invitations", board=board) == []


def test_of_several_who_redeem_it_at_once_one_gets_in(server, owner, board):
    token, people = invite(owner, board), [server.person() for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        statuses = pool.map(lambda who: who.request("accept_invitation", token=token).status_code, people)
    assert sorted(statuses) == [200] + [404] * 5


def test_it_lasts_seven_days(server, owner, board, stranger, time_travel):
    early, late = invite(owner, board), invite(owner, board)
    time_travel(days=6)
    assert stranger.call("accept_invitation", token=early)["board_id"] == board
    time_travel(days=2)
    with pytest.raises(NotFound):
        join(server, late, new_address())


def test_it_can_be_revoked(owner, board, stranger):
    token = invite(owner, board)
    (listed,) = owner.call("list_invitations", board=board)
    assert "url" not in listed
    owner.call("revoke_invitation", board=board, id=listed["id"])
    assert refusal(stranger, "accept_invitation", token=token).status == 404


@pytest.mark.parametrize(("change", "arguments"), [("change_role", {"role": "member"}), ("remove_member", {})])
def test_it_ends_when_its_maker_stops_being_an_owner(owner, board, member, stranger, change, arguments):
    owner.call("change_role", board=board, email=member.email, role="owner")
    token = invite(member, board, role="owner")
    owner.call(change, board=board, email=member.email, **arguments)
    for who in (member, stranger):
        assert refusal(who, "accept_invitation", token=token).status == 404


def test_someone_whom_it_gives_nothing_leaves_it_unused(owner, board, member, stranger):
    token = invite(owner, board, role="viewer")
    for who in (member, stranger):
        who.call("accept_invitation", token=token)
    assert (roles(member), roles(stranger)) == ({"Launch": "member"}, {"Launch": "viewer"})


def test_a_link_with_a_higher_role_promotes_someone_on_the_board_and_is_used_up(owner, board, viewer, stranger):
    token = invite(owner, board, role="member")
    viewer.call("accept_invitation", token=token)
    assert roles(viewer) == {"Launch": "member"}
    assert stranger.request("accept_invitation", token=token).status_code == 404


def test_a_failed_attempt_leaves_the_link_and_the_board_as_they_were(server, owner, board, stranger):
    token = invite(owner, board)
    with pytest.raises(BadInput):
        join(server, token, new_address(), password="short")
    for taken in (owner, stranger, new_account(server)):
        with pytest.raises(Conflict, match="already has an account"):
            join(server, token, taken.email)
    assert len(owner.call("list_members", board=board)) == 1
    assert roles(join(server, token, new_address())) == {"Launch": "member"}


def test_a_link_made_for_a_waiting_member_hands_over_their_seat(server, owner, board, add):
    email = new_address()
    owner.call("add_member", board=board, email=email)
    add("Waiting for Bo", assignee=email)
    bo = join(server, invite(owner, board, email=email), email)
    assert [card["title"] for card in bo.call("my_cards")["later"]] == ["Waiting for Bo"]
