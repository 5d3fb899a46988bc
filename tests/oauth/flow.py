"""An OAuth client that takes each step by hand."""

import secrets
from urllib.parse import parse_qsl, urlsplit

from authlib.oauth2.rfc7636 import create_s256_code_challenge

CALLBACK = "https://assistant.test/callback"


class App:
    """`http` is an httpx client with no credentials. With no `client_id`, it registers."""

    def __init__(self, http, client_id=None, **metadata):
        self.http = http
        self.verifier = secrets.token_urlsafe(40)
        self.registration = {} if client_id else register(http, **metadata).raise_for_status().json()
        self.id = client_id or self.registration["client_id"]

    def query(self, **changes):
        query = {"response_type": "code", "client_id": self.id, "redirect_uri": CALLBACK, "state": "a b&c"}
        query |= {"code_challenge": create_s256_code_challenge(self.verifier), "code_challenge_method": "S256"}
        return {name: value for name, value in (query | changes).items() if value is not None}

    def ask(self, browser, **changes):
        return browser.get("/oauth/authorize", params=self.query(**changes))

    def answer(self, browser, form=None, headers=None, **changes):
        form = {"decision": "allow", "access": "write", **(form or {})}
        return browser.post("/oauth/authorize", params=self.query(**changes), data=form, headers=headers)

    def code(self, browser, form=None, **changes):
        return sent_back(self.answer(browser, form, **changes))["code"]

    def exchange(self, code, **changes):
        form = {"grant_type": "authorization_code", "code": code, "redirect_uri": CALLBACK}
        return self.post("/oauth/token", **(form | {"code_verifier": self.verifier} | changes))

    def refresh(self, tokens, **changes):
        return self.post("/oauth/token", grant_type="refresh_token", refresh_token=tokens["refresh_token"], **changes)

    def connect(self, browser, form=None, **changes):
        return self.exchange(self.code(browser, form, **changes)).raise_for_status().json()

    def post(self, path, auth=None, **form):
        return self.http.post(path, data={"client_id": self.id, **form}, auth=auth)

    def works(self, tokens):
        headers = bearer(tokens) | {"Accept": "application/json, text/event-stream"}
        response = self.http.post("/mcp", json={"jsonrpc": "2.0", "id": 1, "method": "ping"}, headers=headers)
        assert response.status_code in (200, 401), response.text
        return response.status_code == 200


def register(http, headers=None, **metadata):
    defaults = {"client_name": "Helper", "redirect_uris": [CALLBACK], "token_endpoint_auth_method": "none"}
    # From an address of its own, so that tests do not use up each other's allowance.
    headers = {"X-Forwarded-For": f"2001:db8:{secrets.token_hex(2)}:{secrets.token_hex(2)}::1"} | (headers or {})
    return http.post("/oauth/register", json=defaults | metadata, headers=headers)


def sent_back(response):
    assert response.status_code == 303, response.text
    return dict(parse_qsl(urlsplit(response.headers["location"]).query))


def bearer(tokens):
    return {"Authorization": f"Bearer {tokens['access_token']}"}


def error_of(response):
    return response.status_code, response.json().get("error")
