"""Comments, attachments and the inbox, in the browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import PHONE, axe, face

pytestmark = [pytest.mark.plugin(name) for name in ("comments", "attachments", "notifications")]

SEND_AN_IMAGE = """async (element, [gesture, name]) => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 30, height: 20 });
  const files = new DataTransfer();
  files.items.add(new File([await new Promise((done) => canvas.toBlob(done))], name));
  const options = { bubbles: true, cancelable: true, dataTransfer: files, clipboardData: files };
  element.dispatchEvent(new (gesture === "drop" ? DragEvent : ClipboardEvent)(gesture, options));
}"""


@pytest.mark.interop
def test_a_comment_takes_two_clicks_and_rings_the_bell_of_whoever_it_mentions(visit, owner, viewer, board, card):
    page, theirs = visit(owner, f"/boards/{board}"), visit(viewer, f"/boards/{board}")
    face(page, "Write the announcement").click()
    page.get_by_label("Write a comment").click()
    page.keyboard.type("Ask @ve")
    expect(page.get_by_role("option", name="vera")).to_be_visible()
    page.keyboard.press("Enter")
    page.keyboard.type("first")
    page.keyboard.press("Control+Enter")
    comment = page.locator(".comments-comment .prose")
    expect(comment).to_have_text("Ask @vera first")
    expect(page.get_by_label("Write a comment")).to_have_value("")

    page.locator(".comments-comment").get_by_text("Edit", exact=True).click()
    page.get_by_label("Your comment").fill("Ask @vera today")
    page.get_by_label("Your comment").press("Control+Enter")
    expect(comment).to_have_text("Ask @vera today")

    theirs.get_by_role("link", name="Inbox, 1 unread").click()
    expect(theirs.locator("main")).to_contain_text("Ask @vera today")
    theirs.get_by_role("button", name="#1 Write the announcement").click()
    expect(theirs.locator(".comments-mention")).to_have_text("@vera")
    assert viewer.call("my_notifications")["unread"] == 0

    page.locator(".comments-comment").get_by_role("button", name="Delete").click()
    expect(comment).to_have_count(0)
    page.locator(".toast").get_by_role("button", name="Undo").click()
    expect(comment).to_have_text("Ask @vera today")


@pytest.mark.interop
def test_a_half_written_comment_survives_a_reload_and_a_teammates_comment(visit, owner, member, card):
    page = visit(owner, f"/cards/{card}")
    box = page.get_by_label("Write a comment")
    box.press_sequentially("Half a thought")
    page.get_by_role("heading", name="Activity").click()
    page.reload()
    expect(box).to_have_value("Half a thought")
    box.focus()
    box.evaluate("box => box.setSelectionRange(4, 4)")
    member.call("add_comment", card=card, text="Meanwhile")
    expect(page.locator(".comments-comment")).to_contain_text("Meanwhile")
    page.keyboard.type(" of")
    expect(box).to_have_value("Half of a thought")


@pytest.mark.interop
def test_files_are_dropped_pasted_and_chosen(visit, owner, member, board, card):
    owner.call("configure_plugin", board=board, name="attachments", settings={"largest_mb": 1})
    owner.call("add_comment", card=card, text="See [the plan](https://example.com), @max")
    page = visit(member, f"/cards/{card}")
    names = page.locator(".attachments-name")
    page.locator(".card-frame").evaluate(SEND_AN_IMAGE, ["drop", "dropped"])
    expect(names).to_have_text(["dropped"])
    expect(page.locator(".attachments-preview img")).to_have_js_property("naturalWidth", 30)
    page.get_by_label("Write a comment").evaluate(SEND_AN_IMAGE, ["paste", "pasted"])
    expect(names).to_have_text(["dropped", "pasted"])

    sizes = {"huge.bin": 1024**2 + 1, "small.bin": 3}
    files = [{"name": name, "mimeType": "image/png", "buffer": bytes(size)} for name, size in sizes.items()]
    page.get_by_label("Attach files").set_input_files(files)
    expect(page.locator(".toast")).to_contain_text("up to 1 MB")
    page.get_by_text("Add a link").click()
    page.get_by_label("Address of the link").fill("https://example.com/plan")
    page.keyboard.press("Enter")
    expect(names).to_have_text(["dropped", "pasted", "small.bin", "example.com/plan"])
    with page.expect_download() as download:
        names.nth(2).click()
    assert download.value.suggested_filename == "small.bin"

    page.get_by_role("button", name="Remove dropped").click()
    expect(names).to_have_count(3)
    page.locator(".toast").get_by_role("button", name="Undo").click()
    expect(names).to_have_count(4)
    assert axe(page) == []
    page.goto("/pages/notifications")
    assert axe(page) == []


@pytest.mark.interop
def test_history_is_woven_among_the_comments_and_uses_names(visit, owner, member, card):
    member.call("edit_profile", name="Max")
    owner.call("add_comment", card=card, text="First")
    owner.call("edit_card", card=card, assignee=member.email)
    member.call("add_comment", card=card, text="Second")
    page = visit(owner, f"/cards/{card}", **PHONE)
    expect(page.locator(".history > li")).to_contain_text(["Second", "assigned Max", "First", "added the card"])
    expect(page.locator(".history > li")).to_have_count(4)
