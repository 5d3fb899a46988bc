"""A member cannot get round their role by moving a card to a board of their own."""

import pytest

from otter_platform.background import housekeeping
from tests.boards.helpers import columns, found, looks, tables_holding, undo_the_move

pytestmark = pytest.mark.plugin("comments", "checklists", "attachments", "blockers")


@pytest.fixture
def taken(owner, member, board, add):
    """A full card, how it looked, and the board that the member has moved it to."""
    card = add("Evidence", description="All of it", labels=["legal"], assignee="me", due_date="2030-01-01")
    owner.call("add_blocker", card=card, blocked_by=add("Next"))
    owner.call("add_comment", card=card, text="The owner's words")
    owner.call("save_checklist", card=card, items=["Read"])
    owner.call("attach_file", card=card, file={"name": "a.bin", "base64": "AP8="})
    before, theirs = looks(owner, card), member.call("create_board", title="Mine")["id"]
    member.call("move_card_to_board", card=card, to_board=theirs)
    return card, before, theirs


@pytest.mark.parametrize("then", ["nothing", "erase", "delete the board", "vandalise", "move on"])
def test_an_owner_gets_it_back_whole(owner, member, board, taken, then):
    card, before, theirs = taken
    if then == "erase":
        member.call("erase_card", card=card)
    elif then == "delete the board":
        member.call("delete_board", board=theirs)
    elif then == "vandalise":
        member.call("delete_comment", comment=before["comments"][0]["id"])
        member.call("edit_checklist_item", card=card, item="Read", text="Burn")
        member.call("edit_card", card=card, labels=[], due_date=None)
        member.call("archive_card", card=card)
    elif then == "move on":
        theirs = member.call("create_board", title="Further")["id"]
        member.call("move_card_to_board", card=card, to_board=theirs)

    assert undo_the_move(owner, board)["skipped"] == []
    assert looks(owner, card) == before
    assert owner.request("download_attachment", attachment=before["attachments"][0]["id"]).content == b"\x00\xff"
    assert (columns(owner, board)["To do"], found(owner, board, "words")) == (["Evidence", "Next"], ["Evidence"])
    if then != "delete the board":
        assert columns(member, theirs)["To do"] == []


def test_what_was_written_elsewhere_stays_there(owner, member, board, taken):
    card, before, theirs = taken
    member.call("edit_card", card=card, title="Private title")
    member.call("add_comment", card=card, text="Private words")
    outcome = undo_the_move(owner, board)
    assert looks(owner, card) == before
    assert "Private" not in str([outcome, owner.call("card_history", card=card)])
    assert columns(member, theirs)["To do"] == ["Private title"]
    left = member.call("show_card", board=theirs, card="Private title")
    assert [each["text"] for each in left["comments"]] == ["Private words"]


def test_a_card_that_was_brought_back_without_a_comment_regains_it(owner, member, board, taken):
    card, before, _ = taken
    member.call("delete_comment", comment=before["comments"][0]["id"])
    member.call("move_card_to_board", card=card, to_board=board)
    assert undo_the_move(owner, board)["skipped"] == []
    assert looks(owner, card)["comments"] == before["comments"]


def test_not_after_an_owner_erased_it(server, owner, member, board, add):
    card, other = add("sk-dunnart"), owner.call("create_board", title="Other")["id"]
    owner.call("add_comment", card=card, text="sk-dunnart")
    owner.call("move_card_to_board", card=card, to_board=other)
    owner.call("erase_card", card=card)
    assert undo_the_move(owner, board)["undone"] == []
    assert tables_holding(server, "sk-dunnart") == set()


def test_not_by_a_member_and_not_after_30_days(server, owner, member, board, taken, time_travel):
    member.call("erase_card", card=taken[0])
    assert undo_the_move(member, board)["undone"] == []
    time_travel(days=31)
    assert undo_the_move(owner, board)["undone"] == []
    housekeeping.sweep(server.platform)
    assert not {"departures", "departed_rows"} & tables_holding(server, taken[0])


def test_undoing_ones_own_run_leaves_a_card_that_others_have_taken_up(owner, member, board, card):
    other, script = owner.call("create_board", title="Other")["id"], owner.connect(unattended=True)
    owner.call("add_member", board=other, email=member.email)
    script.call("move_card_to_board", card=card, to_board=other)
    member.call("edit_card", card=card, description="Mine now")
    assert "changed on the other board" in script.call("undo", board=board)["skipped"][0]["reason"]
