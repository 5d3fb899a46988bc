"""The queue, and what accounts do by mail, against a real SMTP server."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from otter_platform.accounts.mail import INVITATION
from otter_platform.api import Mail, send_mail
from otter_platform.builtin.mail import delivery
from otter_platform.builtin.mail.outbox import LIMITS
from otter_platform.model.errors import NotFound
from otter_platform.model.records import Caller
from otter_platform.storage.people import find_person
from otter_platform.storage.schema.accounts import outbox
from tests.accounts.browsers import by_password, invite, join, new_account, new_address, refusal, token_in, use_link
from tests.support.admin import make_admin
from tests.support.mailbox import link_in, mailbox, mailing_server, server_with_mail  # noqa: F401

pytestmark = pytest.mark.plugin("mail")


@pytest.fixture
def take(server, mailbox):  # noqa: F811
    return lambda address: mailbox.take(server, address)


@pytest.fixture
def refuse_mail(mailbox, monkeypatch):  # noqa: F811
    return lambda reply: monkeypatch.setattr(mailbox, "refusal", reply)


@pytest.fixture
def send(server, owner, board):
    """As a plugin does, in a write of the owner's."""

    def sending(address, then=lambda: None):
        with server.platform.database.read() as conn:
            caller = Caller(find_person(conn, owner.email))
        with server.platform.dispatcher.transaction(caller, writes=True) as ctx:
            queued = send_mail(ctx.on(ctx.txn.enter(board)), Mail(address, "News", "A secret"))
            then()
        return queued

    return sending


def stored(server, address):
    with server.platform.database.read() as conn:
        return conn.execute(select(outbox).where(outbox.c.recipient == address)).one()


def forgot(server, address):
    return server.client({"X-Forwarded-For": address}).http.post("/forgot-password", data={"email": address})


def test_mail_goes_once_with_its_transaction_and_its_text_is_not_kept(server, send, take):
    address = new_address()
    with pytest.raises(ZeroDivisionError):
        send(address, then=lambda: 1 / 0)
    assert send(address)
    with ThreadPoolExecutor() as pool:
        list(pool.map(server.run_background_work, ["mail.send"] * 4))
    assert [each.get_content().strip() for each in take(address)] == ["A secret"]
    assert (stored(server, address).body, stored(server, address).subject) == ("", "")


def test_failures_are_retried_but_not_for_ever(server, send, take, refuse_mail, time_travel, stranger):
    late, never, unknown = new_address(), new_address(), new_address()
    refuse_mail("451 Try later")
    send(late)
    assert take(late) == []
    assert "451 Try later" in make_admin(server, stranger).http.get("/admin/people").text
    refuse_mail(None)
    assert take(late) == []
    time_travel(seconds=31)
    assert len(take(late)) == 1

    refuse_mail("550 No")
    send(unknown)
    take(unknown)
    refuse_mail("451 Try later")
    send(never)
    for seconds in (0, *delivery.RETRY_SECONDS, 60):
        time_travel(seconds=seconds)
        take(never)
    rows = [stored(server, each) for each in (unknown, never)]
    assert [(row.attempts, row.send_at, row.body) for row in rows] == [(1, None, ""), (6, None, "")]


def test_no_mail_for_the_removed_the_deactivated_or_the_unverified(server, owner, member, viewer, board, send, take):
    assert [send(each.email) for each in (member, viewer)] == [True, True]
    owner.call("remove_member", board=board, email=member.email)
    make_admin(server, owner).call("edit_person", email=viewer.email, active=False)
    forgot(server, viewer.email)
    assert take(member.email) == take(viewer.email) == []
    assert not send(viewer.email)
    assert not send(join(server, invite(owner, board), new_address()).email)


def test_being_added_or_invited_is_mailed_with_a_way_in(server, owner, member, board, take):
    assert [link_in(each) for each in take(member.email)] == [f"{server.url}/boards/{board}"]
    added, invited, by_admin = new_address(), new_address(), new_address()
    owner.call("edit_board", board=board, title="Launch\r\nBcc: spy@otter.test")
    assert "/welcome/" not in str(owner.call("add_member", board=board, email=added))
    [mail] = take(added)
    assert (mail["Subject"], mail["Bcc"]) == (f'{owner.email} added you to "Launch Bcc: spy@otter.test"', None)
    assert use_link(server, token_in(link_in(mail))).call("show_board", board=board)["id"] == board

    link = owner.call("create_invitation", board=board, email=invited)
    assert (link["mailed"], [link_in(each) for each in take(invited)]) == (True, [link["url"]])
    link = make_admin(server, owner).call("invite_person", email=by_admin)
    assert (link["mailed"], [link_in(each) for each in take(by_admin)]) == (True, [link["url"]])


def test_one_person_can_cause_only_so_much_mail(owner, stranger, board, take, time_travel):
    def mailed(who, on, address):
        return who.call("create_invitation", board=on, email=address)["mailed"]

    address, other_board = new_address(), stranger.call("create_board", title="Other")["id"]
    assert [mailed(owner, board, address) for _ in range(11)] == [True] * 10 + [False]
    assert [mailed(owner, board, new_address()) for _ in range(41)] == [True] * 40 + [False]
    assert mailed(stranger, other_board, new_address())
    time_travel(seconds=LIMITS[INVITATION].period.total_seconds() + 1)
    assert mailed(owner, board, address)
    assert len(take(address)) == 1  # the others have gone stale


def test_verifying_takes_both_the_link_and_the_account(server, owner, stranger, board, take):
    bo = join(server, invite(owner, board), new_address())
    other_board = stranger.call("create_board", title="Other")["id"]
    stranger.call("add_member", board=other_board, email=bo.email)
    assert [link_in(each) for each in take(bo.email)] == [f"{server.url}/profile"]
    bo.call("send_verification")
    link = link_in(*take(bo.email))
    assert server.client().http.get(link).headers["location"].startswith("/sign-in?next=%2Fverify")
    assert refusal(stranger, "verify_address", token=token_in(link)).status == 404
    with pytest.raises(NotFound):
        use_link(server, token_in(link))
    assert refusal(bo, "show_board", board=other_board).status == 404
    assert bo.call("verify_address", token=token_in(link))["verified"]
    assert bo.call("show_board", board=other_board)["id"] == other_board


def test_a_forgotten_password_is_reset_without_telling_who_has_an_account(server, take, time_travel):
    bo, nobody = new_account(server), new_address()
    token = bo.connect()
    for _ in range(6):
        known, unknown = forgot(server, bo.email), forgot(server, nobody)
        assert known.text.replace(bo.email, "").split("Try")[0] == unknown.text.replace(nobody, "").split("Try")[0]
    assert (known.status_code, unknown.status_code, take(nobody)) == (429, 429, [])
    first, second, _third = (link_in(each) for each in take(bo.email))

    web = server.client().http
    assert "Also close my 1 connection" in web.get(first).text
    assert web.post(first, data={"password": "battery staple", "close_connections": "on"}).status_code == 303
    assert [refusal(each, "whoami").status for each in (bo, token)] == [401, 401]
    assert by_password(server, bo.email, "battery staple").call("whoami")["email"] == bo.email
    assert web.get(second).status_code == 404

    time_travel(hours=2)
    forgot(server, bo.email)
    link = link_in(*take(bo.email))
    time_travel(minutes=61)
    assert web.get(link).status_code == 404
