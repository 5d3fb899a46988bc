from functools import partial

import pytest

from otter_plugins.checklists.pasting import pasted_items
from tests.boards.helpers import actions, at_once, refused, state

pytestmark = pytest.mark.plugin("checklists")


@pytest.fixture
def change(owner, card):
    """Calls an operation on the card, and gives its checklist."""
    return lambda name, **arguments: owner.call(name, card=card, **arguments)["checklist"]


@pytest.fixture
def save(change):
    return lambda *items: change("save_checklist", items=list(items))


@pytest.fixture
def edit(change):
    return lambda item, **arguments: change("edit_checklist_item", item=item, **arguments)


def lines(checklist):
    return [f"[x] {item['text']}" if item["done"] else item["text"] for item in checklist]


def test_saving_answers_with_the_card_and_its_items_as_sent(owner, card, change, save):
    assert change("show_card") == []
    reply = owner.http.post(f"/api/cards/{card}/checklist", json={"items": ["1. Pack ", "  ", "[x] 请 🦦"]})
    assert (reply.status_code, reply.json()) == (200, owner.call("show_card", card=card))
    first, second = reply.json()["checklist"]
    assert first == {"id": first["id"], "text": "1. Pack ", "done": False}
    assert second == {"id": second["id"], "text": "[x] 请 🦦", "done": False}
    assert save() == []


def test_saving_keeps_the_id_and_tick_of_unchanged_text_even_for_twins(save, edit):
    old = save("Coat", "Dry", "Coat", "Sand")
    coat, dry, second_coat, sand = edit(old[0]["id"], done=True)
    new = save("Dry", "Coat", "Polish", "Coat")
    assert [new[0], new[1], new[3]] == [dry, coat, second_coat]
    assert new[2]["id"] != sand["id"]


@pytest.mark.parametrize(
    ("line", "text", "done"),
    [
        *((f"{mark} Pack", "Pack", False) for mark in ("-", "  *", "+", "•", "12.", "3)", "(4)", "[ ]", "- []", "☐")),
        *((f"{mark} Pack", "Pack", True) for mark in ("[x]", "\t- [X]", "1. [x]", "☑\ufe0f", "✓")),
        *((text, text, False) for text in ("-5 degrees", "1.5 kg", "[x](link)", "**Bold**", "2027. A year", "a - b")),
    ],
)
def test_a_pasted_line_loses_its_marks_and_nothing_else(line, text, done):
    assert list(pasted_items([line])) == [(text, done)]


def test_adding_appends_an_item_for_each_line_that_says_something(change, save):
    save("Plan")
    added = change("add_checklist_items", items=["- [x] Pack\r\n\r\n- \n- [ ]\n2. Post ", "", "Plan"])
    assert lines(added) == ["Plan", "[x] Pack", "Post", "Plan"]


def test_an_item_moves_above_a_neighbour_or_to_the_end(save, edit):
    save("a", "b", "c")
    assert lines(edit("c", before="a")) == ["c", "a", "b"]
    assert lines(edit("c", before="b")) == ["a", "c", "b"]
    assert lines(edit("a", before=None)) == ["c", "b", "a"]
    assert lines(edit("c", before="")) == ["b", "a", "c"]
    assert lines(edit("b", done=True)) == ["[x] b", "a", "c"]


def test_items_are_removed_by_name_or_for_being_ticked(change):
    change("add_checklist_items", items=["[x] a", "b", "c", "[x] d"])
    with refused(404, "no such checklist item"):
        change("remove_checklist_items", items=["b", "z"])
    with refused(400, "items"):
        change("remove_checklist_items")
    assert lines(change("remove_checklist_items", items=["B"])) == ["[x] a", "c", "[x] d"]
    assert lines(change("remove_checklist_items", ticked=True)) == ["c"]


def test_a_missing_item_is_added_only_on_request_and_only_once(save, edit):
    gone = save("Gone")[0]["id"]
    save("Ship")
    for _ in range(2):
        assert lines(edit("Test", done=True, before="Ship", add_if_missing=True)) == ["[x] Test", "Ship"]
    for _ in range(2):
        assert lines(edit("Tell", text="Announce", add_if_missing=True)) == ["[x] Test", "Ship", "Announce"]
    with refused(404, "no such checklist item"):
        edit(gone, add_if_missing=True)


def test_an_item_answers_to_its_id_or_its_text_at_both_doors(owner, assistant, card, save):
    items = save("Größe ändern", "a/b", "50% off?", 'say "hi" \\', "12", "suggest", "two\nlines")
    for client, done in ((owner, True), (assistant, False)):
        for place, item in enumerate(items):
            reply = client.call("edit_checklist_item", card=card, item=item["text"], done=done)
            assert reply["checklist"][place] == item | {"done": done}
    for name, done in (("GRÖSSE  ÄNDERN", True), (items[0]["id"], False)):
        assert assistant.call("edit_checklist_item", card=card, item=name, done=done)["checklist"][0]["done"] is done


def test_twins_and_near_misses_are_listed_and_never_guessed(save, edit):
    first, second, _ = save("Coat", "Coat", "Sand the door")
    with refused(400, first["id"], second["id"]):
        edit("Coat", done=True)
    for near in ("door", "Snad the door"):
        with refused(404, "no such checklist item", "Sand the door"):
            edit(near, done=True)


