"""The chat panel, as a person uses it."""

import pytest
from playwright.sync_api import expect

from otter_platform.testing import Server
from tests.browser.gestures import expect_cards
from tests.support.chat_model import HOLD, ChatModel, calls, delta, says

pytestmark = [pytest.mark.interop, pytest.mark.plugin("assistant")]


@pytest.fixture(scope="module")
def model():
    with ChatModel() as running:
        yield running


@pytest.fixture(scope="module")
def server(model, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        model.configure(patch)
        with Server(tmp_path_factory.mktemp("data")) as running:
            yield running


def from_the_palette(page):
    page.keyboard.press("Control+k")
    page.get_by_label("Command, board or card").fill("ask the assistant")
    page.get_by_role("option", name="Ask the assistant").first.click()
    return page.get_by_role("complementary", name="Assistant")


def say(panel, text):
    expect(panel.get_by_role("button", name="Send")).to_be_visible()
    panel.get_by_label("Message").fill(text)
    panel.get_by_label("Message").press("Enter")


def test_a_person_asks_approves_stops_and_undoes(visit, owner, board, model):
    page = visit(owner, f"/boards/{board}")
    page.get_by_role("button", name="Ask", exact=True).click()
    panel = page.get_by_role("complementary", name="Assistant")
    model.replies = [
        calls(("add_card", {"title": "<b>Cake</b>"})),
        says("I added **#1**. See [this](https://a.test/x)."),
    ]
    say(panel, "Add a card for the cake")
    expect(panel.get_by_text("Add card: title “<b>Cake</b>”")).to_be_visible()
    expect(panel.get_by_role("link", name="https://a.test/x")).to_be_visible()
    expect_cards(page, "To do", ["<b>Cake</b>"])
    panel.get_by_role("button", name="Undo").click()
    expect_cards(page, "To do", [])
    expect(panel.get_by_text("Undone.")).to_be_visible()

    owner.call("set_assistants", board=board, rule="ask")
    model.replies = [calls(("add_card", {"title": "Candles"})), says("Please approve.")]
    say(panel, "And candles")
    panel.get_by_role("button", name="Approve").click()
    expect_cards(page, "To do", ["Candles"])

    model.replies = [[delta(content="Let me think"), HOLD]]
    say(panel, "Plan the year")
    expect(panel.get_by_text("Let me think")).to_be_visible()
    panel.get_by_role("button", name="Stop").click()
    expect(panel.get_by_text("Stopped.")).to_be_visible()

    page.reload()
    expect(from_the_palette(page).get_by_text("And candles")).to_be_visible()
    panel.get_by_role("button", name="Delete").click()
    expect(panel.get_by_text("And candles")).to_be_hidden()


def test_it_works_beside_an_open_card_and_knows_which(visit, owner, card, model):
    page = visit(owner, f"/cards/{card}")
    panel = from_the_palette(page)
    model.replies = [calls(("edit_card", {"card": 1, "title": "Renamed"})), says("Done.")]
    say(panel, "Rename this")
    expect(panel.get_by_role("button", name="Undo")).to_be_visible()
    assert f"#1 open ({card})" in model.chats[-1]["messages"][0]["content"]
    expect(page.get_by_role("dialog", name="#1 Renamed")).to_be_visible()
    panel.get_by_label("Message").fill("A draft")
    page.get_by_role("dialog", name="#1 Renamed").get_by_label("Close").first.click()
    expect(page.get_by_role("dialog", name="#1 Renamed")).to_be_hidden()
    expect(panel.get_by_label("Message")).to_have_value("A draft")


@pytest.mark.parametrize("width", [390, 1440])
def test_an_approval_is_in_sight_and_a_link_opens_its_card_without_losing_the_chat(
    visit, owner, board, card, model, width
):
    owner.call("set_assistants", board=board, rule="ask")
    page = visit(owner, f"/boards/{board}")
    page.set_viewport_size({"width": width, "height": 700})
    panel = from_the_palette(page)
    model.replies = [calls(("add_card", {"title": "Candles"})), says("Well.\n\n" * 30 + "It is like #1.")]
    say(panel, "Add candles")
    expect(panel.get_by_role("button", name="Approve")).to_be_in_viewport(ratio=1)
    assert panel.get_by_role("heading", name="Assistant").bounding_box()["height"] < 35
    panel.get_by_label("Message").fill("A draft")

    panel.get_by_role("link", name="#1").click()

    expect(page.locator(".card-view[open]")).to_be_visible()
    if width == 390:
        expect(panel).to_be_hidden()
        from_the_palette(page)
    expect(panel.get_by_label("Message")).to_have_value("A draft")


def test_with_no_model_it_says_how_to_set_one_up(visit, tmp_path, monkeypatch):
    monkeypatch.setenv("OTTER_CHAT_MODEL", "")
    with Server(tmp_path) as plain:
        ada = plain.person()
        page = visit(ada, f"{plain.url}/boards/{ada.call('create_board', title='Own')['id']}")
        expect(page.get_by_role("button", name="Ask", exact=True)).to_be_hidden()
        expect(from_the_palette(page).get_by_text("OTTER_CHAT_MODEL")).to_be_visible()
        page.close()
