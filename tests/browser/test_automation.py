"""Writing a rule, using a template and connecting a Git host, in the browser."""

import pytest
from playwright.sync_api import expect

from otter_platform.host.loading import Source
from otter_platform.testing import Server
from tests.browser.gestures import axe
from tests.kit.test_example import load_example
from tests.support.git_hosts import deliver, pull_request

pytestmark = [pytest.mark.interop, pytest.mark.plugin("rules", "templates", "git")]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), plugins=[Source("votes", load_example)]) as running:
        yield running


@pytest.fixture
def board_plugins():
    return ["rules", "votes", "git"]


def test_a_rule_is_made_of_the_example_plugins_event_and_operation(visit, owner, board, card, run_background_work):
    page = visit(owner, f"/boards/{board}")
    page.get_by_role("button", name="More", exact=True).click()
    page.get_by_role("link", name="Rules").click()
    page.get_by_role("button", name="New rule").click()
    page.get_by_label("Name", exact=True).fill("Second it")
    page.get_by_label("When").select_option("votes.cast")
    page.get_by_label("What to do").select_option("votes__cast")
    page.get_by_role("button", name="Add a step").click()
    page.get_by_label("What to do").last.select_option(label="move it to")
    page.get_by_label("list", exact=True).select_option("Doing")
    page.get_by_label("Search that the card must fit").fill("due:someday")
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("alert")).to_contain_text("The search:")
    page.get_by_label("Search that the card must fit").fill("is:open")
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_label("Cards that fit")).to_contain_text("voted for the card; moved from To do to Doing")
    assert not axe(page)
    page.get_by_role("button", name="Save rule").click()
    expect(page.locator(".rule")).to_contain_text("Second it")

    owner.call("votes__cast", card=card)
    run_background_work()
    shown = owner.call("show_card", card=card)
    assert (shown["votes"], shown["list"]) == (2, "Doing")
    page.get_by_role("link", name="Log of Second it").click()
    page.get_by_role("region", name="Log of Second it").get_by_role("button", name="Undo").click()
    expect(page.get_by_text("Undid 2 of 2 changes.")).to_be_visible()
    assert owner.call("show_card", card=card)["votes"] == 1
    assert not axe(page)


def test_the_form_saves_every_rule_as_it_was_given(visit, owner, board):
    owner.call("set_plugin", board=board, name="agents", enabled=False)
    owner.call("add_field", board=board, name="Area, v1.2", kind="choice", choices=["Web", "API"])
    odd = {
        "fields": {"Area, v1.2": "API"},
        "due_date": "2030-01-02",
        "assignee": None,
        "add_labels": ["a, b"],
        "estimate": 2,
        "done": False,
    }
    then = [{"tool": "edit_card", "arguments": odd}, {"tool": "add_cards", "arguments": {"cards": [{"title": "A"}]}}]
    owner.call("add_rule", board=board, name="Odd", schedule={"weekday": ["mon", "thu"]}, only="is:open", then=then)
    (before,) = owner.call("list_rules", board=board)
    page = visit(owner, f"/boards/{board}/pages/rules")
    recipes = owner.call("rule_choices", board=board)["examples"]
    for name in ["Edit Odd", *(each["name"] for each in recipes)]:
        page.get_by_role("button", name=name, exact=True).click()
        page.get_by_role("button", name="Save rule").click()
        expect(page.get_by_role("form", name="Rule")).to_have_count(0)
    after, *made = owner.call("list_rules", board=board)
    assert after | {"sentence": ""} == before | {"sentence": ""}
    for recipe, rule in zip(recipes, made, strict=True):
        assert {key: rule[key] for key in recipe if key != "schedule"} == {
            k: v for k, v in recipe.items() if k != "schedule"
        }
        assert recipe.get("schedule", {}).items() <= (rule["schedule"] or {}).items()


def test_a_template_is_saved_from_a_card_and_used_from_the_add_box(visit, owner, board, add):
    page = visit(owner, f"/cards/{add('Crash', labels=['bug'])}")
    page.get_by_role("button", name="Save as template").click()
    page.get_by_label("Template's name").fill("Bug")
    page.get_by_role("button", name="Save template").click()
    expect(page.get_by_text("Saved the template Bug.")).to_be_visible()
    page.goto(f"/boards/{board}")
    page.get_by_label("Add a card to Doing", exact=True).click()
    page.get_by_role("button", name="Add a card to Doing from a template").click()
    page.keyboard.type("Hang")
    page.keyboard.press("Enter")
    expect(page.get_by_role("region", name="Doing").locator(".card", has_text="Hang")).to_contain_text("bug")


def test_an_owner_connects_a_host_and_the_open_card_follows(server, visit, owner, board, card):
    owner.call("edit_board", board=board, key="OPS")
    page = visit(owner, f"/boards/{board}/settings")
    page.get_by_role("button", name="Get an address").click()
    reply = page.locator("#git-new .reply")
    expect(reply).to_contain_text("Payload URL")
    assert not axe(page)
    url, secret = reply.locator("pre").all_inner_texts()

    page.goto(f"/cards/{card}")
    page.get_by_role("button", name="Git", exact=True).click()
    expect(page.get_by_label("Branch name")).to_have_text("ops-1-write-the-announcement")
    hook = {"host": "github", "url": url, "secret": secret}
    deliver(server.client().http, hook, "pull_request", pull_request("opened", "<b>OPS-1</b>")).raise_for_status()
    expect(page.locator('[data-plugin="git"] li')).to_contain_text("acme/site#7 <b>OPS-1</b>")
    assert owner.call("show_card", card=card)["list"] == "Doing"
    assert not axe(page)
