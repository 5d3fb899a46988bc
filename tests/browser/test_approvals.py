"""Answering in the browser, and the board's rule in its settings."""

import pytest
from playwright.sync_api import expect

from otter_platform.testing import Server
from tests.support import asking_plugin

pytestmark = pytest.mark.interop

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), plugins=[asking_plugin.plugin]) as running:
        yield running


def test_an_owner_makes_assistants_ask_then_approves_one_call_and_declines_another(visit, owner, board):
    page, robot = visit(owner, f"/boards/{board}/settings"), owner.connect(name="Robot")
    with page.expect_response("**/assistants"):
        page.get_by_role("radio", name="Ask first").check()
    for title in ("Unwanted", MARKUP):
        robot.call("add_card", board=board, title=title)

    page.goto("/approvals")
    page.locator(".approvals a").first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Robot asks for your approval")
    expect(page.locator(".changes")).to_contain_text(f'"{MARKUP}": added the card to To do')
    page.get_by_role("button", name="Approve").click()
    expect(page.locator("#outcome")).to_contain_text("It is done")

    page.get_by_role("link", name="1 more waiting").click()
    page.locator(".approvals a").first.click()
    page.get_by_role("button", name="Decline").click()
    expect(page.locator("#outcome")).to_contain_text("You declined")
    assert [card["title"] for card in owner.call("find_cards", board=board)["cards"]] == [MARKUP]


def test_a_plugins_form_keeps_what_was_typed_until_it_is_right(visit, owner, card):
    robot = owner.connect()
    approval = robot.call("asking__estimate", card=card)["approval"]
    page = visit(owner, approval["url"])
    page.get_by_label("Points").fill("4")
    page.get_by_label("Risk").select_option("high")
    page.get_by_label("data").check()
    page.get_by_role("button", name="Send").click()
    expect(page.locator("form .error")).to_contain_text("is not on the scale")
    page.get_by_label("Points").fill("5")
    page.get_by_role("button", name="Send").click()
    expect(page.locator("#outcome")).to_contain_text("Your answer was taken")
    given = robot.call("approval_status", id=approval["id"])["result"]["data"]
    assert given == {"points": 5, "risk": "high", "teams": ["data"], "urgent": False, "note": None}


def test_a_call_from_a_page_leads_to_its_form(visit, owner, board, card):
    page = visit(owner, f"/boards/{board}")
    page.evaluate(
        "card => { import('/static/app.js').then(app => app.call('asking__estimate', {card})).catch(() => {}) }", card
    )
    expect(page.get_by_role("heading", level=1)).to_have_text("A question for you")


@pytest.mark.plugin("webhooks")
def test_a_secret_is_shown_once_to_whoever_approves(visit, owner, board):
    owner.call("set_plugin", board=board, name="webhooks", enabled=True)
    page = visit(
        owner, owner.connect().call("add_webhook", board=board, url="https://hooks.invalid/x")["approval"]["url"]
    )
    page.get_by_role("button", name="Approve").click()
    expect(page.locator("#outcome")).to_contain_text("It is done")
    expect(page.locator(".reply pre")).to_contain_text('"secret"')
    page.reload()
    expect(page.locator("main")).not_to_contain_text('"secret"')


def test_the_pages_follow_what_is_asked_and_answered_elsewhere(visit, owner, board, card):
    owner.call("set_assistants", board=board, rule="ask")
    page = visit(owner, "/approvals")
    reply = owner.connect().call("edit_card", card=card, title="Renamed")
    page.get_by_role("link", name="changed title from Write the announcement to Renamed").click()
    expect(page.get_by_role("button", name="Approve")).to_be_visible()
    owner.approved(reply)
    expect(page.locator("#outcome")).to_contain_text("It is done")
