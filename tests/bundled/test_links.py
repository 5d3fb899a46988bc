"""Links, mentions, merging and copying."""

import json

import pytest

from otter_platform.testing.round_trip import exported, imported
from tests.boards.helpers import actions, refused

pytestmark = [pytest.mark.plugin("links"), pytest.mark.storage]
OTHERS = pytest.mark.plugin("comments", "attachments", "checklists", "blockers", "notifications", "subcards")


def links(client, card):
    return [(each["kind"], each["title"]) for each in client.call("show_card", card=card)["links"]]


def test_a_link_shows_on_both_cards_and_replaces_the_earlier_one(owner, assistant, board, add):
    a, b = add("A"), add("B")
    owner.call("link_cards", card=a, to=2, kind="duplicate_of")
    assert (links(owner, a), links(owner, b)) == ([("duplicate_of", "B")], [("duplicated_by", "A")])
    assistant.call("link_cards", card=b, to="A")
    assistant.call("link_cards", card=a, to="B")
    assert (links(owner, a), links(owner, b)) == ([("related", "B")], [("related", "A")])
    assistant.call("unlink_cards", card=a, to=b)
    assert links(owner, b) == []
    assert assistant.call("undo", board=board)["skipped"] == []
    assert links(owner, a) == [("duplicate_of", "B")]
    with refused(400, "itself"):
        owner.call("link_cards", card=a, to=a)


def test_a_link_reaches_another_board_by_key(owner, add):
    card, other = add("A"), owner.call("create_board", title="Ops")
    far = owner.call("add_card", board=other["id"], title="Far")["id"]
    [link] = owner.call("link_cards", card=card, to=f"{other['key']}-1")["links"]
    assert (link["board"], link["key"], links(owner, far)) == ("Ops", f"{other['key']}-1", [("related", "A")])


def test_a_number_in_text_is_a_link_with_a_backlink(owner, board, add):
    target, other = add('The "target"'), owner.call("create_board", title="Ops")
    far = owner.call("add_card", board=other["id"], title="Far")["id"]
    card = add("Source", description=f"See #1, {other['key']}-1 and #99. Not `#1`, x#1, UTF-8 or https://a.test/#1")
    assert links(owner, target) == links(owner, far) == [("mentioned_in", "Source")]
    prose = owner.http.get(f"/cards/{card}").text.partition('<div class="prose">')[2].partition("</div>")[0]
    assert f'<a href="/cards/{target}" title="The &#34;target&#34;">#1</a>' in prose
    assert (prose.count("/cards/"), f"/cards/{far}" in prose) == (2, True)
    owner.call("edit_card", card=card, description="Only in code, `#1`, and in [an address](#1)")
    assert links(owner, target) == links(owner, far) == []
    owner.call("edit_card", card=card, title="After #1")
    assert links(owner, target) == [("mentioned_in", "After #1")]


@pytest.mark.plugin("comments")
def test_a_comment_mentions_a_card_while_it_names_it(owner, add):
    target, card = add("Target"), add("Source")
    comment = owner.call("add_comment", card=card, text="Like #1")["id"]
    assert links(owner, target) == [("mentioned_in", "Source")]
    assert f'<a href="/cards/{target}" title="Target">#1</a>' in owner.http.get(f"/cards/{card}").text
    owner.call("delete_comment", comment=comment)
    assert links(owner, target) == []


def test_an_editor_who_cannot_see_a_mentioned_card_leaves_its_backlink(owner, member, add):
    other = owner.call("create_board", title="Ops")
    far = owner.call("add_card", board=other["id"], title="Far")["id"]
    card = add("Source", description=f"See {other['key']}-1")
    member.call("edit_card", card=card, description=f"Do see {other['key']}-1")
    assert links(owner, far) == [("mentioned_in", "Source")]


