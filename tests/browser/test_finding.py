import re

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import axe, expect_cards, go_to

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}


def command(page, words):
    page.keyboard.press("Control+k")
    page.keyboard.type(f"{words}\n")
    return page.get_by_role("dialog", name="Commands")


@pytest.mark.interop
def test_a_filter_is_built_from_suggestions_and_follows_into_the_sorted_table(visit, owner, board, add):
    for title in ("Beta", "Alpha", "Gamma"):
        add(title, labels=["big deal"])
    add("Other", labels=["bug"])
    page = visit(owner, f"/boards/{board}")
    box, options = page.get_by_label("Filter cards"), page.get_by_role("option")
    page.keyboard.type("/lab")
    expect(options).to_have_text([re.compile("label:")])
    page.keyboard.press("ArrowDown")
    page.keyboard.type("\nb")
    expect(options).to_have_text(['label:"big deal"', "label:bug"])
    expect(page).to_have_url(f"/boards/{board}")  # half a term filters nothing
    page.keyboard.type("\n-gam")
    expect(box).to_have_value('label:"big deal" -gam')
    expect_cards(page, "To do", ["Beta", "Alpha"])

    page.get_by_role("link", name="Table").click()
    rows = page.locator(".card-link")
    page.get_by_role("link", name="Title").click()
    expect(rows).to_have_text(["Alpha", "Beta"])
    box.fill("label:bug")
    expect(rows).to_have_text(["Other"])
    page.get_by_role("link", name="Clear").click()
    expect(rows).to_have_text(["Alpha", "Beta", "Gamma", "Other"])
    expect(box).to_have_value("")
    rows.first.click()
    page.get_by_role("link", name="Close").click()
    expect(page.get_by_role("columnheader", name="Title")).to_have_attribute("aria-sort", "ascending")


@pytest.mark.interop
def test_the_palette_reaches_a_card_and_changes_only_what_its_form_was_told(visit, owner, board, add):
    card = add("Write the post", description="Keep\nthis", due_date="2027-03-12", labels=["news"], assignee="me")
    page = visit(owner, "/")
    command(page, "the post")
    page.wait_for_url(f"/cards/{card}?back=%2F")

    palette = command(page, "edit card")
    expect(palette.get_by_label("Title")).to_be_focused()
    owner.call("edit_card", card=card, add_labels=["meanwhile"])
    palette.get_by_label("Due date").fill("")
    palette.get_by_label("Title").fill(" ")
    page.keyboard.press("Enter")
    expect(palette.get_by_role("alert")).to_contain_text("The title cannot be empty")
    page.keyboard.type("Post it\n")
    expect(palette).to_be_hidden()
    now = owner.call("show_card", card=card)
    assert (now["title"].strip(), now["due_date"], now["description"]) == ("Post it", None, "Keep\nthis")
    assert (now["labels"], now["assignee"]) == (["news", "meanwhile"], owner.email)

    command(page, "erase")
    expect(palette.get_by_role("button", name="Back")).to_be_focused()
    page.keyboard.press("Escape")
    command(page, "archive card")
    page.locator(".toast", has_text="Archive card").get_by_role("button", name="Undo").click()
    expect(page.get_by_text("Undone:")).to_be_visible()
    assert not owner.call("show_card", card=card)["archived"]


@pytest.mark.interop
@pytest.mark.plugin("blockers")
def test_a_plugins_operations_get_a_form_and_an_answer(visit, owner, board, add):
    add("Design")
    add("Ship")
    page = visit(owner, f"/boards/{board}/table")
    page.get_by_role("link", name="Ship").focus()
    palette = command(page, "add blocker")
    palette.get_by_label("Blocked by").fill("des")
    palette.get_by_role("option", name="Design").click()
    expect(page.get_by_role("row", name="Ship")).to_contain_text("Blocked")
    expect(page.get_by_role("link", name="Ship")).to_be_focused()
    command(page, "what is blocking")
    expect(palette.get_by_role("link", name="#1 Design").first).to_be_visible()


@pytest.mark.interop
@pytest.mark.plugin("attachments")
def test_the_palette_takes_a_choice_and_a_file_and_gives_a_download(visit, owner, board, card):
    page = visit(owner, f"/cards/{card}")
    palette = command(page, "move to list")
    expect(palette.get_by_label("List", exact=True)).to_be_focused()
    page.keyboard.type("Doi\n")
    expect_cards(page, "Doing", ["Write the announcement"])

    command(page, "attach file")
    palette.get_by_label("File", exact=True).set_input_files(
        {"name": "a.txt", "mimeType": "text/plain", "buffer": b"a"}
    )
    palette.get_by_role("button", name="Attach file").click()
    expect(palette).to_be_hidden()
    assert [each["name"] for each in owner.call("list_attachments", card=card)] == ["a.txt"]

    command(page, "export cards")
    with page.expect_download() as download:
        palette.get_by_role("button", name="Export cards").click()
    assert download.value.suggested_filename.endswith(".csv")
    assert "Write the announcement" in download.value.path().read_text()


@pytest.mark.interop
@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_every_page_is_accessible_and_fits(visit, owner, board, add, device):
    add("A late card with a title that goes on " * 3, assignee="me", due_date="2020-01-01", labels=["bug"])
    owner.call("archive_card", card=add("Old"))
    page = visit(owner, "/", **device)

    def check():
        assert axe(page) == [], page.url
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], page.url

    check()
    page.keyboard.press("/")
    expect(page.get_by_label("Search all boards")).to_be_focused()
    page.keyboard.type("late is:")
    expect(page.get_by_role("option").first).to_be_visible()
    expect(page.locator(".card-link")).to_have_count(1)
    check()
    page.goto(f"/boards/{board}/table")
    check()
    page.get_by_role("button", name="Commands").click()
    expect(page.get_by_role("option", name="Add card…")).to_be_visible()
    check()
    page.get_by_role("option", name="Add card…").click()
    expect(page.get_by_role("textbox", name="Title")).to_be_focused()
    check()
    page.keyboard.press("Escape")
    go_to(page, "Archive")
    expect(page.locator(".card-link")).to_have_text("Old")
    check()
    page.get_by_role("button", name="Restore Old").click()
    expect(page.get_by_text("No archived cards")).to_be_visible()


@pytest.mark.interop
def test_a_filter_that_finds_nothing_says_why_or_offers_near_matches(visit, owner, board, add):
    add("E-mail the bank", labels=["bug"]), add("Order paper", labels=["office"]), add("Other")
    page = visit(owner, f"/boards/{board}")
    box = page.get_by_label("Filter cards")
    box.press_sequentially("(label:bu")
    expect(page.get_by_role("option")).to_have_text(["label:bug"])
    page.keyboard.type("\nOR label:office)")
    expect(box).to_have_value("(label:bug OR label:office)")
    expect_cards(page, "To do", ["E-mail the bank", "Order paper"])
    box.fill("label:bugs")
    expect(page.get_by_text('Did you mean "bug"?')).to_be_visible()
    box.fill("email")
    near = page.get_by_role("navigation", name="Near matches").get_by_role("link")
    expect(near).to_have_text(["#1 E-mail the bank"])
    assert axe(page) == []
    near.click()
    page.get_by_role("link", name="Close").click()
    expect(box).to_have_value("email")
