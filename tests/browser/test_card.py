import json

import pytest
from playwright.sync_api import expect

from otter_platform.testing.round_trip import imported
from tests.browser.gestures import expect_cards, expect_history, expect_toast, face, pick, saving
from tests.import_export.helpers import document


@pytest.mark.interop
def test_every_field_is_edited_in_place(visit, owner, member, add):
    card = add("Draft", labels=["old"])
    page = visit(owner, f"/cards/{card}")

    for title in ("Second draft", "Pricing page"):
        page.get_by_label("Title").fill(title)
        page.keyboard.press("Enter")
        expect_history(page, f"to {title}")
    page.get_by_text("Add a description").click()
    page.get_by_label("Description").fill("Three **tiers**")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".prose strong")).to_have_text("tiers")
    page.get_by_label("List", exact=True).select_option(label="Doing")
    pick(page, "Assignees", "olga")
    pick(page, "Assignees", "max")
    expect_history(page, f"assigned {member.email}")
    page.get_by_label("Due date").fill("2031-03-12")
    expect_history(page, "set due date")
    pick(page, "Labels", "web, mobile")
    pick(page, "Labels", "old")
    expect_history(page, "removed label old")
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
    expect(page.get_by_role("button", name="Assignees: Nobody")).to_be_visible()


@pytest.mark.interop
@pytest.mark.parametrize("zone", ["America/Sao_Paulo", "Pacific/Auckland"])
def test_a_typed_due_date_is_saved_once_as_that_day_in_any_time_zone(visit, owner, board, add, assistant, zone):
    card = add("Launch")
    page = visit(owner, f"/cards/{card}", timezone_id=zone, locale="en-US")
    page.get_by_label("Due date").press_sequentially("03122031")
    page.get_by_label("Title").focus()

    expect(face(page, "Launch")).to_contain_text("12 Mar 2031")
    assert [entry["action"] for entry in owner.call("card_history", card=card)][1:] == ["set due date to 2031-03-12"]

    page.get_by_label("Close").click()
    page.get_by_label("Add a card to Doing").fill("Party 12 mar 2031")
    page.keyboard.press("Enter")
    expect(face(page, "Party")).to_contain_text("12 Mar 2031")
    assert [each["due_date"] for each in assistant.call("find_cards")["cards"]] == ["2031-03-12"] * 2


def test_a_conflict_keeps_the_draft_and_shows_the_other_text(visit, owner, member, add):
    card = add("Plan", description="First")
    page = visit(owner, f"/cards/{card}")
    page.locator(".description .prose").click()
    page.get_by_label("Description").fill("Mine")
    member.call("edit_card", card=card, description="Theirs", title="New plan")
    expect(page.get_by_label("Title")).to_have_value("New plan")

    page.reload()  # which must not make the draft seem to have begun from their text
    expect(page.get_by_role("alert")).to_contain_text("Theirs")
    expect(page.get_by_label("Description")).to_have_value("Mine")
    page.get_by_role("button", name="Keep mine").click()
    expect(page.locator(".prose")).to_have_text("Mine")
    expect(page.get_by_label("Title")).to_have_value("New plan")


@pytest.mark.interop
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


@pytest.mark.interop
def test_closing_saves_a_title_and_keeps_a_description_as_a_draft(visit, owner, add):
    page = visit(owner, f"/cards/{add('Plan')}")
    page.get_by_label("Title").fill("Better plan")
    page.mouse.click(5, 500)
    face(page, "Better plan").click()

    page.get_by_text("Add a description").click()
    page.get_by_label("Description").fill("Unsaved")
    page.get_by_label("Close").click()
    face(page, "Better plan").click()
    expect(page.get_by_label("Description")).to_have_value("Unsaved")
    page.get_by_role("button", name="Cancel").click()
    page.reload()
    expect(page.get_by_text("Add a description")).to_be_visible()


@pytest.mark.interop
def test_picking_a_person_or_a_label_leaves_what_a_teammate_has_just_changed(visit, owner, member, viewer, add):
    card = add("Plan", labels=["old"], assignees=[viewer.email])
    page = visit(owner, f"/cards/{card}")
    # So that the page is behind, as it is for a moment after any change.
    page.evaluate("import('/static/app.js').then((app) => void app.hold())")
    member.call("edit_card", card=card, add_assignees=["me"], add_labels=["theirs"])

    with saving(page, card):
        pick(page, "Assignees", "olga")
    with saving(page, card):
        pick(page, "Assignees", "vera")
    with saving(page, card):
        pick(page, "Labels", "old")
    stored = owner.call("show_card", card=card)
    assert (stored["assignees"], stored["labels"]) == ([member.email, owner.email], ["theirs"])


def test_someone_whom_an_import_kept_by_name_is_shown(owner):
    cards = [{"id": "c", "list_id": "l", "title": "Shared", "assignees": ["ann"]}]
    text = json.dumps(json.loads(document(people=[{"id": "ann", "name": "Ann Lee"}])) | {"cards": cards})
    card = owner.call("show_card", board=imported(owner, text)["board_id"], card=1)
    html = owner.http.get(f"/cards/{card['id']}").raise_for_status().text
    assert 'aria-label="Ann Lee (imported)"' in html
    assert ">Ann Lee (imported)<" in html


def test_history_that_came_from_a_file_is_marked(owner):
    entry = {"at": "2025-03-12T09:00:00Z", "who": owner.email, "action": "approved the budget", "card_id": "c0"}
    board = imported(owner, document(history=[entry]))["board_id"]
    card = owner.call("edit_card", board=board, card=1, title="Budget")
    entries = owner.http.get(f"/cards/{card['id']}").raise_for_status().text.split('<li id="entry-')[1:]
    marked = [each for each in entries if ">imported</span>" in each]
    assert len(marked) == 1 < len(entries)
    assert "approved the budget" in marked[0]


def test_markup_stays_text_wherever_the_script_shows_it(visit, owner, board, add):
    markup = "<img src=x onerror=alert(1)>"
    owner.call("add_list", board=board, name=markup)
    add(markup, labels=[markup], description=f"[link](javascript:alert(1)) {markup}")
    page = visit(owner, f"/boards/{board}")
    page.evaluate("""new MutationObserver(() => document.querySelector("img[src=x]") && console.error("An image"))
        .observe(document, { childList: true, subtree: true })""")

    page.get_by_label("Add a card to Doing").fill(f"{markup} #<img")
    page.keyboard.press("Enter")
    expect(page.locator(".understood")).to_have_text(markup)
    page.keyboard.press("Enter")
    expect_cards(page, "Doing", [markup])
    page.locator(".card a").first.focus()
    page.keyboard.type("m<img\n")
    expect_toast(page, f"Moved #1 to {markup}.")
    page.keyboard.press("Enter")
    expect(page.locator(".description .prose")).to_contain_text(markup)
    expect(page.locator(".description .prose a")).to_have_count(0)


@pytest.mark.interop
def test_a_card_is_archived_restored_moved_away_and_erased(visit, owner, add):
    other = owner.call("create_board", title="Later")["id"]
    page = visit(owner, f"/cards/{add('Plan')}")
    page.get_by_role("button", name="Archive", exact=True).click()
    expect_cards(page, "To do", [])
    expect_toast(page, "Archived #1.")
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
