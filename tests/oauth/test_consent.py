"""Asking the person, and what they choose."""

import html
import re
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.accounts.browsers import refusal
from tests.oauth.flow import CALLBACK, App, bearer, sent_back


def test_consent_makes_a_connection_that_history_names(server, helper, owner, board):
    page = helper.ask(owner.http, resource=f"{server.url}/mcp")
    assert all(words in page.text for words in ("Helper", "<b>assistant.test</b>", CALLBACK, "Launch", "nobody has"))
    assert "frame-ancestors 'none'" in page.headers["content-security-policy"]
    assert owner.call("list_connections") == []

    back = sent_back(helper.answer(owner.http, {"unattended": "true"}))
    assert (back["state"], back["iss"]) == ("a b&c", server.url)
    reply = helper.exchange(back["code"], resource=f"{server.url}/mcp")
    assert (reply.json()["scope"], reply.headers["cache-control"]) == ("boards:read boards:write", "no-store")
    card = server.client(bearer(reply.json())).mcp().call("add_card", board=board, title="A")
    assert [(each["who"], each["via"]) for each in owner.call("card_history", card=card["id"])] == [
        (owner.email, "Helper")
    ]
    (connection,) = owner.call("list_connections")
    assert (connection["oauth_client"], connection["unattended"]) == ("assistant.test", False)
    assert "given to assistant.test" in owner.http.get("/connections").text

    owner.call("close_connection", id=connection["id"])
    assert not helper.works(reply.json())
    assert helper.refresh(reply.json()).json()["error"] == "invalid_grant"


def test_the_person_narrows_it_and_no_refresh_widens_it(server, helper, owner, board, stranger):
    owner.call("create_board", title="Private")
    tokens = helper.connect(owner.http, {"access": "read", "board": board}, scope="boards:read boards:write openid")
    tokens = helper.refresh(tokens, scope="boards:read boards:write").json()
    assert tokens["scope"] == "boards:read"
    robot = server.client(bearer(tokens)).mcp()
    assert [each["id"] for each in robot.call("my_boards")] == [board]
    assert "read-only" in refusal(robot, "add_card", title="A").message

    assert "asks only to read" in helper.ask(owner.http, scope="boards:read").text
    assert helper.connect(owner.http, scope="boards:read")["scope"] == "boards:read"
    assert helper.answer(stranger.http, {"board": board}).status_code == 404
    assert stranger.call("list_connections") == []


def test_denying_tells_the_client_and_makes_nothing(server, helper, owner):
    back = sent_back(helper.answer(owner.http, {"decision": "deny"}))
    assert (back["error"], back["state"], back["iss"]) == ("access_denied", "a b&c", server.url)
    assert owner.call("list_connections") == []


def test_only_a_person_on_our_own_page_can_consent(helper, owner, nobody):
    for headers in ({"Origin": "https://assistant.test"}, {"Origin": "null"}, {"Sec-Fetch-Site": "cross-site"}):
        assert helper.answer(owner.http, headers=headers).status_code == 403
    assert helper.answer(owner.connect(unattended=True).http).status_code == 403
    assert helper.ask(owner.http, decision="allow").status_code == 200
    assert len(owner.call("list_connections")) == 1

    to_sign_in = urlsplit(helper.ask(nobody).headers["location"])
    assert to_sign_in.path == "/sign-in"
    assert "Helper" in owner.http.get(parse_qs(to_sign_in.query)["next"][0]).text


def test_an_unregistered_redirect_is_never_gone_to(nobody, owner):
    helper = App(nobody, redirect_uris=[CALLBACK, "http://localhost/back"])
    near = [f"{CALLBACK}/more", f"{CALLBACK}?a=1", "https://assistant.test:444/callback", "https://other.test/callback"]
    near += ["http://localhost:5000/other", "http://localhost.other.test/back", "http://a@localhost/back", None]
    for uri in near:
        for response in (helper.ask(owner.http, redirect_uri=uri), helper.answer(owner.http, redirect_uri=uri)):
            assert (response.status_code, "Tell " in response.text) == (400, False), uri
    assert owner.call("list_connections") == []
    any_port = helper.answer(owner.http, redirect_uri="http://localhost:5000/back")
    assert any_port.headers["location"].startswith("http://localhost:5000/back?code=")
    bare = App(nobody, redirect_uris=["http://127.0.0.1:33418"])
    assert bare.code(owner.http, redirect_uri="http://127.0.0.1:5000/")


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"code_challenge": None, "code_challenge_method": None}, "invalid_request"),
        ({"code_challenge_method": "plain"}, "invalid_request"),
        ({"code_challenge_method": None}, "invalid_request"),
        ({"response_type": "token"}, "unsupported_response_type"),
        ({"resource": "https://other.test/mcp"}, "invalid_target"),
        ({"client_id": "unknown"}, None),
        ({"client_id": "a\x00"}, None),
        ({"state": ["a", "b"]}, None),
    ],
)
def test_a_bad_request_is_explained_with_a_link_back(nobody, owner, changes, error):
    helper = App(nobody, token_endpoint_auth_method="client_secret_post")
    for response in (helper.ask(owner.http, **changes), helper.answer(owner.http, **changes)):
        assert response.status_code == 400
        links = [parse_qs(html.unescape(each)) for each in re.findall(rf'href="{CALLBACK}\?(.*?)"', response.text)]
        assert [(each["error"], "iss" in each) for each in links] == ([([error], True)] if error else [])
    assert owner.call("list_connections") == []


def test_a_clients_name_stays_text(nobody, owner):
    page = App(nobody, client_name='<img src=x>"\u202e\x00' + "a" * 500).ask(owner.http).text
    assert "&lt;img src=x&gt;" in page
    assert not any(each in page for each in ("<img src=x>", "\u202e", "a" * 101))
