import json
from base64 import b64decode

import pytest
from playwright.sync_api import expect

from otter_platform.testing import Server
from otter_platform.testing.round_trip import exported
from tests.browser.gestures import axe
from tests.import_export.helpers import document

pytestmark = pytest.mark.interop

MARKUP = "<img src=x onerror=alert(1)>"


def choose(page, name, text):
    page.locator("#import-file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})


def test_an_export_is_previewed_imported_matched_and_copied(visit, owner):
    card = {"id": "c", "list_id": "l", "title": MARKUP, "assignees": ["ann"]}
    text = json.dumps(json.loads(document(people=[{"id": "ann", "name": "Ann Lee"}])) | {"cards": [card]})
    page = visit(owner, "/import")
    choose(page, "cut.json", text[:-5])
    expect(page.get_by_role("alert")).to_contain_text("cut off")

    choose(page, "board.json", text)
    expect(page.get_by_text(MARKUP)).to_be_visible()
    expect(page.get_by_role("list", name="Warnings")).to_contain_text("Ann Lee")
    assert axe(page) == []
    assert owner.call("my_boards") == []
    page.get_by_label("Board title").fill("Renamed")
    page.get_by_role("button", name="Import", exact=True).click()
    expect(page.get_by_role("heading", name="Renamed is imported")).to_be_visible()
    choose(page, "board.json", text)
    expect(page.get_by_role("button", name="Import another copy")).to_be_visible()

    (board,) = owner.call("my_boards")
    page.goto(f"/boards/{board['id']}/settings")
    page.get_by_role("button", name="Match").click()  # with nobody chosen
    expect(page.get_by_label("Who gets the cards of Ann Lee")).to_be_focused()
    page.get_by_label("Who gets the cards of Ann Lee").select_option(owner.email)
    page.get_by_role("button", name="Match").click()
    expect(page.locator("#imported-people")).to_have_count(0)
    assert owner.call("show_card", board=board["id"], card=1)["assignees"] == [owner.email]
    page.get_by_role("button", name="Copy board").click()
    expect(page).to_have_title("Copy of Renamed · Otter Boards")
    expect(page.get_by_text(MARKUP)).to_be_visible()


@pytest.mark.interop
@pytest.mark.plugin("importers")
def test_a_spreadsheets_question_is_answered_and_its_mapping_corrected(visit, owner):
    page = visit(owner, "/import")
    choose(page, "tasks.csv", "Title,Due,Bucket of mine\nOrder coffee,03/04/2027,Kitchen\n")
    page.get_by_role("radio").first.check()
    page.get_by_role("button", name="Continue").click()
    page.get_by_label("Bucket of mine", exact=True).select_option("list")
    expect(page.locator(".import-lists")).to_contain_text("Kitchen")
    assert axe(page) == []
    page.get_by_role("button", name="Import", exact=True).click()
    page.get_by_role("link", name="Open the board").click()
    card = owner.call("show_card", card="Order coffee")
    assert (card["list"], card["due_date"]) == ("Kitchen", "2027-04-03")


@pytest.mark.plugin("importers")
def test_the_preview_shows_the_plan_and_takes_corrections(visit, owner):
    page = visit(owner, "/import")
    rows = "Sow,Paid,Spicy,4,\nReap,Paid,High,some,yes\n"
    choose(page, "tasks.csv", f"Title,Status,Priority,Size,Archived\n{rows}")
    expect(page.locator(".import-lists")).to_contain_text("1 · ready · 1 more archived")
    values = page.get_by_role("list", name="Cards that have each value")
    expect(values).to_contain_text("Priority: 1")
    page.get_by_label("What each priority becomes: Spicy").select_option("urgent")
    expect(values).to_contain_text("Priority: 2")
    page.get_by_label("The board's own fields: Size").select_option("number")
    expect(values).to_contain_text("Size: 1")
    page.get_by_label("The kind of each list: Paid").select_option("done")
    expect(page.locator(".import-lists")).to_contain_text("1 · done")
    assert axe(page) == []

    # The correction of the list goes with the list, and the others stay.
    page.get_by_label("Status", exact=True).select_option("labels")
    expect(page.locator(".import-lists")).to_contain_text("To do")
    page.get_by_role("button", name="Import", exact=True).click()
    page.get_by_role("link", name="Open the board").click()
    card = owner.call("show_card", card="Sow")
    assert (card["priority"], card["fields"], card["labels"]) == ("urgent", {"Size": 4}, ["Paid"])


@pytest.mark.plugin("importers")
def test_the_page_says_how_to_get_a_file_and_takes_one_with_no_header(visit, owner):
    page = visit(owner, "/import", viewport={"width": 1400, "height": 600})
    page.get_by_text("Trello", exact=True).click()
    expect(page.get_by_text("export as JSON")).to_be_visible()
    choose(page, "errands.csv", "".join(f"{title}{',x' * 30}\n" for title in ("Buy milk", "Call home")))
    page.get_by_role("radio", name="The file has no header").check()
    expect(page.get_by_text("Getting the file")).to_be_hidden()
    page.get_by_role("button", name="Continue").click()
    expect(page.locator(".import-lists p")).to_have_text(["Buy milk", "Call home"])
    expect(page.get_by_role("button", name="Import", exact=True)).to_be_in_viewport()


@pytest.mark.plugin("attachments")
def test_an_archive_is_downloaded_and_imported_again(visit, tmp_path):
    # A download carries none of the headers by which the other tests sign in.
    with Server(tmp_path / "data", dev_user="dev@otter.test") as server:
        owner = server.person("dev@otter.test")
        board = owner.call("create_board", title="Kept")["id"]
        card = owner.call("add_card", board=board, title="Scan it")["id"]
        owner.call("attach_file", card=card, file={"name": "scan.txt", "text": "Seen"})
        page = visit(None, f"{server.url}/boards/{board}/settings", viewport={"width": 390, "height": 800})
        assert page.get_by_text("The whole board with its history").bounding_box()["width"] > 150
        with page.expect_download() as download:
            page.get_by_role("link", name="Download archive").click()
        download.value.save_as(tmp_path / "kept.zip")
        page.goto(f"{server.url}/import")
        page.locator("#import-file").set_input_files(tmp_path / "kept.zip")
        page.get_by_role("button", name="Import", exact=True).click()
        expect(page.get_by_role("heading", name="Kept is imported")).to_be_visible()
        (copy,) = {each["id"] for each in owner.call("my_boards")} - {board}
        (row,) = exported(owner, copy)["plugins"]["attachments"]["tables"]["attachments_attachment"]
        assert b64decode(row["content"]) == b"Seen"
