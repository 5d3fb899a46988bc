"""Promoting and deactivating people, and boards that are left without an owner."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from otter_platform.builtin.demo.people import sample_person
from otter_platform.model.errors import NotFound, NotSignedIn
from otter_platform.testing.clients import PROXY_HEADER
from tests.accounts.browsers import (
    account_link,
    by_password,
    invite,
    join,
    new_account,
    new_address,
    refusal,
    token_in,
    use_link,
)
from tests.support.admin import make_admin


@pytest.fixture
def admin(server):
    return make_admin(server, server.person("ada"))


def test_deactivation_shuts_every_door_at_once(server, admin, stranger):
    bo = new_account(server)
    board = bo.call("create_board", title="Launch")["id"]
    token, proxied = bo.connect(), server.client({PROXY_HEADER: bo.email})
    link, invitation = account_link(server, bo.email), invite(bo, board)
    assert not admin.call("edit_person", email=bo.email, active=False)["active"]

    for door in (bo, token, proxied):
        assert refusal(door, "whoami").status == 401
        assert door.http.post("/mcp", json={}).status_code == 401
        assert door.http.get("/live").status_code == 401
    with pytest.raises(NotSignedIn, match="deactivated"):
        by_password(server, bo.email)
    with pytest.raises(NotFound):
        use_link(server, link)
    assert refusal(stranger, "accept_invitation", token=invitation).status == 404
    for operation in ("create_password_link", "invite_person"):
        assert refusal(admin, operation, email=bo.email).status == 409

    admin.call("edit_person", email=bo.email, active=True)
    assert [each["id"] for each in by_password(server, bo.email).call("my_boards")] == [board]
    assert [refusal(door, "whoami").status for door in (bo, token)] == [401, 401]


@pytest.mark.parametrize("change", ["admin", "active"])
def test_the_links_that_an_admin_made_end_with_their_power(server, admin, owner, change):
    leaving = make_admin(server, server.person("lee"))
    theirs = [leaving.call("create_password_link", email=owner.email)]
    theirs += [leaving.call("invite_person", email=new_address())]
    anothers = admin.call("invite_person", email=new_address())
    admin.call("edit_person", email=leaving.email, **{change: False})
    assert [server.client().http.get(each["url"]).status_code for each in (*theirs, anothers)] == [404, 404, 200]


def test_a_server_keeps_one_active_admin(start_server):
    server = start_server()
    ada, bo = make_admin(server, server.person("ada")), server.person("bo")
    ada.call("edit_person", email=bo.email, admin=True, active=False)
    for change in ({"admin": False}, {"active": False}):
        assert "at least one admin" in refusal(ada, "edit_person", email=ada.email, **change).message
    ada.call("edit_person", email=bo.email, active=True)
    with ThreadPoolExecutor() as pool:
        replies = pool.map(lambda each: each.request("edit_person", email=each.email, admin=False), (ada, bo))
        assert sorted(reply.status_code for reply in replies) == [200, 409]


def test_only_a_verified_account_becomes_an_admin(server, admin, owner, board):
    typed = join(server, invite(owner, board), new_address())
    assert refusal(admin, "edit_person", email=typed.email, admin=True).status == 409
    assert refusal(admin, "edit_person", email=new_address(), admin=True).status == 404
    assert refusal(admin, "invite_person", email="old@imported.invalid").status == 400


def test_an_admins_invitation_makes_an_account_and_never_resets_one(server, admin):
    email, other = new_address(), new_address()
    invited = admin.call("invite_person", email=email)
    assert not invited["mailed"]
    assert use_link(server, token_in(invited["url"])).call("show_profile")["verified"]
    assert refusal(admin, "invite_person", email=email).status == 409

    link = token_in(admin.call("invite_person", email=other)["url"])
    server.person(other)
    with pytest.raises(NotFound, match="has an account"):
        use_link(server, link)


def test_a_board_gets_a_new_owner_only_when_it_has_no_active_one(admin, owner, member, board):
    def ownerless():
        return [each for each in admin.call("list_ownerless_boards") if each["id"] == board]

    waiting = new_address()
    owner.call("add_member", board=board, email=waiting, role="owner")
    assert ownerless() == []
    assert refusal(admin, "appoint_owner", id=board, email=admin.email).status == 404

    admin.call("edit_person", email=owner.email, active=False)
    seats = member.call("list_members", board=board)
    assert [each["email"] for each in seats if each.get("deactivated")] == [owner.email]
    assert member.http.get(f"/boards/{board}/settings").text.count(">Deactivated<") == 1
    assert [each["members"] for each in ownerless()] == [[member.email]]
    for unfit in (owner.email, waiting, new_address()):
        assert refusal(admin, "appoint_owner", id=board, email=unfit).status == 409
    admin.call("appoint_owner", id=board, email=member.email)
    assert f"made {member.email} an owner, as an admin" in member.http.get(f"/boards/{board}/activity").text
    assert refusal(admin, "appoint_owner", id=board, email=admin.email).status == 404
    assert refusal(admin, "show_board", board=board).status == 404
    # The deactivated owner cannot take over, so the new one may not leave the board to them.
    assert refusal(member, "remove_member", board=board, email="me").status == 409

    admin.call("edit_person", email=member.email, active=False)
    admin.call("appoint_owner", id=board, email=admin.email)
    assert admin.call("remove_member", board=board, email=owner.email)["removed"]


def test_a_sample_person_does_not_count_as_an_owner(server, admin, owner, member, board):
    sample = sample_person(server.platform, "owner@sample.invalid", "Sample Owner").person.email
    owner.call("add_member", board=board, email=sample, role="owner")
    admin.call("edit_person", email=owner.email, active=False)
    assert [each["members"] for each in admin.call("list_ownerless_boards") if each["id"] == board] == [[member.email]]
    assert refusal(admin, "appoint_owner", id=board, email=sample).status == 409
    assert admin.call("appoint_owner", id=board, email=member.email)["owner"] == member.email
