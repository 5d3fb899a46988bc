"""A card field is declared once, and then works wherever a due date does."""

import csv
import io
import json
from datetime import date
from typing import Literal

import pytest

from otter_platform.api import Facts
from otter_platform.boards.search_terms import CORE_TERMS
from otter_platform.boards.sorting import CORE_SORTS
from otter_platform.boards.views import CardView
from otter_platform.model.card_fields import RESERVED
from otter_platform.testing import CallError, Server
from otter_platform.testing.round_trip import exported, imported
from tests.support.sample_plugins import new_plugin

pytestmark = [pytest.mark.plugin("fields"), pytest.mark.storage]


def every_kind():
    plugin = new_plugin("kinds")
    plugin.card_field("risk", Literal["low", "High"], title="Risk")
    plugin.card_field("balance", int, title="Balance", totalled=True)
    plugin.card_field("review", date, title="Review")
    plugin.card_field("billable", bool, title="Billable")
    plugin.card_field("client", str, title="Client")
    return plugin


@pytest.fixture(scope="module")
def server(new_database, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("fields"), database_url=new_database(), plugins=[every_kind()]) as running:
        yield running


@pytest.fixture
def find(owner, board):
    return lambda q="", **more: [each["title"] for each in owner.call("find_cards", board=board, q=q, **more)["cards"]]


@pytest.fixture
def four(owner, board):
    cards = [
        {"title": "A", "priority": "low", "estimate": 0.1, "client": "Émile", "review": "2027-03-01", "labels": ["x"]},
        {"title": "B", "priority": "urgent", "estimate": 5, "client": "zoo", "billable": True, "balance": -2},
        {"title": "C"},
        {"title": "D", "priority": "high", "estimate": 0.2, "review": "2027-02-01", "labels": ["x", "y"]},
    ]
    owner.call("add_cards", board=board, cards=cards)


def test_a_field_is_an_argument_and_part_of_the_card(owner, assistant, board):
    card = assistant.call("add_card", board=board, title="A", priority="HIGH", estimate=3, start_date="2027-01-04")
    assert (card["priority"], card["estimate"], card["start_date"]) == ("high", 3, "2027-01-04")
    assert (card["risk"], card["billable"]) == (None, False)
    card = assistant.call("edit_card", card=card["id"], priority="", estimate=0, risk="high")
    assert (card["priority"], card["estimate"], card["risk"]) == (None, 0, "High")
    [listed] = owner.call("find_cards", board=board)["cards"]
    assert (listed["estimate"], "priority" in listed, "billable" in listed) == (0, False, False)
    schema = assistant.tools()["add_cards"].input_schema["properties"]["cards"]["items"]["properties"]
    assert schema["priority"]["enum"] == ["low", "medium", "high", "urgent"]


@pytest.mark.parametrize(
    "wrong",
    [
        {"priority": "soon"},
        {"estimate": -1},
        {"estimate": "NaN"},
        {"estimate": True},
        {"estimate": 1e300},
        {"balance": 10**30},
        {"balance": 1.5},
        {"start_date": "2027-02-30"},
        {"review": 20270301},
        {"client": "x" * 2_000},
    ],
)
def test_a_wrong_value_is_refused_by_name(owner, board, card, wrong):
    for name, arguments in (
        ("edit_card", {"card": card, **wrong}),
        ("add_cards", {"cards": [{"title": "A", **wrong}]}),
    ):
        with pytest.raises(CallError, match=next(iter(wrong))) as refused:
            owner.call(name, board=board, **arguments)
        assert refused.value.status == 400


def test_each_change_is_in_history_and_can_be_undone(owner, assistant, board, add):
    card = add("A", priority="low", estimate=0)
    assistant.call("edit_card", card=card, priority="high", estimate=None, billable=True)
    assert {each["action"] for each in owner.call("card_history", card=card)[1:]} == {
        "changed priority from low to high",
        "cleared estimate (was 0)",
        "ticked billable",
    }
    assert assistant.call("undo", board=board)["skipped"] == []
    now = owner.call("show_card", card=card)
    assert (now["priority"], now["estimate"], now["billable"]) == ("low", 0, False)


