"""The fields that a board defines for itself."""

import csv
import io
import json
import re

import pytest

from otter_platform.testing import CallError
from otter_platform.testing.round_trip import exported, imported

pytestmark = [pytest.mark.plugin("fields"), pytest.mark.storage]
KINDS = {
    "Client": "text", "Story points": "number", "Review": "date", "Größe": "choice", "Platforms": "choices",
    "Tester": "person", "Billable": "checkbox", "URL": "url",
}  # fmt: skip
CHOICES = {"Größe": ["S", "M", "L"], "Platforms": ["Web", "iOS", "Linux, BSD"]}


@pytest.fixture
def values(owner, member, board):
    for name, kind in KINDS.items():
        owner.call("add_field", board=board, name=name, kind=kind, choices=CHOICES.get(name), on_face=True)
    return {
        "Client": "Émile <b>", "Story points": 2.5, "Review": "2027-03-01", "Größe": "L",
        "Platforms": ["Web", "Linux, BSD"], "Tester": member.email, "Billable": True, "URL": "https://example.test/a",
    }  # fmt: skip


@pytest.fixture
def three(owner, board, values):
    other = {"story points": 0, "größe": "s", "platforms": "web", "tester": "me"}
    cards = [{"title": "A", "fields": values}, {"title": "B"}, {"title": "C", "fields": other}]
    return [each["id"] for each in owner.call("add_cards", board=board, cards=cards)["cards"]]


def titles(client, **arguments):
    return "".join(each["title"] for each in client.call("find_cards", **arguments)["cards"])


def test_every_kind_comes_back_and_only_what_is_sent_changes(owner, assistant, board, values, three):
    assert [assistant.call("show_card", card=each)["fields"] for each in three[:2]] == [values, {}]
    assert owner.call("find_cards", board=board)["cards"][0]["fields"] == values
    card = assistant.call("edit_card", card=three[0], fields={"Client": "", "Platforms": ["iOS"], "Billable": False})
    rest = {name: each for name, each in values.items() if name not in ("Client", "Billable")}
    assert card["fields"] == rest | {"Platforms": ["iOS"]}
    assert {each["action"] for each in owner.call("card_history", card=three[0])[1:]} == {
        "cleared Client (was Émile <b>)",
        "changed Platforms from Web, Linux, BSD to iOS",
        "unticked Billable",
    }
    owner.call("edit_field", board=board, field="client", name="Customer")
    assert assistant.call("undo", board=board)["skipped"] == []
    values["Customer"] = values.pop("Client")
    assert owner.call("show_card", card=three[0])["fields"] == values


@pytest.mark.parametrize(
    ("wrong", "says"),
    [
        ({"Colour": "red"}, 'no field "Colour". It has "Client"'),
        ({"Story points": "many"}, "fields.Story points: must be a valid number"),
        ({"Review": "2027-02-30"}, "fields.Review"),
        ({"Größe": "XL"}, '"XL" is no Größe'),
        ({"Größe": ["S", "M"]}, "fields.Größe"),
        ({"Platforms": ["Web", "Amiga"]}, "Amiga"),
        ({"Tester": "nobody@otter.test"}, "is no member"),
        ({"URL": "javascript:alert(1)"}, "must be a web address"),
        ({"Client": "a", "client": "b"}, "twice"),
    ],
)
def test_a_wrong_value_is_refused_by_name(owner, card, values, wrong, says):
    with pytest.raises(CallError, match=says) as refused:
        owner.call("edit_card", card=card, fields=wrong)
    assert refused.value.status == 400


def test_they_are_searched_sorted_and_grouped(owner, board, three):
    searches = {
        "client:emile": "A", "story_points:>=0": "AC", "review:<2028-01-01": "A", "größe:>S": "A", "größe:none": "B",
        "platforms:web": "AC", 'platforms:"Linux, BSD"': "A", "tester:me": "C", "billable:yes": "A",
        "field_url:example": "A",
    }  # fmt: skip
    assert {q: titles(owner, board=board, q=q) for q in searches} == searches
    assert [titles(owner, board=board, sort=each) for each in ("größe", "-Story points")] == ["CAB", "ACB"]
    groups = owner.call("find_cards", board=board, group_by="platforms")["groups"]
    assert [(each["name"], each["total"], each["fields"]["Story points"]) for each in groups] == [
        ("Web", 2, 2.5),
        ("Linux, BSD", 1, 2.5),
        (None, 1, 0),
    ]
    assert "S, M, L" in owner.call("find_cards", board=board, q="größe:huge")["note"]


