"""Single sign-on, against a small provider on loopback."""

from html import unescape
from urllib.parse import urlencode

import httpx
import pytest
from joserfc.jwk import ECKey
from pydantic import SecretStr, ValidationError

from otter_platform.doors.requests import COOKIE
from otter_platform.testing import Server
from otter_plugins.oidc.settings import OidcSettings
from tests.accounts.browsers import PASSWORD, account_link, browser, invite, join, new_account, new_address, refusal
from tests.support.admin import make_admin
from tests.support.provider import Provider

pytestmark = pytest.mark.plugin("oidc")


@pytest.fixture(scope="module")
def provider():
    running = Provider()
    with pytest.MonkeyPatch.context() as patch:
        for name, value in running.environment.items():
            patch.setenv(name, value)
        yield running
    running.stop()


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("oidc")


@pytest.fixture(scope="module")
def server(provider, data):
    with Server(data) as running:
        yield running


@pytest.fixture
def configure(server, monkeypatch):
    return lambda name, value: monkeypatch.setattr(server.require_plugin("oidc").server_settings, name, value)


@pytest.fixture
def web(server):
    with httpx.Client(base_url=server.url) as client:
        yield client


@pytest.fixture
def sign_in(web, provider):
    def trip(email, going_to="/", **claims):
        web.cookies.clear()
        away = web.get("/sign-in/oidc", params={"next": going_to})
        return web.get(provider.approve(away.headers["location"], email, **claims))

    return trip


def assert_refused(response, status, phrase):
    assert (response.status_code, COOKIE in response.cookies) == (status, False)
    assert phrase in unescape(response.text)


def test_the_first_account_and_invitations_need_no_password(server, web, sign_in, monkeypatch):
    first, later = account_link(server, None), account_link(server, "bo@otter.test")
    with_password = new_account(server)
    monkeypatch.setattr(server.platform.settings, "passwords", False)
    assert "Continue with Acme" in web.get(f"/welcome/{first}").text
    ann = browser(server, sign_in("ann@otter.test", f"/welcome/{first}", name="Ann\nAdmin").cookies[COOKIE])
    assert (ann.call("whoami")["admin"], ann.call("whoami")["name"]) == (True, "Ann Admin")
    assert_refused(sign_in(new_address(), f"/welcome/{first}"), 404, "no such link")

    board = ann.call("create_board", title="Launch")["id"]
    invitation = invite(ann, board)
    typed = {"email": with_password.email, "password": PASSWORD, "current": PASSWORD}
    web.cookies.set(COOKIE, with_password.cookie)
    assert 'type="password"' not in web.get("/profile").text
    for path in ("/sign-in", f"/join/{invitation}", f"/welcome/{later}", "/forgot-password", "/profile"):
        assert_refused(web.post(path, data=typed), 403, "Passwords are turned off")
    assert refusal(ann, "create_password_link", email="bo@otter.test").status == 403
    web.cookies.clear()
    for path in ("/sign-in", f"/join/{invitation}", f"/welcome/{later}"):
        text = web.get(path, follow_redirects=True).text
        assert ("Continue with Acme" in text, 'type="password"' in text) == (True, False)

    assert sign_in(new_address(), f"/join/{invitation}").headers["location"] == f"/boards/{board}"
    assert web.get(f"/api/boards/{board}").status_code == 200
    assert_refused(sign_in(new_address(), f"/join/{invitation}"), 404, "no such invitation")
    assert ann.call("invite_person", email="cy@otter.test")["url"] == f"{server.url}/sign-in"
    assert sign_in("cy@otter.test").status_code == 303


def test_another_worker_finishes_the_trip_and_returns_the_person_to_their_page(server, provider, data, web, owner):
    going_to = "/oauth/authorize?" + urlencode({"redirect_uri": "https://app.example/back", "state": "s" * 2_000})
    assert urlencode({"next": going_to}) in web.get("/sign-in", params={"next": going_to}).text
    away = web.get("/sign-in/oidc", params={"next": going_to})
    assert len(away.headers["set-cookie"]) < 4_096
    web.get("/sign-in/oidc")  # another tab
    back = provider.approve(away.headers["location"], owner.email.upper())
    with Server(data, base_url=server.url) as other:
        assert web.get(back.replace(server.url, other.url)).headers["location"] == going_to
    assert web.get("/api/me").json()["email"] == owner.email


def test_it_never_goes_on_to_another_site(sign_in, owner):
    assert sign_in(owner.email, "//elsewhere.example/").headers["location"] == "/"


def test_an_answer_works_once_and_only_in_the_browser_that_asked(provider, web, owner):
    back = provider.approve(web.get("/sign-in/oidc").headers["location"], owner.email)
    kept = dict(web.cookies)
    assert_refused(httpx.get(back), 400, "another browser")
    assert_refused(web.get(back + "x"), 400, "another browser")
    assert_refused(httpx.get(back, cookies=dict.fromkeys(kept, "garbled")), 400, "another browser")
    assert web.get(back).status_code == 303
    assert list(web.cookies) == [COOKIE]
    assert_refused(httpx.get(back, cookies=kept), 503, "invalid_grant")