def test_undo_and_a_stale_edit_leave_a_teammates_value(owner, member, assistant, board, card):
    version = assistant.call("edit_card", card=card, priority="low", estimate=2)["version"]
    member.call("edit_card", card=card, priority="urgent")
    with pytest.raises(CallError, match='priority is now "urgent"'):
        owner.call("edit_card", card=card, priority="high", version=version)
    assistant.call("undo", board=board)
    now = owner.call("show_card", card=card)
    assert (now["priority"], now["estimate"]) == ("urgent", None)


@pytest.mark.parametrize(
    ("q", "titles"),
    [
        ("priority:High", "D"),
        ("priority:>=high", "BD"),
        ("priority:<high", "A"),
        ("priority:low,urgent", "AB"),
        ("priority:none", "C"),
        ("-priority:low", "BCD"),
        ("estimate:>3", "B"),
        ("estimate:0.1", "A"),
        ("estimate:any label:y", "D"),
        ("balance:<-1", "B"),
        ("review:<2027-03-01", "D"),
        ("billable:yes", "B"),
        ("billable:no", "ACD"),
        ("client:EMI", "A"),
        ("client:%", ""),
    ],
)
def test_search(four, find, q, titles):
    assert find(q) == list(titles)


def test_a_search_for_what_a_field_cannot_hold_says_so(owner, board, four):
    found = owner.call("find_cards", board=board, q="priority:hgih")
    assert (found["total"], "low, medium, high, urgent" in found["note"]) == (0, True)
    with pytest.raises(CallError, match=r'estimate: does not take "big": use none, any, or a number'):
        owner.call("find_cards", board=board, q="estimate:big")


@pytest.mark.parametrize(
    ("sort", "titles"),
    [("priority", "BDAC"), ("-priority", "ADBC"), ("estimate", "ADBC"), ("review", "DABC"), ("-client", "BACD")],
)
def test_sorting_puts_blanks_last_and_pages(owner, board, four, sort, titles):
    seen, cursor = "", ""
    while cursor is not None:
        page = owner.call("find_cards", board=board, sort=sort, limit=1, cursor=cursor)
        seen, cursor = seen + page["cards"][0]["title"], page.get("cursor")
    assert seen == titles


def test_groups_count_all_that_is_found_and_total_the_estimates(owner, board, four):
    def groups(by, **more):
        found = owner.call("find_cards", board=board, group_by=by, limit=1, **more)["groups"]
        return [(each["name"], each["total"], each["estimate"]) for each in found]

    assert groups("priority") == [("urgent", 1, 5), ("high", 1, 0.2), ("low", 1, 0.1), (None, 1, 0)]
    assert groups("label") == [("x", 2, 0.3), ("y", 1, 0.2), (None, 2, 5)]
    assert groups("list", q="-priority:urgent") == [("To do", 3, 0.3)]
    assert groups("assignee", q="B") == [(None, 1, 5)]
    assert groups("estimate")[:3] == [(0.1, 1, 0.1), (0.2, 1, 0.2), (5, 1, 5)]


def test_a_field_of_a_plugin_that_is_off_is_absent_and_keeps_its_values(owner, board, add):
    card = add("A", priority="high")
    owner.call("set_plugin", board=board, name="fields", enabled=False)
    assert "priority" not in owner.call("show_card", card=card)
    assert "priority" not in json.dumps([tool.input_schema for tool in owner.mcp().tools().values()])
    assert "Priority" not in owner.http.get(f"/cards/{card}").text
    for name, arguments in (
        ("edit_card", {"card": card, "priority": "low"}),
        *(("find_cards", each) for each in ({"q": "priority:high"}, {"sort": "priority"}, {"group_by": "priority"})),
    ):
        with pytest.raises(CallError, match="switched off"):
            owner.call(name, board=board, **arguments)
    other = owner.call("create_board", title="Other")["id"]
    owner.call("add_card", board=other, title="B", priority="low")
    assert [each["title"] for each in owner.call("find_cards", sort="priority")["cards"]] == ["B", "A"]
    assert owner.call("find_cards", q="priority:high")["total"] == 0
    owner.call("set_plugin", board=board, name="fields", enabled=True)
    assert owner.call("show_card", card=card)["priority"] == "high"


