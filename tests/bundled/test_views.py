import html
import re

import pytest

from otter_platform.testing import CallError

pytestmark = pytest.mark.plugin("views")


def page(person, path, **query):
    return person.http.get(path, params=query).raise_for_status().text


def lanes(person, board, **query):
    """Each lane's title, with the titles of its cards."""
    found = {}
    for lane in page(person, f"/boards/{board}/views/views", **query).split('class="views-lane"')[1:]:
        title = html.unescape(re.search(r"<h2>(.*?)</h2>", lane)[1])
        found[title] = [html.unescape(each) for each in re.findall(r'<span class="title">(.*?)</span>', lane)]
    return found


def test_a_saved_view_gives_its_cards_at_both_doors_and_has_an_address(owner, member, assistant, board, add):
    add("Crash", labels=["bug"], priority="urgent", estimate=2)
    add("Typo", labels=["bug"], priority="low")
    add("Idea")
    settings = {"q": "label:bug", "layout": "table", "sort": "priority", "group_by": "priority"}
    saved = assistant.call("save_view", board=board, name="Bugs", shared=True, columns=["Estimate"], **settings)
    assert saved.items() >= {**settings, "columns": ["estimate"], "shared": True}.items()
    shown = member.call("show_view", board=board, view="bugs")
    assert [card["title"] for card in shown["cards"]] == ["Crash", "Typo"]
    assert shown["groups"][0] == {"name": "urgent", "total": 1, "estimate": 2}
    opened = member.http.get(saved["url"]).raise_for_status().text
    assert ("Crash" in opened, "Idea" in opened) == (True, False)

    owner.call("edit_label", board=board, label="bug", name="Known bug")
    assert member.call("list_views", board=board)[0]["q"] == 'label:"Known bug"'


def test_saving_under_the_same_name_replaces_a_view_and_can_be_undone(owner, board):
    first = owner.call("save_view", board=board, name="Mine", q="assignee:me", group_by="label")
    second = owner.call("save_view", board=board, name="mine", q="is:open")
    assert (second["id"], second["group_by"]) == (first["id"], None)
    owner.call("undo", board=board)
    assert owner.call("list_views", board=board) == [first]


def test_a_view_of_ones_own_is_seen_by_nobody_else(owner, viewer, board):
    own = viewer.call("save_view", board=board, name="Job hunt", q="interview")
    assert "Job hunt" in page(viewer, f"/boards/{board}")
    seen = [owner.request(name, board=board).text for name in ("list_views", "board_activity", "export_board")]
    seen += [page(owner, f"/boards/{board}{path}") for path in ("", "/activity")]
    assert not [text for text in seen if "Job hunt" in text or "interview" in text]
    for name in ("show_view", "remove_view"):
        assert owner.request(name, board=board, view=own["id"]).status_code == 404

    shared = owner.call("save_view", board=board, name="Job hunt", shared=True)
    for name, arguments in (("save_view", {"name": "New", "shared": True}), ("remove_view", {"view": shared["id"]})):
        with pytest.raises(CallError, match="viewers"):
            viewer.call(name, board=board, **arguments)
    with pytest.raises(CallError, match="more than one"):
        viewer.call("show_view", board=board, view="Job hunt")


@pytest.mark.parametrize(
    "wrong", [{"q": "asignee:me"}, {"layout": "timeline"}, {"sort": "size"}, {"group_by": "size"}, {"columns": ["x"]}]
)
def test_a_view_that_could_not_be_opened_is_not_saved(owner, board, wrong):
    with pytest.raises(CallError, match=f"^{next(iter(wrong))}:"):
        owner.call("save_view", board=board, name="Wrong", **wrong)


