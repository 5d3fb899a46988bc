"""The two ways in that need no secret, and when each is believed."""

import pytest

from otter_platform.doors.requests import COOKIE, admit
from otter_platform.settings import Settings
from otter_platform.testing import Server
from otter_platform.testing.clients import PROXY_HEADER
from tests.accounts.browsers import new_account

DEV = "dev@otter.test"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), dev_user=DEV) as running:
        yield running


def who(server, headers):
    """The caller's address, or the status that refused them."""
    response = server.client().http.get("/api/me", headers=headers)
    return response.json()["email"] if response.is_success else response.status_code


def visit(peer, headers, **settings):
    raw = [(name.lower().encode(), value.encode()) for name, value in ({"Host": "localhost"} | headers).items()]
    return admit(Settings(**settings), {"method": "GET", "path": "/", "client": (peer, 1), "headers": raw})


def test_a_request_with_no_credentials_is_the_dev_user(server):
    assert who(server, {}) == who(server, {"Cookie": "another_app=1"}) == DEV


@pytest.mark.parametrize(
    "headers",
    [
        {"Authorization": "Bearer wrong"},
        {"Authorization": "Bearer"},
        {"Authorization": ""},
        {"Authorization": "Basic YTpi"},
        {"Cookie": f"{COOKIE}=wrong"},
        {PROXY_HEADER: ""},
        {PROXY_HEADER: "nobody"},
        {PROXY_HEADER: '{"sub": "1"}'},
        {PROXY_HEADER: '{"email": ["a@otter.test"]}'},
        {PROXY_HEADER: '{"email": "\\ud800@otter.test"}'},
        {PROXY_HEADER: "ann@otter.test", "Authorization": "Bearer wrong"},
        [(PROXY_HEADER, "ann@otter.test"), (PROXY_HEADER, "bo@otter.test")],
    ],
    ids=str,
)
def test_bad_credentials_never_fall_back(server, headers):
    assert who(server, headers) == 401


@pytest.mark.parametrize("name", ["Forwarded", "X-Forwarded-For", "X-Forwarded-Proto", "X-Real-IP", "Via"])
def test_a_forwarded_request_is_never_the_dev_user(server, name):
    assert who(server, {name: "127.0.0.1"}) == 401


def test_the_dev_user_needs_loopback_at_both_ends(server):
    assert who(server, {"Host": "192.0.2.1"}) == 401
    assert not visit("192.0.2.1", {}).credentials.is_local


@pytest.mark.parametrize("claim", ["Zoë@Otter.test", '{"email": "zoë@otter.test", "sub": "7"}'])
def test_the_proxy_names_a_person_by_address_or_by_json(server, claim):
    assert who(server, {PROXY_HEADER: claim.encode(), "X-Forwarded-For": "192.0.2.1"}) == "zoë@otter.test"


def test_a_token_wins_over_the_proxys_header(server, owner):
    assert who(server, owner.connect().headers | {PROXY_HEADER: "bo@otter.test"}) == owner.email


def test_basic_credentials_meant_for_a_proxy_are_passed_over(server, owner):
    for person in (owner, new_account(server)):
        assert who(server, person.headers | {"Authorization": "Basic YTpi"}) == person.email


@pytest.mark.parametrize("settings", [{"proxy_header": None}, {"trusted_proxies": "192.0.2.1", "dev_user": DEV}])
def test_the_header_is_believed_only_when_set_and_from_a_trusted_proxy(tmp_path, settings):
    with Server(tmp_path, **settings) as server:
        assert who(server, {PROXY_HEADER: "ann@otter.test"}) == 401
        assert who(server, {PROXY_HEADER: "ann@otter.test", "X-Forwarded-For": "192.0.2.1"}) == 401


def test_only_a_trusted_proxy_says_where_a_request_came_from():
    headers = {"X-Forwarded-For": "203.0.113.9, 198.51.100.7"}
    assert visit("192.0.2.1", headers, trusted_proxies="192.0.2.1").client == "198.51.100.7"
    assert visit("192.0.2.2", headers, trusted_proxies="192.0.2.1").client == "192.0.2.2"
