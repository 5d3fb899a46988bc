"""A reader takes a file only on positive evidence, and a result that is plainly wrong stops."""

import json
from datetime import date

import pytest

from otter_platform.api import BadInput
from tests.bundled.importers.reading import Read, fixture, question

pytestmark = pytest.mark.plugin("importers")


@pytest.mark.parametrize(
    "issue",
    [
        {
            "iid": 4,
            "title": "Hum",
            "description": "Loud",
            "state": "closed",
            "labels": ["a"],
            "web_url": "https://x.example",
        },
        {"number": 4, "title": "Hum", "description": "Loud", "status": "closed", "labels": ["a"]},
        {"number": 4, "title": "Hum", "body": "Loud", "state": "done", "labels": ["a"]},
        {
            "key": "AB-4",
            "fields": {"summary": "Hum", "description": "Loud", "status": {"name": "Done"}, "labels": ["a"]},
        },
    ],
)
@pytest.mark.parametrize("shape", ["[%s]", "%s\n", '{"issues": [%s], "total": 1}'])
def test_objects_with_a_few_of_githubs_keys_go_to_the_column_mapping(issue, shape):
    got = Read(shape % json.dumps(issue))
    card = got.cards["Hum"]
    assert got.reading.format == "JSON"
    assert (card.number, card.description, card.labels, [got.list_of("Hum")]) == (4, "Loud", ["a"], got.done_lists)


def test_json_that_nobody_claims_is_mapped_as_a_spreadsheet_is():
    got = fixture("objects.json")
    mast = got.cards["Raise the mast"]
    assert (got.document.title, got.kinds) == ("Radio", {"opened": "ready", "closed": "done"})
    assert (mast.labels, mast.due_date, got.own(mast.title)) == (
        ["roof", "wind"],
        date(2026, 10, 2),
        {"cost euros": 40},
    )
    assert got.rows("checklists_item", mast.title, "text", "done") == [("Guy ropes", True)]
    assert (got.values("parent"), got.rows("comments_comment", "Tune it", "text")) == (
        {"Tune it": mast.title},
        [("Hums.",)],
    )

    content = '{"what": "Dust", "where": "Attic"}\n{"what": "Mop", "where": "Hall"}'
    assert list(question(content).details["choices"]) == ["what", "where"]
    got = Read(content, title_column="what", mapping={"where": "list"})
    assert (list(got.cards), got.lists) == (["Dust", "Mop"], ["Attic", "Hall"])


def test_lists_and_cards_alone_are_not_trellos():
    content = json.dumps({"lists": [{"id": 1, "title": "Now"}], "cards": [{"title": "Dust", "listId": 1}]})
    assert list(question(content).details["choices"]) == ["lists", "cards"]
    got = Read(content, sheet="cards")
    assert (list(got.cards), 'picks another: "lists"' in got.report) == (["Dust"], True)


def test_lists_that_hold_their_cards_are_not_taken_for_cards():
    content = json.dumps(
        [{"title": "Now", "cards": [{"title": "Dust"}]}, {"title": "Done", "cards": [{"title": "Mop"}]}]
    )
    assert list(question(content).details["choices"]) == ["(top level)", "cards"]
    got = Read(content, sheet="cards")
    assert (got.list_of("Dust"), got.list_of("Mop"), got.done_lists) == ("Now", "Done", ["Done"])


def test_a_reading_with_most_titles_empty_stops():
    with pytest.raises(BadInput, match="looks like Trello JSON, but 2 of its 3 cards would have no title"):
        Read(json.dumps({"lists": [], "cards": [{"idList": "a", name: "Dust"} for name in ("title", "title", "name")]}))
    content = "Name,What\n,Dust\n,Mop\nAnn,Sweep\n"
    assert '"Name" is empty in 2 of 3 rows' in question(content).message
    assert list(Read(content, title_column="What").cards) == ["Dust", "Mop", "Sweep"]
    assert len(Read(content, title_column="Name").document.cards) == 3


def test_a_reading_that_leaves_most_of_the_text_unread_stops():
    cards = [
        {"idList": "a", "name": f"Card {each}", "details": "Take the long ladder from the shed"} for each in range(5)
    ]
    with pytest.raises(BadInput, match='most of its text, under "details", would be lost'):
        Read(json.dumps({"lists": [], "cards": cards}))
    rows = "".join(f"Card {each},Attic\n" for each in range(12))
    assert question(f"{rows}Title,List,Due\nMop,Hall").details["option"] == "header_row"


def test_a_sheet_with_a_title_above_a_name_column_is_not_mondays():
    assert Read("Chores\nThis week\nName,Status\nDust,Done\n").reading.format == "CSV"