def test_boards_keep_their_fields_apart(owner, board, three):
    other = owner.call("create_board", title="Other")["id"]
    owner.call("add_field", board=other, name="Größe", kind="number")
    owner.call("add_card", board=other, title="D", fields={"Größe": 3})
    assert [titles(owner, q=each) for each in ("größe:3", "größe:L")] == ["D", "A"]
    with pytest.raises(CallError, match="more than one board"):
        owner.call("find_cards", sort="größe")
    assert owner.call("move_card_to_board", card=three[0], to_board=other)["fields"] == {}
    assert "Émile" not in json.dumps(exported(owner, other), ensure_ascii=False)
    assert owner.call("move_card_to_board", card=three[0], to_board=board)["fields"]["Größe"] == "L"


def test_changing_and_removing_a_field_can_be_undone_with_its_values(owner, assistant, board, values, three):
    def now():
        return owner.call("show_card", card=three[0])["fields"]

    swap = [{"old": "L", "new": "S"}, {"old": "S", "new": "L"}]
    assistant.call("edit_field", board=board, field="Größe", rename_choices=swap, before="Client")
    assistant.call("edit_field", board=board, field="Platforms", choices=["Web", "Android"])
    assistant.call("remove_field", board=board, field="Client")
    assert (now()["Größe"], now()["Platforms"], "Client" in now()) == ("S", ["Web"], False)
    assert assistant.call("undo", board=board)["skipped"] == []
    assert now() == values
    assert [each["name"] for each in owner.call("list_fields", board=board)] == list(KINDS)


def test_a_stale_edit_conflicts_only_on_the_same_field(owner, member, three):
    version = owner.call("show_card", card=three[0])["version"]
    member.call("edit_card", card=three[0], fields={"Größe": "M"})
    owner.call("edit_card", card=three[0], fields={"Client": "Bo"}, version=version)
    with pytest.raises(CallError, match='Größe is now "M"'):
        owner.call("edit_card", card=three[0], fields={"Größe": "S"}, version=version)


def test_lists_total_their_estimates_also_past_the_cards_shown(owner, board, add):
    assert "estimate" not in owner.call("show_board", board=board)["lists"][0]
    add("A", estimate=0.1, labels=["x"]), add("B", estimate=0.2), add("C", estimate=4, list_name="Doing")
    owner.call("archive_card", card=add("D", estimate=9))
    assert [each.get("estimate") for each in owner.call("show_board", board=board, limit=1)["lists"]] == [0.3, 4, None]
    for q, totals in (("", ["0.3", "4"]), ("label:x", ["0.1"])):
        page = owner.http.get(f"/boards/{board}", params={"q": q}).text
        assert re.findall(r'aria-label="Estimate: (\S+) in all"', page) == totals


def test_definitions_are_checked(owner, board, values):
    for arguments, says in (
        ({"name": "client", "kind": "text"}, "already has"),
        ({"name": "A", "kind": "choice"}, "at least one"),
        ({"name": "A", "kind": "text", "choices": ["x"]}, "has none"),
        ({"name": "A", "kind": "choice", "choices": ["x", "X"]}, "same name"),
    ):
        with pytest.raises(CallError, match=says):
            owner.call("add_field", board=board, **arguments)


def test_they_survive_export_and_import_and_reach_the_spreadsheet(owner, member, board, values, three):
    document = exported(owner, board)
    assert document["cards"][0]["field_values"] == {"fields": values}
    copy = imported(owner, json.dumps(document))["board_id"]
    owner.call("add_member", board=copy, email=member.email)
    assert owner.call("show_card", board=copy, card=1)["fields"] == values
    assert titles(owner, board=copy, q="platforms:web") == "AC"

    text = owner.http.get(f"/api/boards/{board}/export.csv").content.decode("utf-8-sig")
    assert next(csv.DictReader(io.StringIO(text)))["Platforms"] == 'Web, "Linux, BSD"'
    for path in (f"/boards/{board}", f"/boards/{board}/table", f"/cards/{three[0]}"):
        assert "Émile &lt;b&gt;" in owner.http.get(path).text


