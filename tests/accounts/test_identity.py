"""Typing an address, or redeeming your own invitation to it, does not make you that person."""

import pytest

from otter_platform.accounts.identity import Credentials, identify
from otter_platform.model.errors import Conflict, NotSignedIn
from tests.accounts.browsers import (
    account_link,
    by_password,
    invite,
    join,
    new_account,
    new_address,
    refusal,
    use_link,
)

TYPED = "the impostor's password"


@pytest.fixture
def address(owner, board):
    """Bo's, which an owner has added to a board before Bo has ever signed in."""
    email = new_address()
    owner.call("add_member", board=board, email=email, role="owner")
    return email


@pytest.fixture
def pose(server, stranger):
    """A stranger invites an address to a board of their own, and redeems the link under that address."""
    own_board = stranger.call("create_board", title="Decoy")["id"]
    return lambda email: join(server, invite(stranger, own_board, email=email, role="owner"), email, TYPED, "Not Bo")


@pytest.fixture(params=["proxy", "admin's link"])
def arrive(request, server):
    return server.person if request.param == "proxy" else lambda email: new_account(server, email)


def titles(who):
    return {board["title"] for board in who.call("my_boards")}


def test_being_added_by_address_counts_once_it_is_verified(owner, board, address, arrive):
    assert owner.call("list_members", board=board)[1] == {"email": address, "role": "owner", "waiting": True}
    assert titles(arrive(address)) == {"Launch"}
    assert owner.call("list_members", board=board)[1] == {"email": address, "role": "owner"}


def test_an_impostor_gets_nothing_that_was_meant_for_the_address(owner, board, address, add, pose):
    card = add("Layoffs", assignee=address)
    impostor = pose(address)
    owner.call("add_member", board=owner.call("create_board", title="Added later")["id"], email=address)
    for who in (impostor, impostor.connect()):
        assert titles(who) == {"Decoy"}
        assert refusal(who, "show_card", card=card).status == 404
        assert who.call("my_cards")["later"] == who.call("find_cards")["cards"] == []
    assert "Not Bo" not in str(owner.call("list_members", board=board))


def test_an_ordinary_link_to_the_board_does_not_give_the_seat_kept_for_an_address(server, owner, board, address, pose):
    token = invite(owner, board, role="viewer")
    with pytest.raises(Conflict, match="kept for"):
        join(server, token, address)
    assert refusal(pose(address), "accept_invitation", token=token).status == 409


def test_the_real_persons_arrival_ends_every_way_in_that_the_impostor_had(server, address, pose, arrive):
    impostor = pose(address)
    token, invitation = impostor.connect(), invite(impostor, "Decoy")
    bo = arrive(address)
    assert "Launch" in titles(bo)
    assert "name" not in bo.call("whoami")
    assert refusal(impostor, "whoami").status == refusal(token, "whoami").status == 401
    assert refusal(server.person(), "accept_invitation", token=invitation).status == 404
    with pytest.raises(NotSignedIn):
        by_password(server, address, TYPED)


def test_a_request_under_way_when_the_real_person_arrives_leaves_no_token(server, address, pose, arrive):
    let_in = identify(server.platform, Credentials(cookie=pose(address).cookie))
    bo = arrive(address)
    with pytest.raises(NotSignedIn):
        server.platform.dispatcher.call(let_in, "create_connection", {})
    assert bo.call("list_connections") == []


def test_nobody_can_pose_as_someone_who_has_arrived(server, address, pose, arrive):
    bo = arrive(address)
    with pytest.raises(Conflict, match="already has an account"):
        pose(address.upper())
    assert titles(bo) == {"Launch"}
    with pytest.raises(NotSignedIn):
        by_password(server, address, TYPED)


def test_an_admin_can_vouch_for_whoever_holds_an_account(start_server):
    server = start_server()
    admin = use_link(server, account_link(server, None), "ann@otter.test")
    for title in ("Invited", "Added"):
        admin.call("create_board", title=title)
    admin.call("add_member", board="Added", email="bo@otter.test")
    assert refusal(admin, "verify_person", email="bo@otter.test").status == 404
    bo = join(server, invite(admin, "Invited"), "bo@otter.test")
    assert refusal(bo, "verify_person", email=bo.email).status == 403
    assert titles(bo) == {"Invited"}
    admin.call("verify_person", email=bo.email)
    assert titles(bo) == {"Invited", "Added"}


def test_a_role_meant_for_an_address_does_not_go_to_a_member_who_only_typed_it(server, owner, board):
    email = new_address()
    join(server, invite(owner, board, role="viewer"), email, TYPED, "Not Bo")

    assert owner.request("add_member", board=board, email=email, role="owner").status_code == 409
    listed = owner.call("list_members", board=board)[-1]
    assert listed == {"email": email, "role": "viewer", "name": "Not Bo", "unverified": True}
