import pytest
import standardwebhooks
from playwright.sync_api import expect

from otter_platform.testing import Server
from tests.browser.conftest import chromium, visit  # noqa: F401
from tests.support.receiver import Receiver

pytestmark = [pytest.mark.interop, pytest.mark.plugin("webhooks")]


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path, private_targets="127.0.0.1") as running:
        yield running


@pytest.fixture
def board_plugins():
    return ["webhooks"]


def test_an_owner_adds_tests_edits_and_removes_a_webhook(visit, server, owner, board):  # noqa: F811
    page = visit(owner, f"/boards/{board}/settings")
    panel = page.locator('[data-plugin="webhooks"]')
    with Receiver() as receiver:
        panel.get_by_label("New webhook").fill(receiver.url)
        panel.get_by_label("Card moved").check()
        panel.get_by_role("button", name="Add webhook").click()
        panel.get_by_role("button", name="Send a test").click()
        expect(panel).to_contain_text("1 message waiting")
        server.run_background_work()
    [request] = receiver.requests
    secret = panel.get_by_text("whsec_").inner_text()
    assert standardwebhooks.Webhook(secret).verify(request.body, request.headers)["type"] == "webhooks.test"
    panel.get_by_role("button", name="Refresh").click()
    expect(panel).to_contain_text("Delivered")

    page.reload()
    expect(panel).not_to_contain_text("whsec_")
    panel.get_by_text("Address, format and events").click()
    editor = panel.locator('form[data-operation="edit_webhook"]')
    editor.get_by_label("Card moved").uncheck()
    editor.get_by_label("Slack text").check()
    editor.get_by_role("button", name="Save").click()
    expect(panel).to_contain_text("Slack text · Everything")

    panel.get_by_role("button", name="Remove").click()
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(panel.get_by_role("button", name="Send a test")).to_have_count(0)
    assert owner.call("list_webhooks", board=board) == []
