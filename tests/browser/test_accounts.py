"""Accounts in the browser, with a real mail server and a real OpenID provider."""

import shutil
import subprocess
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from otter_platform.accounts.sign_in import new_account_link
from otter_platform.testing import Server
from tests.browser.gestures import axe
from tests.support.admin import make_admin
from tests.support.mailbox import link_in, mailbox  # noqa: F401
from tests.support.programs import missing

pytestmark = [pytest.mark.interop, pytest.mark.plugin("mail", "oidc")]
INTEROP = Path(__file__).parents[1] / "interop"


@pytest.fixture(scope="module")
def server(tmp_path_factory, mailbox):  # noqa: F811
    if not (shutil.which("node") and (INTEROP / "node_modules/oidc-provider").is_dir()):
        missing("oidc-provider (npm ci in tests/interop)")
    command = ["node", INTEROP / "oidc_provider.mjs"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as provider:
        issuer = provider.stdout.readline().strip()
        oidc = {"ISSUER": issuer, "CLIENT_ID": "otter", "CLIENT_SECRET": "a secret: with+odd/letters%", "TITLE": "Acme"}
        with pytest.MonkeyPatch.context() as patch:
            for name, value in (mailbox.environment | {f"OTTER_OIDC_{key}": oidc[key] for key in oidc}).items():
                patch.setenv(name, value)
            running = Server(tmp_path_factory.mktemp("data"))
        print(f"{running.url}/sign-in/oidc/callback", file=provider.stdin, flush=True)
        assert "ready\n" in provider.stdout
        with running:
            yield running


@pytest.fixture
def mailed_link(server, mailbox):  # noqa: F811
    return lambda address: link_in(mailbox.take(server, address)[-1])


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def sign_in_at_provider(page, email):
    page.get_by_role("link", name="Continue with Acme").click()
    page.locator("[name=login]").fill(email)
    page.locator("[name=password]").fill("any")
    press(page, "Sign-in")
    press(page, "Continue")


def test_single_sign_on_makes_the_first_account_and_leads_back_to_consent(server, visit, monkeypatch):
    monkeypatch.setattr(server.platform.settings, "passwords", False)
    with server.platform.database.write() as conn:
        first = new_account_link(conn, None)
    page = visit(None, first)
    assert axe(page) == []
    sign_in_at_provider(page, "ann@acme.test")
    expect(page).to_have_url(f"{server.url}/")
    me = page.request.get("/api/me").json()
    assert (me["email"], me["name"], me["admin"]) == ("ann@acme.test", "Ann Otter", True)

    back = f"{server.url}/healthz"
    registration = {"client_name": "Helper", "redirect_uris": [back], "token_endpoint_auth_method": "none"}
    asked = {"client_id": server.client().http.post("/oauth/register", json=registration).json()["client_id"]}
    asked |= {"response_type": "code", "redirect_uri": back, "state": "s"}
    consent = "/oauth/authorize?" + urlencode(asked | {"code_challenge": "c" * 43, "code_challenge_method": "S256"})
    page = visit(None, consent)
    sign_in_at_provider(page, "ann@acme.test")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Helper")


def test_joining_verifying_and_replacing_a_password(server, visit, owner, board, mailed_link):
    owner.call("create_invitation", board=board, email="bo@otter.test")
    page = visit(None, mailed_link("bo@otter.test"))
    assert axe(page) == []
    page.get_by_label("Password").fill("correct horse")
    press(page, "Create account and join")
    expect(page).to_have_url(f"{server.url}/boards/{board}")
    page.request.post("/api/connections")

    page.goto("/profile")
    page.get_by_label("Your name").fill("Bo Lind")
    press(page, "Save name")
    expect(page.get_by_text("Saved.")).to_be_visible()
    press(page, "Mail me a link")
    expect(page.get_by_text("A link is on its way")).to_be_visible()
    assert axe(page) == []
    page.goto(mailed_link("bo@otter.test"))
    press(page, "Verify this address")
    expect(page.get_by_text("Verified", exact=True)).to_be_visible()
    page.get_by_label("Current password").fill("correct horse")
    page.get_by_label("New password").fill("battery staple")
    press(page, "Change password")
    expect(page.get_by_text("Your password is changed.")).to_be_visible()

    page = visit(None, "/sign-in")
    assert axe(page) == []
    page.get_by_role("link", name="Forgot your password?").click()
    expect(page.get_by_role("heading", name="Forgot your password?")).to_be_visible()
    page.get_by_label("Email").fill("bo@otter.test")
    press(page, "Send the link")
    expect(page.get_by_role("heading", name="Check your mail")).to_be_visible()
    page.goto(mailed_link("bo@otter.test"))
    assert axe(page) == []
    page.get_by_label("Password", exact=True).fill("third time lucky")
    press(page, "Set password")
    expect(page).to_have_url(f"{server.url}/")
    profile = page.request.get("/api/me/profile").json()
    assert (profile["name"], profile["connections"]) == ("Bo Lind", 0)


def test_an_admin_invites_deactivates_and_names_a_new_owner(server, visit, owner, member, board, mailed_link):
    page = visit(make_admin(server, server.person("ada")), "/admin/people")
    page.get_by_label("Email", exact=True).fill("cy@otter.test")
    press(page, "Invite")
    expect(page.get_by_text("A mail is on its way to cy@otter.test")).to_be_visible()
    expect(page.locator("#invite pre")).to_have_text(mailed_link("cy@otter.test"))

    press(page, f"Manage {member.email}")
    press(page, "Make a password link")
    expect(page.locator("#everyone pre")).to_contain_text("/welcome/")
    press(page, f"Manage {owner.email}")
    press(page, "Deactivate")
    page.locator("#confirm-yes").click()
    page.get_by_label("New owner of Launch").select_option(member.email)
    assert axe(page) == []
    press(page, "Make owner")
    expect(page.locator("#ownerless")).to_have_count(0)
    assert {"email": member.email, "role": "owner"} in member.call("list_members", board=board)
