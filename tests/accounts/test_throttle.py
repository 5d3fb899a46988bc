"""Slowing repeated failures to sign in."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from otter_platform.accounts.sign_in import sign_in
from otter_platform.model.errors import OtterError
from otter_platform.model.ids import new_id
from tests.accounts.browsers import PASSWORD, new_account, new_address


@pytest.fixture
def attempt(server, time_travel):
    """Gives 200, 401, or minus the seconds to wait. The clock stands still."""
    time_travel(seconds=0)
    here = new_id("a")

    def try_to_sign_in(email, password="wrong", client=here):
        try:
            sign_in(server.platform, email, password, client)
        except OtterError as error:
            return -error.details["retry_after"] if error.status == 429 else error.status
        return 200

    return try_to_sign_in


@pytest.fixture
def email(server):
    return new_account(server).email


def test_after_five_failures_even_the_right_password_waits(attempt, email, time_travel):
    assert [attempt(email) for _ in range(6)] == [401] * 5 + [-5]
    assert attempt(email, PASSWORD) == -5
    time_travel(seconds=5)
    assert attempt(email, PASSWORD) == 200
    assert [attempt(email) for _ in range(5)] == [401] * 5


def test_the_wait_doubles_up_to_15_minutes(attempt, email, time_travel):
    waits = []
    while len(waits) < 10:
        if (outcome := attempt(email)) < 0:
            waits.append(-outcome)
            time_travel(seconds=-outcome)
    assert waits == [5, 10, 20, 40, 80, 160, 320, 640, 900, 900]


def test_a_strangers_few_guesses_do_not_lock_the_owner_out(attempt, email):
    assert [attempt(email) for _ in range(6)][-1] < 0
    assert attempt(email, PASSWORD, client=new_id("a")) == 200


def test_guesses_at_one_account_from_many_places_are_slowed(attempt, email):
    assert [attempt(email, client=new_id("a")) for _ in range(51)] == [401] * 50 + [-5]


def test_guesses_at_many_accounts_are_slowed_and_signing_in_does_not_wipe_them(attempt, email):
    assert {attempt(new_address()) for _ in range(49)} == {401}
    assert attempt(email, PASSWORD) == 200
    assert [attempt(new_address()) for _ in range(2)] == [401, -5]


def test_an_offices_typing_errors_are_forgiven_overnight(attempt, email, time_travel):
    for _day in range(3):
        assert {attempt(new_address()) for _ in range(20)} == {401}
        assert attempt(email, PASSWORD) == 200
        time_travel(hours=12)


def test_guesses_sent_at_once_are_all_counted(attempt, email):
    with ThreadPoolExecutor(12) as pool:
        assert sorted(pool.map(attempt, [email] * 12)) == [-5] * 7 + [401] * 5


@pytest.mark.parametrize("spelling", ["2001:db8:7::{}", "[2001:db8:8::1]:400{}", "192.0.2.7:400{}"])
def test_another_port_or_address_in_one_ipv6_network_is_no_new_allowance(server, time_travel, spelling):
    time_travel(seconds=0)
    http, form = server.client().http, {"email": new_address(), "password": "wrong"}
    replies = [http.post("/sign-in", data=form, headers={"X-Forwarded-For": spelling.format(n)}) for n in range(6)]
    assert [each.status_code for each in replies] == [401] * 5 + [429]