def test_the_table_and_the_spreadsheet_gain_a_column_once_a_field_is_used(owner, board, add):
    def rows():
        text = owner.http.get(f"/api/boards/{board}/export.csv").raise_for_status().content.decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text)))

    add("Plain")
    assert ("Balance" in rows()[0], "sort=balance" in owner.http.get(f"/boards/{board}/table").text) == (False, False)
    add("Used", balance=-2, client="=1+1<b>")
    assert list(rows()[1].items())[-2:] == [("Balance", "-2"), ("Client", "'=1+1<b>")]
    for page in (owner.http.get(f"/boards/{board}{path}").text for path in ("/table", "")):
        assert "=1+1&lt;b&gt;" in page


def test_values_survive_export_and_copying_and_bad_ones_are_reported(owner, board, four):
    def values(board_id):
        return [card.get("field_values") for card in exported(owner, board_id)["cards"]]

    document = exported(owner, board)
    copy = owner.call("copy_board", board=board, title="Copy")["id"]
    assert values(imported(owner, json.dumps(document))["board_id"]) == values(copy) == values(board)
    assert owner.call("find_cards", board=copy, q="estimate:>3 client:zoo")["total"] == 1

    document["cards"][0]["field_values"] = {"priority": "soon", "colour": "red", "estimate": 2}
    report = imported(owner, json.dumps(document))
    assert values(report["board_id"])[0] == {"estimate": 2}
    assert [name for name in ("priority", "colour") if name not in " ".join(report["warnings"])] == []


def test_a_card_that_is_got_back_has_its_values(owner, board, add):
    card, other = add("A", priority="high"), owner.call("create_board", title="Other")["id"]
    assert owner.call("move_card_to_board", card=card, to_board=other)["priority"] == "high"
    owner.call("edit_card", card=card, priority="low")
    entry = owner.call("board_activity", board=board, limit=1)["entries"][0]["id"]
    assert owner.call("recall_card", board=board, entry=entry)["priority"] == "high"


def test_an_approval_shows_the_value(owner, assistant, board, card):
    owner.call("set_assistants", board=board, rule="ask")
    reply = assistant.call("edit_card", card=card, priority="urgent")
    assert "set priority to urgent" in json.dumps(owner.call("show_approval", id=reply["approval"]["id"]))
    assert owner.approved(reply)["priority"] == "urgent"


def test_no_field_can_take_a_name_of_the_cores(server):
    arguments = {name for each in ("add_card", "edit_card") for name in server.platform.registry.find(each).parameters}
    arguments -= {each.name for each in server.platform.plugins.card_arguments}
    terms = {term.partition(":")[0] for term in CORE_TERMS}
    assert {*arguments, *CardView.__annotations__, *terms, *CORE_SORTS} <= RESERVED


def test_a_third_party_keeps_its_names_and_mistakes_are_explained(start_server):
    start_server()  # so that the bundled plugin was there first
    theirs, old, wrong = new_plugin("theirs"), new_plugin("old"), new_plugin("wrong")
    theirs.card_field("priority", int, title="Rank")
    old.search_term("estimate:")(lambda ctx, cards, value: cards.c.title == value)
    wrong.card_field("size", list, title="Size")

    @old.hook
    def otter_card_facts(card_ids):
        return dict.fromkeys(card_ids, Facts({"start_date": {"week": 1}}))

    server = start_server(plugins=[new_plugin("early", requires=["fields"]), theirs, old, wrong])
    owner = server.person()
    board = owner.call("create_board", title="Plans")["id"]
    card = owner.call("add_card", board=board, title="A", priority=7, start_date="2027-01-01")
    assert (card["priority"], card["start_date"], "estimate" in card) == (7, {"week": 1}, False)
    assert owner.call("find_cards", q="estimate:A")["total"] == 1
    assert owner.http.get(f"/boards/{board}").status_code == 200
    assert "Use Literal" in server.platform.plugins.entries["wrong"].fix


def test_a_field_is_in_use_on_the_board_where_its_card_now_is(owner, board, add):
    def has_column(board_id):
        return "Priority" in owner.http.get(f"/api/boards/{board_id}/export.csv").raise_for_status().text

    other, card = owner.call("create_board", title="Other")["id"], add("Urgent", priority="high")
    assert (has_column(board), has_column(other)) == (True, False)
    owner.call("move_card_to_board", card=card, to_board=other)
    assert (has_column(board), has_column(other)) == (False, True)