@pytest.mark.storage
def test_lanes_by_each_kind_of_field(owner, member, board, add):
    for name, kind in {"Size": "number", "Paid": "checkbox", "Client": "text", "Tester": "person"}.items():
        owner.call("add_field", board=board, name=name, kind=kind)
    epic = add("Epic", priority="high", assignees=["me", member.email])
    add("Part", parent=epic, fields={"Size": 2.5, "Paid": True, "Client": '<b>"none"</b>', "Tester": member.email})

    by_priority = lanes(owner, board, group_by="priority")
    assert by_priority == {"Urgent": [], "High": ["Epic"], "Medium": [], "Low": [], "No priority": ["Part"]}
    assert list(by_priority) == ["Urgent", "High", "Medium", "Low", "No priority"]
    assert sorted(lanes(owner, board).values()) == [["Epic"], ["Epic"], ["Part"]]
    assert lanes(owner, board, group_by="parent") == {"#1 Epic": ["Part"], "No parent": ["Epic"]}
    assert lanes(owner, board, group_by="size") == {"2.5": ["Part"], "No Size": ["Epic"]}
    assert lanes(owner, board, group_by="paid") == {"Paid": ["Part"], "Not Paid": ["Epic"]}
    assert lanes(owner, board, group_by="client") == {'<b>"none"</b>': ["Part"], "No Client": ["Epic"]}
    assert lanes(owner, board, group_by="tester")["No Tester"] == ["Epic"]
    assert lanes(owner, board, group_by="none", sort="-number") == {"": ["Part", "Epic"]}
    assert lanes(owner, board, group_by="none", q="parent:none") == {"": ["Epic"]}

    for group_by, to in {"size": "2.5", "paid": "True", "client": "Acme", "tester": member.email}.items():
        moved = owner.call("move_to_lane", card=epic, group_by=group_by, to=to)
    assert moved["fields"] == {"Size": 2.5, "Paid": True, "Client": "Acme", "Tester": member.email}


@pytest.mark.storage
def test_cards_are_filtered_sorted_and_grouped_by_the_same_thing(owner, member, board, add):
    add("Both", labels=["a", "b"], assignees=["me", member.email], priority="high", estimate=1)
    add("Neither", priority="low")
    for name, term, counts in (("label", "a", [1, 1]), ("assignee", "me", [1, 1]), ("priority", "high", [1])):
        asked = {"q": f"{name}:{term} estimate:1", "sort": name, "group_by": name}
        assert [each["total"] for each in owner.call("find_cards", board=board, **asked)["groups"]] == counts
        assert [each for each in lanes(owner, board, **asked).values() if each] == [["Both"]] * len(counts)


def test_a_move_between_lanes_keeps_a_cards_other_values(owner, member, board, add):
    owner.call("add_field", board=board, name="Runs on", kind="choices", choices=["Web", "iOS", "Android"])
    card = add("Card", labels=["a", "b"], assignees=["me", member.email], fields={"Runs on": ["Web", "iOS"]})

    def move(group_by, leaving, to):
        return owner.call("move_to_lane", card=card, group_by=group_by, leaving=leaving, to=to)

    assert move("label", "a", "c")["labels"] == ["c", "b"]
    assert move("label", "c", "b")["labels"] == ["b"]
    assert move("runs_on", "Web", "Android")["fields"] == {"Runs on": ["iOS", "Android"]}
    assert move("assignee", owner.email, None)["assignees"] == []
    assert move("assignee", None, member.email)["assignees"] == [member.email]


def test_lanes_and_their_cards_come_in_pages(owner, board):
    cards = [{"title": f"Card {n}", "labels": ["big" if n < 60 else f"small {n}"]} for n in range(75)]
    owner.call("add_cards", board=board, cards=cards)
    first, second = (lanes(owner, board, group_by="label", page=number) for number in (1, 2))
    assert (len(first), len(first["big"]), len(second), list(second)[-1]) == (12, 10, 5, "No label")
    alone = [lanes(owner, board, group_by="label", group='"big"', page=number)["big"] for number in (1, 2)]
    assert alone[0] + alone[1] == [f"Card {n}" for n in range(60)]


@pytest.mark.plugin("wip_limits")
@pytest.mark.parametrize("hiding", [{"q": "label:none"}, {"q": "parent:none"}, {"group_by": "label", "group": "null"}])
def test_a_full_list_is_full_though_its_cards_are_hidden(owner, board, add, hiding):
    owner.call("set_plugin", board=board, name="wip_limits", enabled=True)
    owner.call("set_wip_limit", board=board, list_name="Doing", limit=1)
    other = add("Epic")
    add("Hidden", list_name="Doing", labels=["bug"], parent=other)
    assert "Hidden" not in str(lanes(owner, board, **hiding))
    assert owner.request("add_card", board=board, title="More", list_name="Doing", labels=[]).status_code == 409
    assert owner.request("move_card", card=other, list_name="Doing").status_code == 409
