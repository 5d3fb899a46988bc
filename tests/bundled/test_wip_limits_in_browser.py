import pytest
from playwright.sync_api import expect

from tests.browser.conftest import chromium, server, visit  # noqa: F401

pytestmark = [pytest.mark.interop, pytest.mark.plugin("wip_limits")]


@pytest.fixture
def board_plugins():
    return ["wip_limits"]


def test_an_owner_sets_a_limit_meets_it_and_clears_it(visit, owner, board, add):  # noqa: F811
    add("First", list_name="Doing")
    page = visit(owner, f"/boards/{board}")
    doing = page.get_by_role("region", name="Doing")
    doing.get_by_label("Options for Doing").click()
    doing.get_by_role("button", name="Set a limit").click()
    doing.get_by_label("Most cards in Doing").fill("1")
    page.keyboard.press("Enter")
    expect(doing).to_contain_text("1/1 · Full")

    doing.get_by_label("Add a card to Doing").fill("Second")
    page.keyboard.press("Enter")
    expect(page.get_by_text("its limit is 1 card.")).to_be_visible()

    doing.get_by_label("Options for Doing").click()
    doing.get_by_role("button", name="Edit limit").click()
    doing.get_by_role("button", name="No limit").click()
    expect(doing.locator(".gauge")).to_have_count(0)
    assert owner.call("list_wip_limits", board=board) == []
