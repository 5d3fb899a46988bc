"""People who hold a sign-in cookie, made the ways that the pages make them."""

import pytest

from otter_platform.accounts import sign_in
from otter_platform.doors.requests import COOKIE
from otter_platform.model.ids import new_id
from otter_platform.testing import CallError

PASSWORD = "correct horse"


def new_address(name="bo"):
    return f"{name}@{new_id('x')[2:]}.test"


def browser(server, cookie, email=""):
    client = server.client({"Cookie": f"{COOKIE}={cookie}"}, email)
    client.cookie = cookie
    return client


def account_link(server, email):
    """The token of an admin's link for this address; with none, of the link that makes the first account."""
    with server.platform.database.write() as conn:
        return token_in(sign_in.new_account_link(conn, email))


def use_link(server, token, email="", password=PASSWORD):
    return browser(server, sign_in.use_account_link(server.platform, token, email=email, name="", password=password))


def new_account(server, email=None, password=PASSWORD):
    """A verified account, by an admin's link."""
    email = email or new_address()
    client = use_link(server, account_link(server, email), password=password)
    client.email = email
    return client


def invite(owner, board, **options):
    return token_in(owner.call("create_invitation", board=board, **options)["url"])


def join(server, invitation, email, password=PASSWORD, name=""):
    """An unverified account, by an invitation."""
    cookie, _board = sign_in.join(server.platform, invitation, email=email, name=name, password=password)
    return browser(server, cookie, email)


def by_password(server, email, password=PASSWORD, client=None):
    """With no `client`, from a network address that has not failed before."""
    return browser(server, sign_in.sign_in(server.platform, email, password, client or new_id("a")), email)


def token_in(url):
    return url.rpartition("/")[2]


def refusal(who, name, /, **arguments):
    with pytest.raises(CallError) as caught:
        who.call(name, **arguments)
    return caught.value
