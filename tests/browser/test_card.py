import pytest
from playwright.sync_api import expect

from tests.browser.gestures import come_back_to, expect_cards, expect_history, face


def test_every_field_is_edited_in_place(visit, owner, member, add):
    card = add("Draft", labels=["old"])
    page = visit(owner, f"/cards/{card}")

    for title in ("Second draft", "Pricing page"):
        page.get_by_label("Title").fill(title)
        page.keyboard.press("Enter")
        expect_history(page, f"to {title}")
    page.get_by_text("Add a description").click()
    page.get_by_label("Description").fill("Three **tiers**")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".prose strong")).to_have_text("tiers")
    page.get_by_label("List", exact=True).select_option(label="Doing")
    page.get_by_label(f"Assign {owner.email}").check()
    page.get_by_label(f"Assign {member.email}").check()
    expect_history(page, f"assigned {member.email}")
    page.get_by_label("Due date").fill("2031-03-12")
    expect_history(page, "set due date")
    page.get_by_label("Edit labels").click()
    page.get_by_label("New label").fill("web, mobile")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="old", pressed=True).click()
    expect_history(page, "removed label old")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Mark done").click()
    expect_history(page, "ticked the card off")

    wanted = {"title": "Pricing page", "description": "Three **tiers**", "list": "Doing", "due_date": "2031-03-12"}
    wanted |= {"assignees": [owner.email, member.email], "labels": ["web, mobile"], "done": True}
    stored = owner.call("show_card", card=card)
    assert {field: stored[field] for field in wanted} == wanted

    owner.call("edit_card", card=card, title="Prices", assignees=[])
    page.get_by_label("Clear the date").click()
    expect(page.get_by_label("Due date")).to_have_value("")
    expect(page.get_by_label("Title")).to_have_value("Prices")
    expect(page.get_by_label(f"Assign {owner.email}")).not_to_be_checked()


@pytest.mark.parametrize("zone", ["America/Sao_Paulo", "Pacific/Auckland"])
def test_a_typed_due_date_is_saved_once_as_that_day_in_any_time_zone(visit, owner, add, zone):
    card = add("Launch")
    page = visit(owner, f"/cards/{card}", timezone_id=zone, locale="en-US")
    page.get_by_label("Due date").press_sequentially("03122031")
    page.get_by_label("Title").focus()

    expect(face(page, "Launch")).to_contain_text("12 Mar 2031")
    assert [entry["action"] for entry in owner.call("card_history", card=card)][1:] == ["set due date to 2031-03-12"]


def test_a_conflict_keeps_the_draft_and_shows_the_other_text(visit, owner, member, add):
    card = add("Plan", description="First")
    page = visit(owner, f"/cards/{card}")
    page.get_by_text("Edit description").click()
    page.get_by_label("Description").fill("Mine")
    member.call("edit_card", card=card, description="Theirs", title="New plan")
    come_back_to(page)
    expect(page.get_by_label("Title")).to_have_value("New plan")

    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_contain_text("Theirs")
    expect(page.get_by_label("Description")).to_have_value("Mine")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".prose")).to_have_text("Mine")


def test_leaving_a_title_after_a_conflict_does_not_overwrite(visit, owner, member, add):
    card = add("Plan")
    page = visit(owner, f"/cards/{card}")
    page.get_by_label("Title").fill("Mine")
    member.call("edit_card", card=card, title="Theirs")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Theirs")

    page.get_by_role("button", name="Mark done").click()
    expect_history(page, "ticked the card off")
    assert owner.call("show_card", card=card)["title"] == "Theirs"
    page.get_by_label("Title").press("Escape")
    expect(page.get_by_label("Title")).to_have_value("Theirs")


def test_closing_saves_a_title_and_asks_about_a_description(visit, owner, add):
    page = visit(owner, f"/cards/{add('Plan')}")
    page.get_by_label("Title").fill("Better plan")
    page.mouse.click(5, 500)
    face(page, "Better plan").click()

    page.get_by_text("Add a description").click()
    page.get_by_label("Description").fill("Unsaved")
    page.get_by_label("Close").click()
    page.get_by_role("dialog", name="Discard").get_by_role("button", name="Cancel").click()
    expect(page.get_by_label("Description")).to_have_value("Unsaved")


def test_a_card_is_archived_restored_moved_away_and_erased(visit, owner, add):
    other = owner.call("create_board", title="Later")["id"]
    page = visit(owner, f"/cards/{add('Plan')}")
    page.get_by_role("button", name="Archive", exact=True).click()
    expect_cards(page, "To do", [])
    page.get_by_role("button", name="Restore").click()
    expect_history(page, "restored the card")

    page.get_by_role("button", name="Move to another board").click()
    with page.expect_event("load"):
        page.get_by_role("button", name="Later").click()
    expect_history(page, "from another board")
    page.get_by_role("button", name="Erase for good").click()
    page.get_by_role("dialog", name="Erase").get_by_role("button", name="Erase for good").click()
    expect(page).to_have_url(f"/boards/{other}")
    assert owner.call("find_cards")["total"] == 0
