"""The SDKs' clients sign in from nothing but the address, with a person's consent in Chromium."""

import json
import queue
import random
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
import httpx2
import mcp
import pytest
from anyio.from_thread import start_blocking_portal
from mcp.client.oauth import BrowserAuth
from mcp.client.streamable_http import streamable_http_client
from playwright.sync_api import expect

from otter_platform.testing import Server
from tests.accounts.browsers import PASSWORD, new_account
from tests.browser.conftest import chromium, server, visit  # noqa: F401
from tests.browser.gestures import axe
from tests.interop.nginx import nginx
from tests.oauth.flow import App
from tests.support.certificates import write_certificate
from tests.support.process import free_port
from tests.support.programs import missing
from tests.support.receiver import Receiver

# ruff: noqa: F811  (the browser's fixtures are imported)
pytestmark = pytest.mark.interop
HERE = Path(__file__).parent
PATIENCE_SECONDS = 30


class Assistant:
    """The Python SDK's client. A call runs in another thread, so that the test can be the person meanwhile."""

    def __init__(self, portal, url, verify=True):
        self.opened, self.tokens = queue.Queue(), []
        self._portal, self._url, self._verify = portal, url, verify
        self._auth = BrowserAuth("Python client", open_url=self._open, http_client_factory=self._http)

    def start(self, tool, **arguments):
        return self._portal.start_task_soon(self._call, tool, arguments)

    def call(self, tool, **arguments):
        return self.start(tool, **arguments).result(PATIENCE_SECONDS)

    def consent_url(self):
        return self.opened.get(timeout=PATIENCE_SECONDS)

    async def _call(self, tool, arguments):
        async with (
            self._http(auth=self._auth) as http,
            mcp.Client(streamable_http_client(self._url, http_client=http)) as client,
        ):
            return (await client.call_tool(tool, arguments)).structured_content

    async def _open(self, url):
        self.opened.put(url)

    def _http(self, **options):
        hooks = {"response": [self._note]}
        return httpx2.AsyncClient(verify=self._verify, trust_env=False, timeout=60, event_hooks=hooks, **options)

    async def _note(self, response):
        if response.url.path == "/oauth/token":
            form = dict(httpx.QueryParams(response.request.content.decode()))
            self.tokens.append(form | json.loads(await response.aread()))


@contextmanager
def python_client(url, **options):
    with start_blocking_portal() as portal:
        try:
            yield Assistant(portal, url, **options)
        finally:
            portal.call(portal.stop, True)


def sign_in(page, email):
    # The SDK's callback has stopped listening by the time that the browser asks for its icon.
    page.route("**/favicon.ico", lambda route: route.fulfill(status=204))
    page.get_by_label("Email").fill(email)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in", exact=True).click()


@pytest.mark.parametrize("path", ["/mcp", "/mcp/all"])
def test_the_python_client_signs_in_refreshes_and_is_refused_after_revocation(server, visit, time_travel, path):
    person = new_account(server)
    with python_client(server.url + path) as assistant:
        made = assistant.start("create_board", title="From a chat")
        page = visit(None, assistant.consent_url())
        sign_in(page, person.email)
        expect(page.get_by_role("heading", name="Connect Python client?")).to_be_visible()
        expect(page.get_by_text("a program on your computer")).to_be_visible()
        page.get_by_role("button", name="Allow").click()
        assert made.result(PATIENCE_SECONDS)["title"] == "From a chat"

        time_travel(minutes=61)
        assert assistant.call("whoami")["email"] == person.email
        assert [each["grant_type"] for each in assistant.tokens] == ["authorization_code", "refresh_token"]
        assert assistant.opened.empty()

        latest = assistant.tokens[-1]
        App(server.client().http, latest["client_id"]).post("/oauth/revoke", token=latest["refresh_token"])
        refused = assistant.start("whoami")
        page.goto(assistant.consent_url())
        assert assistant.tokens[-1]["error"] == "invalid_grant"
        page.get_by_role("button", name="Deny").click()
        assert "access_denied" in repr(refused.exception(PATIENCE_SECONDS))
    assert person.call("list_connections") == []


