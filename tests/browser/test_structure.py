"""Own fields, sub-cards, links, blockers and watching, as a person uses them."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import (
    axe,
    expect_cards,
    expect_history,
    expect_toast,
    face,
    open_panel,
    press,
    titles_at_the_api,
)

pytestmark = pytest.mark.interop


@pytest.mark.plugin("fields")
def test_a_field_is_made_in_the_settings_and_filled_in_on_a_card(visit, owner, board, add):
    card = add("Ship")
    owner.call("add_field", board=board, name="Cost", kind="number")
    page = visit(owner, f"/boards/{board}/settings")
    page.get_by_text("Add a field", exact=True).click()
    form = page.locator("#fields-add")
    form.get_by_label("Name").fill("Platforms v2.0")
    form.get_by_label("Kind").select_option("Several choices")
    form.get_by_label("Choices, one on each line").fill("Web\niOS")
    form.get_by_label("Show it on the board").check()
    form.get_by_role("button", name="Add the field").click()
    expect(page.get_by_text("platforms_v2_0:")).to_be_visible()
    assert axe(page) == []

    page.get_by_label("Edit Platforms").click()
    page.get_by_label("Choice to rename").select_option("Web")
    page.get_by_label("The choice's new name").fill("Browser")
    press(page, "Enter")
    expect_toast(page, "Renamed the choice.")

    page.goto(f"/cards/{card}")
    expect(page.get_by_label("Browser")).to_be_visible()
    page.get_by_label("iOS").check()
    expect_history(page, "set Platforms v2.0 to iOS")
    page.get_by_label("Cost").fill("2.5")
    press(page, "Enter")
    expect_history(page, "set Cost to 2.5")
    assert axe(page) == []
    page.get_by_label("Close").click()
    expect(face(page, "Ship")).to_contain_text("Platforms v2.0: iOS")


@pytest.mark.plugin("subcards", "checklists")
def test_an_epic_is_split_into_sub_cards(visit, owner, board, add):
    epic, _ = add("Epic", checklist=["Step"]), add("Existing", list_name="Done")
    page = visit(owner, f"/cards/{epic}")
    panel = page.locator('[data-plugin="subcards"]')
    open_panel(page, "Sub-cards")
    page.keyboard.type("Design\n")
    expect(panel.get_by_role("link", name="#3 Design")).to_be_visible()
    page.get_by_label("Make an existing card a sub-card").fill("exis")
    page.get_by_role("option", name="Existing").click()
    expect(panel).to_contain_text("1 of 2")
    page.get_by_label("Text of item 1").hover()
    page.get_by_label("Turn into a card: Step").click()
    expect(panel).to_contain_text("1 of 3")
    assert axe(page) == []
    panel.get_by_role("link", name="#3 Design").click()
    expect(page.locator("#card-field-parent")).to_contain_text("#1 Epic")
    page.get_by_label("Clear Parent").click()
    expect_history(page, "cleared parent (was #1)")


@pytest.mark.plugin("links", "comments", "notifications")
def test_a_duplicate_is_linked_merged_and_brought_back(visit, owner, board, add):
    keep, twin = add("Login fails"), add("Cannot sign in", description="Like #1")
    owner.call("add_comment", card=twin, text="On Safari")
    page = visit(owner, f"/cards/{twin}")
    expect(page.locator(".description").get_by_role("link", name="#1")).to_have_attribute("href", f"/cards/{keep}")
    page.get_by_role("button", name="Watch", exact=True).click()
    expect(page.get_by_role("button", name="Watching")).to_be_visible()
    open_panel(page, "Links")
    page.get_by_label("Kind of link").select_option("Duplicate of")
    page.get_by_label("Link to a card").fill("login")
    page.get_by_role("option", name="Login fails").click()
    page.locator('[data-plugin="links"]').get_by_label("Merge this card into #1").click()
    expect_toast(page, "Merged into #1")
    expect_history(page, "archived the card")
    assert [each["text"] for each in owner.call("show_card", card=keep)["comments"]] == ["On Safari"]
    assert axe(page) == []
    page.get_by_role("button", name="Undo", exact=True).click()
    expect(page.locator(f"#open-{twin}")).to_contain_text("On Safari")
    assert not owner.call("show_card", card=twin)["archived"]


@pytest.mark.plugin("blockers")
def test_a_card_waits_for_words_and_for_a_card_of_another_board(visit, owner, board, card):
    owner.call("add_card", board=owner.call("create_board", title="Legal")["id"], title="Sign the contract")
    page = visit(owner, f"/cards/{card}")
    open_panel(page, "Blockers")
    page.keyboard.type("contract")
    page.get_by_role("option", name="Sign the contract").click()
    expect_history(page, "blocked by a card on another board")
    page.get_by_label("What else it waits for").fill("A quiet week")
    press(page, "Enter")
    page.get_by_label("Remove: A quiet week").click()
    expect_history(page, 'removed the blocker "A quiet week"')


@pytest.mark.plugin("blockers")
@pytest.mark.parametrize("order", ["ABC", "CBA"])
def test_blocked_cards_and_their_blockers_move_to_done_together(visit, owner, board, add, order):
    cards = {title: add(title) for title in order}
    for card, blocker in ("AB", "BC"):
        owner.call("add_blocker", card=cards[card], blocked_by=cards[blocker])
    page = visit(owner, f"/boards/{board}")
    page.get_by_label("Options for To do").click()
    page.get_by_role("button", name="Select the cards shown").click()
    press(page, "m")
    page.keyboard.type("Done\n")
    expect_toast(page, "Moved 3 cards to Done.")
    expect_cards(page, "Done", list(order))
    assert titles_at_the_api(owner, board) == [[], [], list(order)]
