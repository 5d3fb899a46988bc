from urllib.parse import parse_qs, urlsplit

import pytest

from otter_platform.accounts.sign_in import new_account_link
from otter_platform.accounts.throttle import FREE_FOR_PAIR
from otter_platform.doors.requests import COOKIE
from otter_platform.model.ids import new_id

PASSWORD = "correct horse"


def account_link(server, email=None):
    with server.platform.database.write() as conn:
        return new_account_link(conn, email)


def invitation(owner, board, **arguments):
    return urlsplit(owner.call("create_invitation", board=board, **arguments)["url"]).path


@pytest.fixture
def browser(server):
    return server.client().http


@pytest.fixture
def email():
    return f"{new_id('p')}@otter.test"


@pytest.fixture
def account(server, email):
    server.client().http.post(account_link(server, email), data={"password": PASSWORD})
    return {"email": email, "password": PASSWORD}


def test_signed_out_the_front_page_asks_to_sign_in(browser):
    response = browser.get("/")
    assert response.status_code == 200
    assert "Otter Boards" in response.text
    assert 'action="/sign-in"' in response.text


def test_signing_in_leads_back_to_the_page_that_was_wanted(browser, account):
    asked = urlsplit(browser.get("/connections?a=1").headers["location"])
    response = browser.post(asked.path, data={**account, "next": parse_qs(asked.query)["next"][0]})

    assert response.headers["location"] == "/connections?a=1"
    assert "HttpOnly" in response.headers["set-cookie"]
    assert "SameSite=Lax" in response.headers["set-cookie"]
    assert "Secure" not in response.headers["set-cookie"]
    assert account["email"] in browser.get("/connections").text


def test_next_is_only_ever_a_local_path(browser, account):
    elsewhere = ("https://other.test", "//other.test", "/\\other.test", "/\t/other.test", "javascript:x", "/a\n", "")
    assert browser.post("/sign-in", data={**account, "next": elsewhere[1]}).headers["location"] == "/"
    assert {browser.get("/sign-in", params={"next": each}).headers["location"] for each in elsewhere} == {"/"}


def test_wrong_passwords_keep_the_address_and_are_slowed(browser, account, time_travel):
    time_travel(seconds=0)
    tries = [browser.post("/sign-in", data={**account, "password": "a wrong guess"}) for _ in range(FREE_FOR_PAIR + 1)]

    assert [each.status_code for each in tries] == [401] * FREE_FOR_PAIR + [429]
    assert "do not match" in tries[0].text
    assert f'value="{account["email"]}"' in tries[0].text
    assert "a wrong guess" not in tries[0].text
    assert "Too many failed sign-ins" in tries[-1].text
    assert tries[-1].headers["retry-after"]


def test_signing_out_ends_the_cookie_on_the_server_too(server, browser, account):
    browser.post("/sign-in", data=account)
    copy = server.client({"Cookie": f"{COOKIE}={browser.cookies[COOKIE]}"}).http

    assert browser.get("/sign-out").status_code == 405
    assert browser.post("/sign-out", headers={"Origin": "https://other.test"}).status_code == 403
    browser.post("/sign-out")
    assert COOKIE not in browser.cookies
    stale = copy.get("/")
    assert stale.headers["location"].startswith("/sign-in")
    assert "Max-Age=0" in stale.headers["set-cookie"]


@pytest.mark.parametrize("path", ["/", "/sign-in", "/connections"])
def test_a_bad_token_is_refused_and_not_sent_to_sign_in(server, path):
    assert server.client({"Authorization": "Bearer otter_unknown"}).http.get(path).status_code == 401


def test_behind_a_proxy_that_passes_on_basic_credentials_people_can_sign_in(server):
    assert server.client({"Authorization": "Basic Ym86Ym8="}).http.get("/sign-in").status_code == 200


def test_the_first_account_link_works_once_and_makes_an_admin(start_server):
    server = start_server()
    browser, link = server.client().http, account_link(server)
    details = {"name": "Olga", "email": "olga@otter.test", "password": PASSWORD}

    short = browser.post(link, data={**details, "password": "short"})
    assert short.status_code == 400
    assert 'value="Olga"' in short.text
    assert browser.post(link, data=details).headers["location"] == "/"
    assert "olga@otter.test" in browser.get("/admin/people").text
    assert browser.get(link).status_code == 404
    assert browser.post(link, data={**details, "email": "second@otter.test"}).status_code == 404


def test_behind_https_the_cookie_is_secure(start_server):
    server = start_server(base_url="https://boards.otter.test", proxy_header=None)
    response = server.client().http.post(account_link(server, "bo@otter.test"), data={"password": PASSWORD})
    assert "Secure" in response.headers["set-cookie"]


def test_the_dev_user_goes_straight_in_even_past_a_stale_cookie(start_server):
    browser = start_server(dev_user="dev@otter.test").client().http
    stale = browser.get("/", headers={"Cookie": f"{COOKIE}=stale"})

    assert "Max-Age=0" in stale.headers["set-cookie"]
    front = browser.get(stale.headers["location"], follow_redirects=True).text
    assert "dev@otter.test" in front
    assert "Sign out" not in front


def test_an_invitation_makes_an_account_with_its_role_once(server, browser, owner, board, email):
    link = invitation(owner, board, role="viewer")

    assert "Join Launch" in browser.get(link).text
    joined = browser.post(link, data={"name": "Vera", "email": email, "password": PASSWORD})
    assert joined.headers["location"] == f"/boards/{board}"
    assert [each["role"] for each in browser.get("/api/boards").json()] == ["viewer"]
    assert server.client().http.get(link).status_code == 404


def test_someone_with_an_account_signs_in_and_comes_back_to_the_invitation(browser, owner, board, account):
    link = invitation(owner, board)

    taken = browser.post(link, data={**account, "password": "another password"})
    assert taken.status_code == 409
    assert "already has an account" in taken.text
    back = browser.post("/sign-in", data={**account, "next": link}, follow_redirects=True)
    assert 'data-operation="accept_invitation"' in back.text
    assert browser.get("/api/boards").json() == []  # opening a link joins nothing
