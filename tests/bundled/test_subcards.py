"""Sub-cards: parents, their progress, and what happens to the tie when a card goes away."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from otter_platform.testing import CallError
from otter_platform.testing.round_trip import exported, imported

pytestmark = [pytest.mark.plugin("subcards"), pytest.mark.storage]


@pytest.fixture
def find(owner, board):
    return lambda q="", **more: [each["title"] for each in owner.call("find_cards", board=board, q=q, **more)["cards"]]


def test_a_parent_is_any_reference_and_comes_back_as_a_number(owner, assistant, board, add, find):
    epic, key = add("Epic"), owner.call("show_board", board=board)["key"]
    cards = [{"title": name, "parent": each} for name, each in zip("ABCD", (1, "Epic", epic, f"{key}-1"), strict=True)]
    assert [each["parent"] for each in assistant.call("add_cards", board=board, cards=cards)["cards"]] == [1] * 4
    assert assistant.call("edit_card", board=board, card="D", parent="")["parent"] is None
    assert owner.call("card_history", board=board, card="D")[-1]["action"] == "cleared parent (was #1)"
    for q in ("parent:1", "parent:#1", "parent:epic", f"parent:{key}-1", "parent:any"):
        assert find(q) == ["A", "B", "C"]
    assert find("parent:none") == ["Epic", "D"]
    assert "Epic" in owner.call("find_cards", board=board, q="parent:epik")["note"]
    groups = owner.call("find_cards", board=board, group_by="parent")["groups"]
    assert [(each["name"], each["total"]) for each in groups] == [(1, 3), (None, 2)]
    assert find(sort="parent") == ["A", "B", "C", "Epic", "D"]
    with pytest.raises(CallError, match="parent: no such card"):
        owner.call("edit_card", card=epic, parent=99)


def test_progress_leaves_out_the_cancelled_and_rolls_up(owner, board, add, find):
    owner.call("add_list", board=board, name="Dropped", kind="cancelled")
    epic = add("Epic")
    add("Finished", parent=epic, list_name="Done")
    dropped = add("Dropped", parent=epic, list_name="Dropped")
    add("Under the dropped one", parent=dropped)
    assert owner.call("show_card", card=epic)["children"] == {"total": 1, "done": 1}
    assert find("children:done") == ["Epic"]

    story = add("Story", parent=epic)
    for each in (add("Shipped", parent=story, list_name="Done"), add("Abandoned", parent=story)):
        owner.call("archive_card", card=each)
    card = owner.call("show_card", card=epic)
    assert (card["children"], card["descendants"]) == ({"total": 2, "done": 1}, {"total": 3, "done": 2})
    assert find("children:done") == ["Story"]
    assert "2 of 3" in owner.http.get(f"/cards/{epic}").text


def test_two_cards_cannot_be_each_others_parent_even_at_once(owner, member, add):
    a, b = add("A"), add("B")
    with ThreadPoolExecutor() as pool:
        calls = ((owner, a, b), (member, b, a))
        replies = list(pool.map(lambda each: each[0].request("edit_card", card=each[1], parent=each[2]), calls))
    assert sorted(each.status_code for each in replies) == [200, 409]
    with pytest.raises(CallError, match="itself"):
        owner.call("edit_card", card=a, parent=a)


def test_the_levels_are_limited_from_both_ends(owner, board, add):
    owner.call("add_cards", board=board, cards=[{"title": f"L{n}", "parent": n or None} for n in range(10)])
    for change in (
        lambda: add("Deeper", parent=10),
        lambda: owner.call("edit_card", board=board, card=1, parent=add("Top")),
    ):
        with pytest.raises(CallError, match="more than 10 levels"):
            change()


def test_a_filter_shows_a_child_without_its_parent_and_each_card_once(owner, board, add, find):
    child = add("Child", parent=(parent := add("Parent", labels=["both"])), labels=["both", "only"])
    assert (find("label:only"), find("label:both")) == (["Child"], ["Parent", "Child"])
    for q, counts in (("label:only", [0, 1]), ("label:both", [1, 1])):
        page = owner.http.get(f"/boards/{board}", params={"q": q}).text
        assert [page.count(f'id="card-{each}"') for each in (parent, child)] == counts


def test_a_parent_that_leaves_or_is_erased_is_no_parent(owner, board, add, find):
    parent = add("Secret plan")
    child, private = add("Child", parent=parent), owner.call("create_board", title="Private")["id"]
    assert "children" not in owner.call("move_card_to_board", card=parent, to_board=private)
    assert (owner.call("show_card", card=child)["parent"], find("parent:any")) == (None, [])
    assert "Secret" not in owner.http.get(f"/cards/{child}").text
    assert "field_values" not in exported(owner, board)["cards"][0]
    number = owner.call("move_card_to_board", card=parent, to_board=board)["number"]
    assert owner.call("show_card", card=child)["parent"] == number
    owner.call("erase_card", card=parent)
    assert (owner.call("show_card", card=child)["parent"], find("parent:none")) == (None, ["Child"])


@pytest.mark.plugin("checklists")
def test_a_checklist_item_becomes_a_sub_card_in_one_undoable_step(owner, assistant, board, add):
    card = add("Trip", checklist=["Pack", "Book"])
    new = assistant.call("promote_checklist_item", card=card, item="book")
    assert (new["title"], new["parent"]) == ("Book", 1)
    assert [each["text"] for each in owner.call("show_card", card=card)["checklist"]] == ["Pack"]
    assert assistant.call("undo", board=board)["skipped"] == []
    assert [each["text"] for each in owner.call("show_card", card=card)["checklist"]] == ["Pack", "Book"]
    assert owner.call("list_subcards", card=card)["cards"] == []


def test_parents_survive_a_copy_and_an_imported_loop_is_cut(owner, board, add):
    add("C", parent=add("B", parent=add("A")))

    def parents(board_id):
        return [each.get("parent") for each in owner.call("find_cards", board=board_id)["cards"]]

    assert parents(owner.call("copy_board", board=board, title="Copy")["id"]) == [None, 1, 2]
    document = exported(owner, board)
    document["cards"][0]["field_values"] = {"parent": document["cards"][2]["id"]}
    report = imported(owner, json.dumps(document))
    assert parents(report["board_id"]).count(None) == 1
    assert "made a loop" in " ".join(report["warnings"])
