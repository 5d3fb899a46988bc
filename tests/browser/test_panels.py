"""A plugin's panel is interactive with no script of its own."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import column, drag, expect_cards, face, open_panel, saving

pytestmark = pytest.mark.interop


@pytest.fixture
def board_plugins():
    return ["parcel"]


def test_a_form_sends_typed_arguments_and_its_surroundings(visit, owner, board, add):
    card, other = add("Vase"), add("Lamp")
    add("Lamp shade", list_name="Done")
    page = visit(owner, f"/cards/{card}")

    with saving(page, "/parcel") as sent:
        page.get_by_role("button", name="Send").click()
    blank = {"board": board, "boxes": 2, "weight": None, "fragile": False, "floors": [1], "along_with": None}
    assert sent.value.request.post_data_json == blank
    expect(page.get_by_text("Sent Vase")).to_have_css("font-style", "italic")

    page.get_by_label("Weight").fill("3")
    page.get_by_label("Fragile").check()
    page.get_by_label("Second floor").check()
    page.get_by_label("Along with").fill("lam")
    expect(page.get_by_role("option", name="#2 Lamp", selected=True)).to_be_visible()
    expect(page.get_by_role("option", name="Lamp shade")).to_have_count(0)
    with saving(page, "/parcel") as sent:
        page.keyboard.press("Enter")
    filled = {"weight": 3, "fragile": True, "floors": [1, 2], "along_with": other}
    assert sent.value.request.post_data_json == blank | filled
    expect(page.get_by_text("Sent Vase with Lamp")).to_be_visible()


def test_a_list_panel_knows_its_list_and_can_ask_first(visit, owner, board):
    page = visit(owner, f"/boards/{board}")
    column(page, "Doing").get_by_role("button", name="Collect").click()
    page.get_by_role("dialog", name="Collect from Doing?").get_by_role("button", name="Collect").click()
    expect(page.get_by_text("Collected from Doing")).to_be_visible()


def test_a_plugin_is_configured_and_switched_in_settings(visit, owner, board):
    page = visit(owner, f"/boards/{board}/settings")
    page.get_by_label("Insured").check()
    page.get_by_label("Carrier").select_option("courier")
    page.get_by_label("Heaviest parcel").fill("")
    page.get_by_label("Depots").fill("North\nSouth")
    with page.expect_response(lambda response: response.ok and "South" in (response.request.post_data or "")):
        page.get_by_label("Depots").blur()
    stored = next(each for each in owner.call("list_plugins", board=board) if each["name"] == "parcel")
    assert stored["settings"] == {"insured": True, "heaviest": None, "carrier": "courier", "depots": ["North", "South"]}

    page.get_by_role("switch", name="Parcels").uncheck()
    expect(page.locator('[data-plugin="parcel"]')).to_have_count(0)
    page.get_by_role("switch", name="Parcels").check()
    expect(page.get_by_label("Carrier")).to_have_value("courier")


@pytest.mark.plugin("blockers")
def test_a_blocker_takes_three_clicks_and_a_refused_move_goes_back(visit, owner, board, add):
    add("Ship"), add("Test")
    page = visit(owner, f"/boards/{board}")
    panel = page.locator('[data-plugin="blockers"]')
    face(page, "Ship").click()
    open_panel(page, "Blockers")
    page.get_by_role("option", name="Test").click()
    expect(panel.get_by_role("link", name="#2 Test")).to_be_visible()
    expect(page.get_by_label("Add a blocker")).to_have_value("")
    page.get_by_label("Close").click()

    drag(page, face(page, "Ship"), column(page, "Done"))
    expect(page.get_by_role("alert")).to_contain_text('#1 cannot be done while it is blocked by #2 "Test"')
    expect_cards(page, "To do", ["Ship", "Test"])
    expect(face(page, "Ship")).to_contain_text("Blocked")

    with saving(page, "/move"):
        drag(page, face(page, "Test"), column(page, "Done"))
    face(page, "Ship").click()
    expect(panel.get_by_role("link", name="#2 Test")).to_have_css("text-decoration-line", "line-through")
    panel.get_by_role("link", name="#2 Test").click()
    page.get_by_label("Remove the link to #1").click()
    expect(panel.get_by_role("link")).to_have_count(0)
    page.get_by_role("button", name="Undo", exact=True).click()
    expect(panel.get_by_role("link", name="#1 Ship")).to_be_visible()
