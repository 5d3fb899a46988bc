"""Discovery and open registration."""

from authlib.oauth2.rfc8414 import AuthorizationServerMetadata

from otter_platform.accounts.oauth import clients
from tests.oauth.flow import App, error_of, register


def test_a_page_on_any_site_can_discover_register_and_get_tokens(server, owner):
    foreign = server.client({"Origin": "https://assistant.test", "Sec-Fetch-Site": "cross-site"}).http
    (issuer,) = foreign.get("/.well-known/oauth-protected-resource/mcp").json()["authorization_servers"]
    found = foreign.get(f"{issuer}/.well-known/oauth-authorization-server")
    AuthorizationServerMetadata(found.json()).validate()
    helper = App(foreign)
    replies = [found, helper.exchange(helper.code(owner.http)), helper.post("/oauth/revoke", token="unknown")]
    replies += [foreign.options(found.json()[f"{each}_endpoint"]) for each in ("registration", "token", "revocation")]
    assert [each.status_code for each in replies] == [200] * 6
    for reply in (*replies, register(foreign, redirect_uris=[])):
        assert reply.headers["access-control-allow-origin"] == "*"
        assert "access-control-allow-credentials" not in reply.headers
    assert "access-control-allow-origin" not in helper.ask(owner.http).headers


def test_which_redirects_can_be_registered(nobody):
    good = ["http://127.0.0.1:33418/", "http://[::1]/a", "cursor://anysphere.cursor-mcp/oauth/callback", "a.b.app:/c"]
    assert register(nobody, redirect_uris=good).json()["redirect_uris"] == good
    bad = ["http://assistant.test/", "javascript://a/%0aalert(1)", "JavaScript:/a", "data:/a", "file:///a", "/a", ""]
    bad += ["https://a.test/#b", "https://claude.ai@a.test/", "https://a.test\\.claude.ai/", "https://сlaude.ai/"]
    bad += ["https://a.test/\r\nb", "https:/a.test", "https://a.test:99999/", "https://[a/", "https://%61.test/"]
    for uri in bad:
        assert error_of(register(nobody, redirect_uris=[good[0], uri])) == (400, "invalid_redirect_uri"), uri


def test_bad_metadata_is_refused_by_name(nobody):
    cases = {"redirect_uris": "https://a.test/", "client_name": 7, "grant_types": ["client_credentials"]}
    for name, value in (cases | {"token_endpoint_auth_method": "private_key_jwt"}).items():
        reply = register(nobody, **{name: value})
        assert error_of(reply) == (400, "invalid_client_metadata")
        assert name in reply.json()["error_description"]
    for body in (b"", b"[]", b"\xff", b"[" * 5_000, b'{"client_name": "\\ud800"}', b" " * 20_000):
        assert error_of(nobody.post("/oauth/register", content=body)) == (400, "invalid_client_metadata")


def test_a_client_with_a_secret_must_show_it(nobody, owner):
    helper = App(nobody, token_endpoint_auth_method=None)
    code, secret = helper.code(owner.http), helper.registration["client_secret"]
    for wrong in ({}, {"client_secret": "wrong"}, {"auth": (helper.id, "wrong")}, {"auth": ("%00", secret)}):
        assert error_of(helper.exchange(code, **wrong)) == (401, "invalid_client")
    tokens = helper.exchange(code, auth=(helper.id, secret)).json()
    assert helper.works(helper.refresh(tokens, client_secret=secret).json())


def test_registration_is_limited_by_address_and_in_all(nobody, owner, monkeypatch, time_travel):
    def from_one_network(host):
        return register(nobody, {"X-Forwarded-For": f"2001:db8::{host}"})

    monkeypatch.setattr(clients, "UNUSED_PER_HOUR", 2)
    used, oldest = (App(nobody, from_one_network(host).json()["client_id"]) for host in (1, 2))
    refused = from_one_network(3)
    assert (refused.status_code, refused.headers["retry-after"]) == (429, "3600")
    # Hosted assistants register many people from few addresses, so one that was consented to does not count.
    tokens = used.connect(owner.http)
    assert [from_one_network(4).status_code for _ in range(2)] == [201, 429]
    time_travel(minutes=61)
    assert from_one_network(5).status_code == 201

    monkeypatch.setattr(clients, "UNUSED_IN_ALL", 2)
    assert App(nobody).ask(owner.http).status_code == 200
    assert oldest.ask(owner.http).status_code == 400
    assert used.refresh(tokens).status_code == 200


def test_there_is_no_oauth_in_the_clear(server, helper, owner, monkeypatch):
    monkeypatch.setattr(server.platform.settings, "base_url", "http://boards.test")
    monkeypatch.setitem(server.platform.settings.__dict__, "host", "boards.test")
    for response in (helper.ask(owner.http), helper.exchange("code")):
        assert (response.status_code, "needs HTTPS" in response.text) == (400, True)
    assert "has no HTTPS" in owner.http.get("/connections").text
