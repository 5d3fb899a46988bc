import pytest
from playwright.sync_api import expect

from tests.browser.gestures import saving

pytestmark = pytest.mark.interop


def agree(page, answer):
    page.get_by_role("dialog").get_by_role("button", name=answer).click()


def test_an_owner_manages_people(visit, owner, member, board):
    page = visit(owner, f"/boards/{board}/settings")
    with saving(page, "/members/"):
        page.get_by_label(f"Role of {member.email}").select_option("viewer")
    assert member.call("my_boards")[0]["role"] == "viewer"

    page.get_by_label(f"Role of {owner.email}").select_option("member")
    agree(page, "Continue")
    expect(page.get_by_role("alert")).to_contain_text("keeps at least one owner")
    expect(page.get_by_label(f"Role of {owner.email}")).to_have_value("owner")

    page.get_by_label("Add by email").fill("new@otter.test")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Make their link").click()
    expect(page.get_by_label("Add by email")).to_have_value("")
    expect(visit(None, page.locator(".reply pre").text_content()).get_by_label("Email")).to_have_value("new@otter.test")
    page.get_by_role("button", name="Revoke").click()
    expect(page.get_by_role("button", name="Revoke")).to_have_count(0)

    page.get_by_label(f"Remove {member.email}").click()
    agree(page, "Continue")
    expect(page.get_by_label(f"Role of {member.email}")).to_have_count(0)


def test_labels_are_renamed_recoloured_and_removed(visit, member, board, add):
    add("Plan", labels=["UI/UX", "old"])
    page = visit(member, f"/boards/{board}/settings")
    page.get_by_label("Name of the label UI/UX").fill("design")
    page.keyboard.press("Enter")
    with saving(page, "/labels/"):
        page.get_by_label("Colour of design").select_option("gray")
    page.get_by_label("Remove old").click()
    agree(page, "Continue")
    expect(page.get_by_label("Remove old")).to_have_count(0)

    labels = member.call("show_board", board=board)["labels"]
    assert [(each["name"], each["color"]) for each in labels] == [("design", "gray")]


def test_a_board_is_renamed_archived_restored_and_deleted(visit, owner, board):
    page = visit(owner, f"/boards/{board}/settings")
    page.get_by_label("Title", exact=True).fill("Relaunch")
    page.get_by_label("Time zone").fill("Atlantis")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_contain_text("is not a time zone")
    page.get_by_label("Time zone").fill("Asia/Tokyo")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Relaunch")

    with page.expect_event("load"):
        page.get_by_role("button", name="Archive board").click()
    with saving(page, "/restore"):
        page.get_by_role("button", name="Restore").click()
    page.goto(f"/boards/{board}/settings")
    page.get_by_role("button", name="Delete board").click()
    agree(page, "Delete board")
    expect(page.get_by_label("Name your first board")).to_be_visible()


def test_a_viewer_leaves(visit, viewer, board):
    page = visit(viewer, f"/boards/{board}/settings")
    page.get_by_role("button", name="Leave board").click()
    agree(page, "Leave board")
    expect(page.get_by_label("Name your first board")).to_be_visible()
