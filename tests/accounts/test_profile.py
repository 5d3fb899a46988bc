"""A person's own name and password, on a server that sends no mail."""

from otter_platform.doors.requests import COOKIE
from tests.accounts.browsers import PASSWORD, browser, by_password, invite, join, new_account, new_address, refusal


def test_a_new_name_is_what_others_see(owner, member, board):
    assert member.call("edit_profile", name=" Max\n<b>Ott</b> ")["name"] == "Max <b>Ott</b>"
    assert "Max &lt;b&gt;Ott" in owner.http.get(f"/boards/{board}/settings").text
    assert refusal(member, "edit_profile", name="x" * 101).status == 400


def test_changing_the_password_takes_the_old_one_and_ends_other_sign_ins(server):
    bo = new_account(server)
    elsewhere, token = by_password(server, bo.email), bo.connect()
    typed = {"current": PASSWORD, "password": "battery staple"}
    assert token.http.post("/profile", data=typed).status_code == 403
    assert "not your current password" in bo.http.post("/profile", data=typed | {"current": "wrong"}).text
    assert bo.http.post("/profile", data=typed | {"password": "short"}).status_code == 400

    here = browser(server, bo.http.post("/profile", data=typed).cookies[COOKIE])
    assert refusal(elsewhere, "whoami").status == 401
    assert by_password(server, bo.email, "battery staple").call("whoami") == token.call("whoami")
    here.http.post("/profile", data={"current": "battery staple", "password": PASSWORD, "close_connections": "on"})
    assert refusal(token, "whoami").status == 401


def test_without_mail_nothing_offers_it(server, owner, board):
    typed = join(server, invite(owner, board), new_address())
    assert "Mail me a link" not in typed.http.get("/profile").text
    assert refusal(typed, "send_verification").status == 503
    assert "forgot-password" not in server.client().http.get("/sign-in").text
    assert server.client().http.get("/forgot-password").status_code == 503
    assert owner.call("create_invitation", board=board, email=new_address())["mailed"] is False