def test_an_item_of_another_board_is_out_of_reach(owner, stranger, board, change, save):
    other = stranger.call("create_board", title="Other")["id"]
    there = stranger.call("add_card", board=other, title="There")["id"]
    (theirs,) = stranger.call("save_checklist", card=there, items=["Secret"])["checklist"]
    save("Mine")
    before = state(owner, board)
    for name, arguments in (
        ("edit_checklist_item", {"item": theirs["id"], "done": True}),
        ("edit_checklist_item", {"item": "Mine", "done": True, "before": theirs["id"]}),
        ("remove_checklist_items", {"items": [theirs["id"]]}),
        ("restore_checklist_items", {"items": [], "remove": [theirs["id"]]}),
    ):
        with refused(404, "no such"):
            change(name, **arguments)
    assert state(owner, board) == before
    assert lines(change("restore_checklist_items", items=[theirs | {"text": "Taken"}])) == ["Mine", "Taken"]
    assert stranger.call("show_card", card=there)["checklist"] == [theirs]


def test_history_has_a_sentence_for_each_change_and_none_for_no_change(owner, card, change):
    steps = [
        ("save", {"items": ["a", "b", "c"]}, "added 3 items to the checklist"),
        ("save", {"items": ["c", "a", "b"]}, "reordered the checklist"),
        ("save", {"items": ["c", "a", "d"]}, 'replaced "b" with "d" on the checklist'),
        ("save", {"items": ["a", "c", "d", "e"]}, 'added "e" to the checklist, and reordered it'),
        ("edit", {"item": "a", "done": True}, 'ticked "a" on the checklist'),
        ("edit", {"item": "a", "done": False}, 'unticked "a" on the checklist'),
        ("edit", {"item": "a", "text": "A"}, 'changed the checklist item "a" to "A"'),
        ("edit", {"item": "e", "before": "c"}, 'moved "e" above "c" on the checklist'),
        ("edit", {"item": "e", "before": None}, 'moved "e" to the end of the checklist'),
        ("save", {"items": ["A", "c", "d"]}, 'removed "e" from the checklist'),
        ("save", {"items": []}, "cleared the checklist of its 3 items"),
    ]
    for verb, arguments, _ in steps:
        for _ in range(2):
            change({"save": "save_checklist", "edit": "edit_checklist_item"}[verb], **arguments)
    change("add_checklist_items", items=["a\nb"])
    change("add_checklist_items", items=["\n- "])
    change("edit_checklist_item", item="a", before="a")
    change("remove_checklist_items", ticked=True)
    assert actions(owner, card)[1:] == [*(sentence for *_, sentence in steps), 'added "a" and "b" to the checklist']


def test_a_listing_carries_the_count_and_not_the_items(owner, board, add, change, edit):
    add("Bare")
    change("add_checklist_items", items=["[x] Pack", "Post"])
    listed, bare = owner.call("show_board", board=board)["lists"][0]["cards"]
    assert (listed["checklist_done"], [badge["text"] for badge in listed["badges"]]) == ("1/2", ["1/2"])
    assert "Pack" not in str(listed)
    assert not {"badges", "checklist", "checklist_done"} & set(bare)
    edit("Post", done=True)
    assert owner.call("show_card", card=listed["id"])["badges"] == [{"text": "2/2", "tone": "good"}]


def test_limits_and_bad_text_are_refused_whole(owner, board, change, save):
    assert len(save("x" * 500, *map(str, range(199)))) == 200
    before = state(owner, board)
    for name, arguments, phrase in (
        ("save_checklist", {"items": ["x"] * 201}, "200"),
        ("save_checklist", {"items": ["x" * 501]}, "500"),
        ("save_checklist", {"items": ["a\0"]}, "U+0000"),
        ("save_checklist", {"items": "Pack"}, "list"),
        ("add_checklist_items", {"items": ["One more"]}, "at most 200"),
        ("add_checklist_items", {"items": ["x\n" * 5000]}, "at most 200"),
        ("add_checklist_items", {"items": ["x" * 501]}, "500"),
        ("edit_checklist_item", {"item": "1", "text": " "}, "empty"),
        ("edit_checklist_item", {"item": "One more", "add_if_missing": True}, "at most 200"),
        ("restore_checklist_items", {"items": [{"id": "1", "text": "x"}]}, "id"),
    ):
        with refused(400, phrase):
            change(name, **arguments)
    assert state(owner, board) == before


def test_additions_at_the_same_moment_are_all_kept(change):
    at_once(*(partial(change, "add_checklist_items", items=[f"{n}a", f"{n}b"]) for n in range(6)))
    texts = lines(change("show_card"))
    assert sorted(zip(texts[::2], texts[1::2], strict=True)) == [(f"{n}a", f"{n}b") for n in range(6)]


def test_a_checklist_follows_its_card_to_another_board(owner, card, change, save):
    items = save("Pack")
    owner.call("move_card_to_board", card=card, to_board=owner.call("create_board", title="Other")["id"])
    assert change("show_card") == items


def test_the_panel_shows_text_as_text_and_gives_a_viewer_no_controls(owner, viewer, card, save):
    save("</textarea><img src=x onerror=alert(1)>'\"")
    for person, can_edit in ((owner, True), (viewer, False)):
        page = person.http.get(f"/cards/{card}").text
        panel = page.partition('data-plugin="checklists"')[2].partition("</section>")[0]
        assert "&lt;img src=x" in panel
        assert "<img src=x" not in page
        assert ("data-operation" in panel) is can_edit


def test_three_tools_are_in_the_default_list(assistant, card):
    listed = {name for name in assistant.tools() if "checklist" in name} - {"suggest_checklist"}
    assert listed == {"save_checklist", "add_checklist_items", "edit_checklist_item"}