def test_the_typescript_client_lists_and_calls_tools(server, visit, owner, board):
    if not (shutil.which("node") and (HERE / "node_modules/@modelcontextprotocol/client").is_dir()):
        missing("The TypeScript SDK (npm ci in tests/interop)")
    with Receiver() as callback, Receiver() as beyond:
        # A callback may send the browser on to another origin, which a form-action policy would stop.
        callback.status, callback.headers = 302, {"Location": f"{beyond.url}/done"}
        beyond.headers, beyond.body = {"Content-Type": "text/plain"}, b"Connected"
        command = ["node", HERE / "oauth_client.js", f"{server.url}/mcp", f"{callback.url}/back"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:
            page = visit(owner, node.stdout.readline())
            assert axe(page) == []
            page.get_by_label("Read only").check()
            page.get_by_label("Can reach").select_option(label="Launch")
            page.get_by_role("button", name="Allow").click()
            page.wait_for_url(f"{beyond.url}/done")
            seen = json.loads(node.communicate(f"{callback.url}{callback.requests[0].path}\n", PATIENCE_SECONDS)[0])
    assert (seen["board"], "find_cards" in seen["tools"], "add_card" in seen["tools"]) == ("Launch", True, False)

    page.goto("/connections")
    expect(page.get_by_role("listitem").filter(has_text="TypeScript client")).to_contain_text("Read only")
    for client, key in (("Cursor", "mcpServers"), ("VS Code", "servers")):
        page.locator("summary", has_text=client).click()
        assert json.loads(page.locator("details[open] pre").text_content())[key]["otter"]["url"] == f"{server.url}/mcp"
    assert axe(page) == []
    page.goto("/oauth/authorize?client_id=unknown&response_type=code")
    expect(page.get_by_role("heading", name="Cannot connect")).to_be_visible()
    assert axe(page) == []


def test_another_site_can_register_but_cannot_post_a_consent(server, chromium):
    person = new_account(server)
    with Receiver() as site, chromium.new_context() as context:
        # Another port of the same host, to which SameSite is no obstacle: the browser does send the cookie.
        context.add_cookies([{"name": "otter_sign_in", "value": person.cookie, "url": server.url}])
        site.headers, site.body = {"Content-Type": "text/html"}, b"<form method=post><button name=decision value=allow>"
        page = context.new_page()
        page.goto(site.url)
        register = """async ([server, back]) => {
            const headers = { "MCP-Protocol-Version": "2025-11-25", "Content-Type": "application/json" };
            const found = await (await fetch(`${server}/.well-known/oauth-authorization-server`, { headers })).json();
            const body = JSON.stringify({ redirect_uris: [back] });
            const reply = await fetch(found.registration_endpoint, { method: "POST", headers, body });
            return (await reply.json()).client_id;
        }"""
        query = App(None, page.evaluate(register, [server.url, site.url])).query(redirect_uri=site.url)
        action = str(httpx.URL(f"{server.url}/oauth/authorize", params=query))
        page.locator("form").evaluate("(form, action) => (form.action = action)", action)
        with page.expect_response(action) as posted:
            page.get_by_role("button").click()
        assert posted.value.status == 403
    assert person.call("list_connections") == []


@pytest.mark.plugin("attachments")
def test_the_whole_flow_works_behind_nginx(visit, tmp_path, monkeypatch):
    # Chromium takes this name for loopback by itself, and the server takes it for a public one.
    host, port, look_up = "boards.localhost", free_port(), socket.getaddrinfo
    monkeypatch.setattr(
        socket,
        "getaddrinfo",
        lambda name, *rest, **options: look_up(
            "127.0.0.1" if name in (host, host.encode()) else name, *rest, **options
        ),
    )
    url, certificate = f"https://{host}:{port}", write_certificate(tmp_path / "site.pem", host)
    trust = ssl.create_default_context(cafile=certificate)
    with (
        Server(tmp_path / "data", base_url=url, proxy_header=None) as behind,
        nginx(tmp_path, host, port, certificate, behind.url),
        python_client(f"{url}/mcp", verify=trust) as assistant,
    ):
        person = new_account(behind)
        made = assistant.start("create_board", title="Launch")
        page = visit(None, assistant.consent_url(), ignore_https_errors=True)
        sign_in(page, person.email)
        page.get_by_role("button", name="Allow").click()
        board = made.result(PATIENCE_SECONDS)
        assert board["url"].startswith(url)

        with page.expect_response(lambda response: "/live" in response.url):
            page.goto(board["url"])
        with httpx.Client(base_url=url, headers=person.headers, verify=trust, trust_env=False, timeout=60) as http:
            with http.stream("GET", "/live", params={"board": board["id"]}) as stream:
                events = (line for line in stream.iter_lines() if line.startswith("event:"))
                assert next(events) == "event: hello"
                card = assistant.call("add_card", board="Launch", title="Seen at once")
                assert next(events) == "event: change"
            expect(page.get_by_text("Seen at once")).to_be_visible()

            content = random.Random(0).randbytes(9 * 2**20)
            sent = http.post(f"/api/cards/{card['id']}/attachments", files={"file": ("large.bin", content)})
            assert http.get(sent.raise_for_status().json()["url"]).content == content
        page.close()