def test_a_wrong_token_or_an_unverified_address_is_refused(sign_in, owner):
    wrongs = [{"nonce": "other"}, {"nonce": None}, {"aud": "other"}, {"iss": "https://other.example"}, {"exp": 1}]
    wrongs += [{"key": ECKey.generate_key("P-256")}]
    wrongs += [{"email_verified": None, "userinfo": {"sub": "8", "email": owner.email, "email_verified": True}}]
    for wrong in wrongs:
        assert_refused(sign_in(owner.email, **wrong), 403, "did not pass its checks")
    for verified in (False, "false", None):
        assert_refused(sign_in(owner.email, email_verified=verified), 403, "has not verified")
    assert_refused(sign_in(None), 403, "no email address")
    assert_refused(sign_in("\u212aim@otter.test"), 403, "cannot be told apart")
    assert sign_in(None, userinfo={"sub": "7", "email": owner.email, "email_verified": True}).status_code == 303


def test_entras_claim_counts_only_where_the_standard_one_is_missing(sign_in, owner):
    userinfo = {"sub": "7", "email": owner.email}
    assert sign_in(owner.email, email_verified=None, xms_edov=True, userinfo=userinfo).status_code == 303
    for verified, by_entra in ((None, False), (False, True)):
        assert_refused(sign_in(owner.email, email_verified=verified, xms_edov=by_entra), 403, "has not verified")


def test_domains_decide_who_gets_an_account(server, sign_in, configure, owner):
    assert_refused(sign_in("new@acme.test"), 403, "has no account here")
    configure("domains", frozenset({"acme.test"}))
    assert sign_in("new@acme.test").status_code == 303
    for outside in (owner.email, "new@notacme.test", "new@sub.acme.test"):
        assert_refused(sign_in(outside), 403, "cannot sign in here")
    configure("domains", frozenset({"*"}))
    assert sign_in(new_address()).status_code == 303
    make_admin(server, owner).call("edit_person", email="new@acme.test", active=False)
    assert_refused(sign_in("new@acme.test"), 401, "deactivated")


def test_an_account_that_only_typed_the_address_passes_to_its_owner(server, web, sign_in, owner, board):
    squatter, rightful = join(server, invite(owner, board), new_address(), name="Not me"), new_account(server)
    token = squatter.connect()
    sign_in(squatter.email, name="Me")
    assert web.get("/api/me").json()["name"] == "Me"
    assert [refusal(each, "whoami").status for each in (squatter, token)] == [401, 401]
    assert web.post("/sign-in", data={"email": squatter.email, "password": PASSWORD}).status_code == 401
    assert sign_in(rightful.email).status_code == 303
    assert rightful.call("show_profile")["has_password"]


def test_trouble_at_the_provider_is_explained(provider, web, sign_in, configure, owner, monkeypatch):
    back = provider.approve(web.get("/sign-in/oidc").headers["location"], owner.email)
    assert_refused(web.get(back + "&error=access_denied"), 403, "did not sign you in: access_denied")
    monkeypatch.setattr(provider, "metadata", {"token_endpoint_auth_methods_supported": ["client_secret_post"]})
    assert sign_in(owner.email).status_code == 303
    configure("client_secret", SecretStr("wrong"))
    assert_refused(sign_in(owner.email), 503, "id and secret")
    monkeypatch.setattr(provider, "metadata", {"issuer": "https://other.example"})
    assert_refused(web.get("/sign-in/oidc"), 503, "calls itself https://other.example")
    monkeypatch.setattr(provider, "status", 502)
    assert_refused(web.get("/sign-in/oidc"), 503, "status 502")
    stopped = Provider()
    stopped.stop()
    configure("issuer", stopped.url)
    down = web.get("/sign-in/oidc", params={"next": "/profile"})
    assert_refused(down, 503, "cannot be reached")
    assert "/sign-in/oidc?next=%2Fprofile" in down.text


def test_wrong_settings_are_named(provider):
    for wrong, phrase in [({"issuer": "http://id.example"}, "https"), ({"client_id": ""}, "go together")]:
        with pytest.raises(ValidationError, match=phrase):
            OidcSettings(**wrong)
    assert OidcSettings(domains=" @Acme.test, b.test").domains == {"acme.test", "b.test"}


def test_entra_may_say_verified_as_a_digit_and_an_operator_may_trust_a_provider(sign_in, configure, owner):
    assert sign_in(owner.email, email_verified=None, xms_edov="1").status_code == 303
    assert_refused(sign_in(owner.email, email_verified=None, xms_edov="0"), 403, "not verified")
    configure("trust_emails", True)
    assert sign_in(owner.email, email_verified=False).status_code == 303


def test_google_vouches_only_for_gmail_and_for_domains_that_it_manages(server, provider, sign_in, owner, monkeypatch):
    monkeypatch.setattr("otter_plugins.oidc.flow.GOOGLE", provider.url, raising=False)
    assert_refused(sign_in(owner.email), 403, "Google does not vouch")
    assert sign_in(owner.email, hd=owner.email.partition("@")[2]).status_code == 303
    assert sign_in(server.person("someone@gmail.com").email).status_code == 303
