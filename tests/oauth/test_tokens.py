"""Codes and tokens: each is good once, for one client and one resource, and for a time."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from otter_platform.accounts.addresses import end_access
from otter_platform.accounts.oauth import grants
from otter_platform.storage.people import find_person
from otter_platform.storage.schema import access
from tests.oauth.flow import App, bearer, error_of

INVALID_GRANT = (400, "invalid_grant")


def test_a_code_needs_its_verifier_client_redirect_and_resource(helper, nobody, owner):
    code = helper.code(owner.http)
    assert error_of(helper.exchange(code, code_verifier="x" * 50)) == INVALID_GRANT
    assert error_of(helper.exchange(code, code_verifier="")) == (400, "invalid_request")
    assert error_of(helper.exchange(code, client_id=App(nobody).id)) == INVALID_GRANT
    assert error_of(helper.exchange(code, redirect_uri="https://other.test/")) == INVALID_GRANT
    assert error_of(helper.exchange(code, resource="https://other.test/mcp")) == (400, "invalid_target")
    assert error_of(helper.exchange(code, client_id="unknown")) == (401, "invalid_client")
    assert error_of(helper.exchange(code, grant_type="password")) == (400, "unsupported_grant_type")
    assert error_of(helper.exchange(code, grant_type='é"')) == (400, "unsupported_grant_type")
    assert error_of(nobody.post("/oauth/token", json={"code": code})) == (400, "invalid_request")
    assert error_of(helper.refresh({"refresh_token": code})) == INVALID_GRANT
    assert not helper.works({"access_token": code})
    assert helper.works(helper.exchange(code, redirect_uri="").json())


def test_a_reused_code_ends_the_grant(helper, owner):
    code = helper.code(owner.http)
    tokens = helper.exchange(code).json()
    # A code alone, such as one from a browser's history, cannot be used to cut the client off.
    assert error_of(helper.exchange(code, code_verifier="x" * 50)) == INVALID_GRANT
    assert helper.works(tokens)
    assert error_of(helper.exchange(code)) == INVALID_GRANT
    assert not helper.works(tokens)
    assert owner.call("list_connections") == []


def test_a_reused_refresh_token_ends_the_grant_and_no_other(helper, nobody, owner, no_grace):
    first, other = helper.connect(owner.http), helper.connect(owner.http)
    assert error_of(App(nobody).refresh(first)) == INVALID_GRANT
    third = helper.refresh(helper.refresh(first).json()).json()
    assert helper.works(first)
    assert helper.works(third)
    assert not helper.works({"access_token": third["refresh_token"]})

    assert error_of(helper.refresh(first)) == INVALID_GRANT
    assert error_of(helper.refresh(third)) == INVALID_GRANT
    assert [helper.works(each) for each in (first, third, other)] == [False, False, True]


@pytest.fixture
def no_grace(server, monkeypatch):
    monkeypatch.setattr(server.platform.settings, "refresh_grace_seconds", 0)


def at_once(send):
    """The replies to six requests that have all passed their checks before any spends its secret."""
    exchange, all_checked = grants.exchange, threading.Barrier(6, timeout=30)

    def together(*arguments):
        all_checked.wait()
        return exchange(*arguments)

    with pytest.MonkeyPatch.context() as patch, ThreadPoolExecutor(6) as pool:
        patch.setattr(grants, "exchange", together)
        return list(pool.map(lambda _: send(), range(6)))


def test_with_no_grace_period_one_of_several_requests_at_once_gets_tokens(helper, owner, no_grace):
    code, tokens = helper.code(owner.http), helper.connect(owner.http)
    for send in (lambda: helper.exchange(code), lambda: helper.refresh(tokens)):
        assert sorted(map(error_of, at_once(send))) == [(200, None), *[INVALID_GRANT] * 5]
    assert owner.call("list_connections") == []


def test_refreshes_at_once_all_get_the_same_next_token(helper, owner):
    first = helper.connect(owner.http)
    replies = [each.raise_for_status().json() for each in at_once(lambda: helper.refresh(first))]
    assert len({each["refresh_token"] for each in replies}) == 1
    assert all(map(helper.works, replies))
    assert helper.refresh(replies[0]).status_code == 200


def test_for_an_hour_a_spent_refresh_token_gets_the_latest_and_then_it_ends_the_grant(helper, owner, time_travel):
    code, first = helper.code(owner.http), helper.connect(owner.http)
    helper.exchange(code).raise_for_status()
    assert error_of(helper.exchange(code)) == INVALID_GRANT  # a code has no grace

    second = helper.refresh(first).json()
    time_travel(minutes=8)
    third = helper.refresh(second).json()
    time_travel(minutes=50)
    late = helper.refresh(first).json()
    assert (late["refresh_token"], helper.works(late)) == (third["refresh_token"], True)
    time_travel(minutes=3)
    assert helper.refresh(second).status_code == 200
    assert error_of(helper.refresh(first)) == INVALID_GRANT
    assert owner.call("list_connections") == []


def test_a_token_is_refused_at_another_resource(server, helper, nobody, owner, monkeypatch):
    tokens = helper.connect(owner.http)
    assert error_of(helper.refresh(tokens, resource="https://other.test/mcp")) == (400, "invalid_target")
    for path in ("/api/me", "/connections", "/live"):
        assert nobody.get(path, headers=bearer(tokens)).status_code == 401
    assert helper.works(tokens)
    # A copy of the database, served under another name.
    monkeypatch.setattr(server.platform.settings, "base_url", "https://staging.test")
    assert not helper.works(tokens)
    assert error_of(helper.refresh(tokens)) == INVALID_GRANT


def test_revoking_either_token_closes_the_connection(helper, nobody, owner):
    for kind in ("access_token", "refresh_token"):
        tokens = helper.connect(owner.http)
        assert error_of(App(nobody).post("/oauth/revoke", token=tokens[kind])) == INVALID_GRANT
        assert helper.works(tokens)
        for _ in range(2):
            assert helper.post("/oauth/revoke", token=tokens[kind]).status_code == 200
        assert not helper.works(tokens)
        assert owner.call("list_connections") == []


def test_ending_a_persons_access_voids_their_codes_too(server, helper, owner):
    code, tokens = helper.code(owner.http), helper.connect(owner.http)
    with server.platform.database.write() as conn:
        end_access(conn, find_person(conn, owner.email).id)
    assert error_of(helper.exchange(code)) == error_of(helper.refresh(tokens)) == INVALID_GRANT


def test_refreshing_does_not_keep_an_idle_connection_alive(helper, owner, time_travel):
    tokens = helper.connect(owner.http, {"idle_minutes": "60"})
    time_travel(minutes=40)
    tokens = helper.refresh(tokens).json()
    time_travel(minutes=40)
    assert not helper.works(tokens)
    assert error_of(helper.refresh(tokens)) == INVALID_GRANT


def test_everything_expires_and_is_swept_and_no_secret_is_stored(server, helper, nobody, owner, time_travel):
    def stored():
        grants.sweep_oauth(server.platform)
        tables = (access.oauth_clients, access.oauth_grants, access.oauth_access_tokens)
        with server.platform.database.read() as conn:
            return str([conn.execute(select(table)).all() for table in tables])

    unused, code = App(nobody, token_endpoint_auth_method="client_secret_post"), helper.code(owner.http)
    tokens = helper.connect(owner.http)
    secrets = [code, tokens["access_token"], *tokens["refresh_token"].split("."), unused.registration["client_secret"]]
    assert not any(each in stored() for each in secrets)
    time_travel(minutes=6)
    assert error_of(helper.exchange(code)) == INVALID_GRANT
    assert unused.id in stored()
    (connection,) = owner.call("list_connections")
    time_travel(minutes=55)
    assert not helper.works(tokens)
    time_travel(days=89)
    assert stored().count(connection["id"]) == 1
    assert unused.id not in stored()
    tokens = helper.refresh(tokens).json()
    assert helper.works(tokens)
    time_travel(days=91)
    assert error_of(helper.refresh(tokens)) == INVALID_GRANT
    assert helper.id in stored()
    assert owner.call("list_connections") == []
    time_travel(days=200)
    assert helper.id not in stored()
