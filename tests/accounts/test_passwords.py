"""Signing in and out with a password."""

import pytest
from sqlalchemy import select

from otter_platform.accounts.sign_in import sign_out
from otter_platform.model.errors import BadInput, NotSignedIn
from otter_platform.storage.schema import metadata
from tests.accounts.browsers import PASSWORD, account_link, by_password, invite, new_account, new_address, refusal


def test_the_address_is_matched_without_regard_to_case(server):
    bo = new_account(server)
    assert by_password(server, f" {bo.email.upper()} ").call("whoami")["email"] == bo.email


def test_a_failure_does_not_tell_who_has_an_account(server, owner):
    attempts = [(new_account(server).email, "wrong"), (new_address(), PASSWORD), (owner.email, "")]
    attempts.append((owner.email, "there is no such account"))  # what a missing password is compared with
    messages = set()
    for email, password in attempts:
        with pytest.raises(NotSignedIn) as caught:
            by_password(server, email, password)
        messages.add(caught.value.message)
    assert len(messages) == 1


@pytest.mark.parametrize("password", ["short", "x" * 1001], ids=["short", "long"])
def test_a_password_has_a_sensible_length(server, password):
    with pytest.raises(BadInput, match="password"):
        new_account(server, password=password)


def test_a_letter_matches_however_the_keyboard_composed_it(server):
    bo = new_account(server, password="caf\u00e9 au lait")
    assert by_password(server, bo.email, "cafe\u0301 au lait").call("whoami")["email"] == bo.email


@pytest.mark.parametrize("email", ["bo", "", "bo\0@otter.test", "bo\ud800@otter.test"], ids=range(4))
def test_what_is_no_address_is_bad_input(server, email):
    with pytest.raises(BadInput, match="email"):
        by_password(server, email)


def test_signing_out_ends_that_browser_alone(server):
    laptop = new_account(server)
    phone = by_password(server, laptop.email)
    sign_out(server.platform, laptop.cookie)
    assert refusal(laptop, "whoami").status == 401
    assert phone.call("whoami")["email"] == laptop.email


def test_a_sign_in_lasts_30_days(server, time_travel):
    bo = new_account(server)
    time_travel(days=29)
    assert bo.call("my_boards") == []
    time_travel(days=2)
    assert refusal(bo, "my_boards").status == 401


def test_no_secret_is_stored_as_it_is(server):
    bo = new_account(server)
    board = bo.call("create_board", title="Launch")["id"]
    # A reply to a keyed call is normally kept, for its repeats.
    token = bo.http.post("/api/connections", headers={"Idempotency-Key": "key"}).json()["token"]
    secrets = [PASSWORD, bo.cookie, token, invite(bo, board), account_link(server, bo.email)]
    with server.platform.database.read() as conn:
        stored = str([[tuple(row) for row in conn.execute(select(table))] for table in metadata.tables.values()])
    assert bo.email in stored
    assert "$argon2id$" in stored
    assert [secret for secret in secrets if secret in stored] == []
