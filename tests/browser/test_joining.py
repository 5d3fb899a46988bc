"""Getting an account, and who has which role."""

import pytest
from playwright.sync_api import expect

from otter_platform.accounts.sign_in import new_account_link
from otter_platform.model.ids import new_id
from tests.browser.gestures import axe, expect_toast, press

pytestmark = pytest.mark.interop


def fill_in(page, email=None):
    page.get_by_label("Your name").fill("Bo")
    if email:
        page.get_by_label("Email").fill(email)
    page.get_by_label("Password").fill("correct horse")


def join_by_link(visit, owner, board):
    email = f"bo@{new_id('x')[2:]}.test"
    page = visit(None, owner.call("create_invitation", board=board)["url"])
    fill_in(page, email)
    page.get_by_role("button", name="Create account and join").dblclick()
    expect(page.get_by_label("Add a card to To do")).to_be_visible()
    return page, email


def role_of(owner, board, person):
    return next(each["role"] for each in owner.call("list_members", board=board) if each["email"] == person.email)


def test_a_double_click_joins_and_a_reset_says_what_it_ends(server, visit, owner, board):
    joined, email = join_by_link(visit, owner, board)
    joined.evaluate("import('/static/app.js').then((app) => app.call('create_connection', { name: 'Claude' }))")
    joined.close()
    with server.platform.database.write() as conn:
        link = new_account_link(conn, email)

    page = visit(None, link)
    expect(page.locator(".notice")).to_contain_text("its 1 connection")
    expect(page.get_by_label("Your name")).to_have_attribute("required", "")
    assert axe(page) == []
    fill_in(page)
    page.get_by_role("button", name="Set password").dblclick()
    expect(page.get_by_role("button", name="Your account: Bo")).to_be_visible()


def test_a_form_whose_first_answer_was_lost_still_signs_in(server, visit, owner, board):
    url = owner.call("create_invitation", board=board)["url"]
    typed = {"name": "Bo", "email": f"bo@{new_id('x')[2:]}.test", "password": "correct horse"}
    page = visit(None, url)
    assert server.client().http.post(url, data=typed).status_code == 303
    assert server.client().http.post(url, data=typed | {"password": "something else"}).status_code == 404
    fill_in(page, typed["email"])
    press(page, "Enter")
    expect(page.get_by_label("Add a card to To do")).to_be_visible()


def test_the_role_stays_for_the_next_link_and_a_members_link_promotes_a_viewer(visit, owner, viewer, board):
    page = visit(owner, f"/boards/{board}/settings")
    page.get_by_role("radio", name="Viewer").check()
    for count in (1, 2):
        page.get_by_role("button", name="Make a link").click()
        expect(page.get_by_text("Viewer link")).to_have_count(count)

    theirs = visit(viewer, owner.call("create_invitation", board=board, role="member")["url"])
    theirs.get_by_role("button", name="Join the board").click()
    expect(theirs.get_by_label("Add a card to To do")).to_be_visible()


def test_nobody_is_demoted_by_accident(visit, owner, member, board):
    owner.call("change_role", board=board, email=member.email, role="owner")
    member.call("edit_profile", name="Max")
    page = visit(owner, f"/boards/{board}/settings")
    page.get_by_label("Add by email").fill(member.email.upper())
    press(page, "Enter")
    expect(page.get_by_role("alert")).to_contain_text("Max is already on this board")

    mine = page.get_by_label(f"Role of {owner.email}")
    mine.focus()
    press(page, "ArrowUp", "Enter")
    page.get_by_role("dialog", name="Stop being an owner").get_by_role("button", name="Cancel").click()
    expect(mine).to_have_value("owner")
    assert (role_of(owner, board, owner), role_of(owner, board, member)) == ("owner", "owner")

    page.get_by_label(f"Role of {member.email}").focus()
    press(page, "ArrowUp", "ArrowUp", "Enter")
    expect_toast(page, "Max now has the role viewer.")
    changes = [
        each for each in owner.call("board_activity", board=board)["entries"] if each["type"] == "member.changed"
    ]
    assert changes[-1]["action"].endswith("from owner to viewer")