@OTHERS
def test_a_merge_moves_everything_and_one_undo_brings_it_back(owner, member, assistant, board, add):
    keep, twin = add("Keep", checklist=["Own"]), add("Twin", checklist=["One", "Two", "Three"])
    first, later, related, shared = map(add, ("First", "Later", "Related", "Shared"))
    child = add("Child", parent=twin)
    member.call("add_comment", card=twin, text="Like #3")
    member.call("watch_card", card=twin)
    for name, arguments in (
        ("edit_checklist_item", {"card": twin, "item": "Two", "done": True}),
        ("attach_link", {"card": twin, "url": "https://example.test/a"}),
        ("add_blocker_reason", {"card": twin, "reason": "Legal"}),
        *(("add_blocker", {"card": a, "blocked_by": b}) for a, b in ((twin, first), (later, twin), (keep, twin))),
        *(("link_cards", {"card": a, "to": b}) for a, b in ((related, twin), (twin, shared), (keep, shared))),
    ):
        owner.call(name, **arguments)

    def everything():
        cards = [owner.call("show_card", card=each) for each in (keep, twin, first, later, related, shared, child)]
        return [card | {"version": 0} | owner.call("list_watchers", card=card["id"]) for card in cards]

    before = everything()
    card = assistant.call("merge_cards", card=twin, into=keep)
    assert [(each["text"], each["done"]) for each in card["checklist"]] == [
        ("Own", False), ("One", False), ("Two", True), ("Three", False),
    ]  # fmt: skip
    assert (card["comments"], card["attachments"]) == (before[1]["comments"], before[1]["attachments"])
    assert (card["blocked_by"], card["waiting_for"], card["children"]["total"]) == ([3], ["Legal"], 1)
    assert links(owner, keep) == [("duplicated_by", "Twin"), ("related", "Related"), ("related", "Shared")]
    after = everything()
    assert (after[0]["watchers"], after[1]["archived"], after[3]["blocked_by"]) == ([member.email], True, [1])
    assert links(owner, first) == [("mentioned_in", "Keep")]
    assert assistant.call("undo", board=board)["skipped"] == []
    assert everything() == before


@OTHERS
def test_a_merge_that_cannot_be_whole_changes_nothing(owner, add):
    keep, twin, middle = add("Keep"), add("Twin"), add("Middle")
    owner.call("add_comment", card=twin, text="Stays")
    owner.call("add_blocker", card=keep, blocked_by=middle)
    owner.call("add_blocker", card=middle, blocked_by=twin)
    with refused(409, "itself"):
        owner.call("merge_cards", card=twin, into=keep)
    assert (len(owner.call("show_card", card=twin)["comments"]), len(actions(owner, keep))) == (1, 2)
    far = owner.call("add_card", board=owner.call("create_board", title="Other")["id"], title="Far")["id"]
    for into, says in ((twin, "itself"), (far, "another board")):
        with refused(400, says):
            owner.call("merge_cards", card=twin, into=into)


@OTHERS
def test_a_parent_can_be_merged_into_its_own_sub_card(owner, add):
    twin = add("Twin", parent=add("Top"))
    sibling, keep = add("Sibling", parent=twin), add("Keep", parent=twin)
    assert owner.call("merge_cards", card=twin, into=keep)["parent"] == 1
    assert owner.call("show_card", card=sibling)["parent"] == 4


@pytest.mark.plugin("checklists", "fields")
def test_a_copy_stands_below_its_original_with_an_unticked_checklist(owner, board, add):
    values = {"description": "Text", "labels": ["x"], "due_date": "2027-03-12", "priority": "high"}
    card = add("A", checklist=["One"], assignee="me", **values)
    add("B")
    owner.call("edit_checklist_item", card=card, item="One", done=True)
    copy = owner.call("copy_card", card=card, title="Copy")
    assert ({name: copy[name] for name in values}, copy["assignee"]) == (values, owner.email)
    assert [(each["text"], each["done"]) for each in copy["checklist"]] == [("One", False)]
    assert [each["title"] for each in owner.call("find_cards", board=board)["cards"]] == ["A", "Copy", "B"]
    owner.call("archive_card", card=card)
    assert owner.call("copy_card", card=card, to_list="Doing")["list"] == "Doing"


def test_links_are_imported_once_a_pair(owner, board, add):
    a, b = add("A"), add("B", description="#1")
    owner.call("link_cards", card=a, to=b)
    document = exported(owner, board)
    rows = document["plugins"]["links"]["tables"]["links_link"]
    rows += [{"card_id": b, "other_id": a, "kind": "duplicate_of"}, {"card_id": a, "other_id": a, "kind": "related"}]
    report = imported(owner, json.dumps(document))
    copy = owner.call("show_card", board=report["board_id"], card=1)["id"]
    assert links(owner, copy) == [("duplicated_by", "B"), ("mentioned_in", "B")]
    assert "Links left out" in " ".join(report["warnings"])


@pytest.mark.plugin("comments")
def test_an_imported_backlink_still_follows_its_comment(owner, board, add):
    add("Target")
    owner.call("add_comment", card=add("Source"), text="Like #1")
    copy = imported(owner, json.dumps(exported(owner, board)))["board_id"]
    target, source = (owner.call("show_card", board=copy, card=each) for each in (1, 2))
    assert links(owner, target["id"]) == [("mentioned_in", "Source")]
    owner.call("delete_comment", comment=source["comments"][0]["id"])
    assert links(owner, target["id"]) == []