def test_a_file_may_define_fields_simply_and_what_is_wrong_is_reported(owner):
    rows = [
        {"board_id": "board", "name": "Size", "kind": "choice", "choices": ["S", "M", "s", 3]},
        {"board_id": "board", "name": "Mood", "kind": "feeling"},
    ]
    given = ({"Size": "m"}, {"Size": "XL", "Mood": "glad"})
    document = {
        "format": "otter-board",
        "version": 1,
        "title": "Given",
        "lists": [{"id": "l", "name": "To do"}],
        "cards": [
            {"id": str(n), "list_id": "l", "title": "A", "field_values": {"fields": v}} for n, v in enumerate(given)
        ],
        "plugins": {"fields": {"tables": {"fields_definition": rows}}},
    }
    report = imported(owner, json.dumps(document))
    cards = owner.call("find_cards", board=report["board_id"])["cards"]
    assert [each.get("fields") for each in cards] == [{"Size": "M"}, None]
    assert [each for each in ("Mood", "Choices of", "Size does not") if each not in " ".join(report["warnings"])] == []


def test_a_tool_takes_them_as_an_object_or_as_json_text(owner, board, values):
    robot = owner.mcp()
    assert "by name" in robot.tools()["edit_card"].input_schema["properties"]["fields"]["description"]
    for given in (values, json.dumps(values)):
        assert robot.call("add_card", board=board, title="A", fields=given)["fields"] == values
        robot.call("add_cards", board=board, cards=[{"title": "B", "fields": given}])
    assert [each["fields"] for each in owner.call("find_cards", board=board)["cards"]] == [values] * 4
    assert robot.call("edit_card", card=1, fields="")["fields"] == values
    for wrong, says in (("Client=x", "JSON object"), ("[1]", "an object"), ('{"Client": "\\u0000"}', "0000")):
        with pytest.raises(CallError, match=says):
            robot.call("edit_card", card=1, fields=wrong)


def test_a_text_field_takes_a_list_of_values(owner, board, values, add):
    for title, client in (("A", "Acme"), ("B", "Globex"), ("C", "Initech,Ltd")):
        add(title, fields={"Client": client})
    searches = {"client:acme,globex": "AB", 'client:"initech,ltd"': "C", 'client:"acme,globex"': ""}
    assert {q: titles(owner, board=board, q=q) for q in searches} == searches


def test_undo_keeps_a_field_that_someone_has_filled_in(owner, member, board, card):
    owner.call("add_field", board=board, name="Client", kind="text")
    member.call("edit_card", card=card, fields={"Client": "Acme"})
    [skipped] = owner.call("undo", board=board, last_call=True)["skipped"]
    assert skipped["reason"] == 'Cards still have a value for "Client".'
    assert owner.call("show_card", card=card)["fields"] == {"Client": "Acme"}
    member.call("undo", board=board)
    assert owner.call("undo", board=board, entry=skipped["id"])["skipped"] == []


@pytest.mark.parametrize(("kind", "new", "old"), [("choice", "XL", "S"), ("choices", ["S", "XL"], ["S"])])
def test_undo_keeps_a_choice_that_someone_has_made(owner, member, board, card, kind, new, old):
    owner.call("add_field", board=board, name="Size", kind=kind, choices=["S"])
    owner.call("edit_field", board=board, field="Size", choices=["S", "XL"])
    member.call("edit_card", card=card, fields={"Size": new})
    [skipped] = owner.call("undo", board=board, last_call=True)["skipped"]
    assert skipped["reason"] == 'Cards still have the Size "XL".'
    assert owner.call("show_card", card=card)["fields"] == {"Size": new}
    member.call("edit_card", card=card, fields={"Size": old})
    assert owner.call("undo", board=board, entry=skipped["id"])["skipped"] == []
