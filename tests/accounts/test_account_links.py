"""The link that makes the first account, and an admin's link that sets a password."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from otter_platform.model.errors import BadInput, NotFound, NotSignedIn
from tests.accounts.browsers import account_link, by_password, new_account, new_address, refusal, token_in, use_link


def test_the_first_account_is_made_once_and_is_the_admin(start_server):
    server = start_server()
    printed, printed_earlier = account_link(server, None), account_link(server, None)
    with pytest.raises(BadInput):
        use_link(server, printed, "ann@otter.test", password="short")
    ann = use_link(server, printed, "ann@otter.test")
    for token in (printed, printed_earlier, account_link(server, None)):
        with pytest.raises(NotFound):
            use_link(server, token, "eve@otter.test")
    people = ann.call("list_people")
    assert [(each["email"], each["admin"], each["verified"]) for each in people] == [("ann@otter.test", True, True)]


def test_of_several_who_race_to_be_first_one_wins(start_server):
    server = start_server()

    def race(token):
        with suppress(NotFound):
            return use_link(server, token, new_address())

    with ThreadPoolExecutor(6) as pool:
        (winner,) = filter(None, pool.map(race, [account_link(server, None) for _ in range(3)] * 2))
    assert len(winner.call("list_people")) == 1


def test_only_an_admin_in_the_browser_makes_a_link(start_server):
    server = start_server()
    ann = use_link(server, account_link(server, None), "ann@otter.test")
    link = ann.call("create_password_link", email="bo@otter.test")
    bo = use_link(server, token_in(link["url"]), email="ann@otter.test")
    me = bo.call("whoami")
    assert (me["email"], me.get("admin")) == ("bo@otter.test", None)
    for who in (bo, ann.connect(unattended=True)):
        assert refusal(who, "create_password_link", email="ann@otter.test").status == 403


def test_a_reset_ends_the_old_password_and_its_browsers_and_keeps_the_rest(server):
    old = new_account(server)
    script = old.connect()
    old.call("create_board", title="Launch")
    new_account(server, old.email, "a new password")
    assert refusal(old, "whoami").status == 401
    with pytest.raises(NotSignedIn):
        by_password(server, old.email)
    boards = by_password(server, old.email, "a new password").call("my_boards")
    assert [board["title"] for board in boards] == ["Launch"]
    assert script.call("my_boards") == boards


def test_a_link_ends_when_it_is_used_replaced_or_a_day_old(server, time_travel):
    email = new_address()
    replaced, used = account_link(server, email), account_link(server, email)
    with pytest.raises(NotFound):
        use_link(server, replaced)
    assert use_link(server, used).call("whoami")["email"] == email
    with pytest.raises(NotFound):
        use_link(server, used)
    late = account_link(server, email)
    time_travel(days=1, seconds=1)
    with pytest.raises(NotFound):
        use_link(server, late)
