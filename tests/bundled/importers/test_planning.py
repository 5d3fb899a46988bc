"""Priorities, points, parents, sprints, links, fields, repeats, times and lists' kinds, from any table."""

import json
from datetime import UTC, date, datetime

import pytest

from otter_platform.api import BadInput
from otter_plugins.importers import limits
from otter_plugins.importers.draft import Repeat
from otter_plugins.importers.repeats import repeat_of
from tests.bundled.importers.reading import Read

pytestmark = pytest.mark.plugin("importers")


def column(name, *cells, **options):
    return Read(f"Title\t{name}\n" + "".join(f"Card {place}\t{cell}\n" for place, cell in enumerate(cells)), **options)


def test_a_spreadsheets_plan_arrives_as_data():
    got = Read(
        "ID,Task,Status,Priority,Points,Start,Parent,Sprint,Related,Duplicate of,Repeats,Started,Completed\n"
        "1,Launch,Doing,High,8,2026-03-02,,4,2,,,2026-03-03 09:00,\n"
        "2,Write,Done,Low,0.5,,1,3,1,,,,2026-03-04 17:00\n"
        "3,Post,Backlog,,,,Launch,,,2,every 2 weeks,,\n"
    )
    assert got.kinds == {"Backlog": "backlog", "Doing": "started", "Done": "done"}
    assert [card.description for card in got.document.cards] == ["", "", ""]
    assert (got.values("priority"), got.values("estimate")) == (
        {"Launch": "high", "Write": "low"},
        {"Launch": 8, "Write": 0.5},
    )
    assert (got.values("start_date"), got.values("parent")) == (
        {"Launch": "2026-03-02"},
        {"Write": "Launch", "Post": "Launch"},
    )
    assert got.values("cycle") == {"Launch": "Sprint 4", "Write": "Sprint 3"}
    assert got.links() == [("Launch", "related", "Write"), ("Post", "duplicate_of", "Write")]
    assert got.rows("recurring_repeat", "Post", "rule") == [("FREQ=WEEKLY;INTERVAL=2",)]
    assert got.cards["Launch"].started_at == datetime(2026, 3, 3, 9, tzinfo=UTC)
    assert got.cards["Write"].completed_at == datetime(2026, 3, 4, 17, tzinfo=UTC)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["Highest", "Major", "normal", "Trivial"], ["urgent", "high", "medium", "low"]),
        (["P0", "P1", "P4"], ["urgent", "high", "low"]),
        (["1", "2", "4.0"], ["urgent", "high", "low"]),
        (["2 - Low", "Critical ⚠️", "Hoch", "High priority", "No priority"], ["low", "urgent", "high", "high"]),
    ],
)
def test_priorities_by_name_and_by_number(cells, expected):
    assert list(column("Priority", *cells).values("priority").values()) == expected


def test_a_guess_at_a_priority_is_reported_and_can_be_corrected():
    got = column("Priority", "1", "Spicy")
    assert "with 1 as the most urgent" in got.report
    assert (got.option("priority:Spicy"), got.cards["Card 1"].description) == ("extra", "- **Priority:** Spicy")
    got = column("Priority", "1", "Spicy", **{"priority:1": "low", "priority:spicy": "high"})
    assert (list(got.values("priority").values()), "most urgent" in got.report) == (["low", "high"], False)


def test_a_lists_kind_can_be_corrected():
    got = column("Status", "Done", "Paid", **{"kind:Paid": "done", "kind:Done": "started"})
    assert (got.kinds, got.done_lists) == ({"Done": "started", "Paid": "done"}, ["Paid"])
    for wrong, cause in [({"kind:Paid": "late"}, "is not one of triage"), ({"kind:Unpaid": "done"}, "names no list")]:
        with pytest.raises(BadInput, match=cause):
            column("Status", "Paid", **wrong)


def test_open_or_closed_beside_the_list_says_what_is_done():
    got = Read("Titel,Spalte,Status\nA,Küche,Geschlossen\nB,Küche,Offen\n")
    assert (got.lists, [card.ticked for card in got.document.cards]) == (["Küche"], [True, False])


@pytest.mark.parametrize(
    ("cells", "expected"),
    [(["1,5", "1.250"], [1.5, 1250]), (["1.5", "1,250"], [1.5, 1250]), (["2", "1 000", "5E-1"], [2, 1000, 0.5])],
)
def test_the_decimal_mark_is_settled_by_the_files_numbers(cells, expected):
    got = column("Estimate", *cells)
    assert (list(got.values("estimate").values()), got.report) == (expected, "")


def test_an_estimate_that_is_unclear_is_reported():
    assert 'taken to be a point (option decimal_mark) in: "1,250"' in column("Estimate", "1,250").report
    assert column("Estimate", "1,250", decimal_mark="comma").values("estimate") == {"Card 0": 1.25}
    got = column("Estimate", "3", "2 days", "-1")
    assert (got.values("estimate"), got.cards["Card 1"].description) == ({"Card 0": 3}, "- **Estimate:** 2 days")
    assert column("Estimate", "S", "XL").own("Card 1") == {"Estimate": "XL"}


@pytest.mark.parametrize(
    ("cells", "kind", "first"),
    [
        (["12.5", "-3"], "number", 12.5),
        (["007", "12"], "text", "007"),
        (["yes", "FALSE"], "checkbox", True),
        (["24/03/2026", "01/04/2026"], "date", "2026-03-24"),
        (["1.2.10", "1.3.11"], "text", "1.2.10"),
        (["2026-03-24 09:30"], "text", "2026-03-24 09:30"),
        (["https://example.com/a"], "url", "https://example.com/a"),
        (["Oak", "Ash", "Oak"], "choice", "Oak"),
        (["Oak", "Ash"], "text", "Oak"),
        (["x", "y"], "text", "x"),
        (["Oak, Ash", "Ash"], "choices", ["Oak", "Ash"]),
    ],
)
def test_an_unknown_column_becomes_a_field_of_the_kind_that_its_values_show(cells, kind, first):
    got = column("Mine", *cells)
    assert (got.option("field:Mine"), got.own("Card 0")) == (kind, {"Mine": first})


def test_a_fields_kind_can_be_corrected_and_loses_no_value():
    assert column("Send date", "46086").own("Card 0") == {"Send date": "2026-03-05"}
    assert column("Mine", "a, b", **{"field:Mine": "choices"}).own("Card 0") == {"Mine": ["a", "b"]}
    got = column("Mine", "4", "*some*", **{"field:Mine": "number"})
    assert (got.own("Card 0"), got.cards["Card 1"].description) == ({"Mine": 4}, "- **Mine:** \\*some\\*")
    assert 'cannot hold are kept in the description of: "Card 1"' in got.report
    assert column("Mine", "x" * 501).cards["Card 0"].description == f"- **Mine:** {'x' * 501}"
    wide = column("\t".join(f"C{each}" for each in range(limits.FIELDS + 1)), "\t".join(["w"] * (limits.FIELDS + 1)))
    assert (len(wide.own("Card 0")), wide.cards["Card 0"].description) == (limits.FIELDS, f"- **C{limits.FIELDS}:** w")


def test_parents_that_a_card_cannot_have_are_kept_in_the_description():
    got = column("Parent", "Card 1", "Card 0", "Card 2", "Elsewhere")
    assert len(got.values("parent")) == 1
    assert sum("**Parent:**" in card.description for card in got.document.cards) == 3
    deep = column("Parent", "", *(f"Card {each}" for each in range(limits.LEVELS)))
    assert deep.cards[f"Card {limits.LEVELS}"].description == f"- **Parent:** Card {limits.LEVELS - 1}"


def test_jiras_sprints_links_and_custom_fields():
    got = Read(
        "Summary,Issue key,Status,Resolved,Sprint,Sprint,Custom field (Story Points),Custom field (Start date),"
        "Custom field (Team),Outward issue link (Duplicate),Inward issue link (Relates),Original estimate\n"
        "Old,A-1,Done,09/Mar/26 4:00 PM,Sprint 9,,2,02/Mar/26 12:00 AM,Blue,,,3600\n"
        "Slow,A-2,To Do,,Sprint 9,Sprint 10,5,,,A-1,A-3,\n"
        "New,A-3,To Do,,,,,,,,,\n"
    )
    assert got.values("cycle") == {"Old": "Sprint 9", "Slow": "Sprint 10"}
    closed = [(row["name"], row.get("closed_at")) for row in got.table("cycles_cycle")]
    assert closed == [("Sprint 9", datetime(2026, 3, 9, 16, tzinfo=UTC)), ("Sprint 10", None)]
    assert [(row["outcome"], row["estimate"]) for row in got.table("cycles_outcome")] == [
        ("finished", 2),
        ("carried_over", 5),
    ]
    assert (got.values("start_date"), got.own("Old")) == ({"Old": "2026-03-02"}, {"Team": "Blue"})
    assert got.links() == [("Slow", "duplicate_of", "Old"), ("Slow", "related", "New")]
    assert Read("Summary,Issue key,Original estimate\nA,A-1,5400").values("estimate") == {"A": 1.5}


def test_linears_cycles_have_their_days_and_their_teams():
    days = "2026-03-01T23:00:00.000Z,2026-03-15T23:00:00.000Z"
    got = Read(f"ID,Team,Title,Cycle Number,Cycle Start,Cycle End\nA-1,Air,Fly,2,{days}\nS-1,Sea,Sail,2,,\n")
    assert [(row["name"], row.get("starts"), row.get("ends")) for row in got.table("cycles_cycle")] == [
        ("Air Cycle 2", date(2026, 3, 2), date(2026, 3, 15)),
        ("Sea Cycle 2", None, None),
    ]


def test_trellos_moves_tell_when_a_card_was_started_and_completed():
    lists = [{"id": name, "name": name} for name in ("To do", "Doing", "Done")]
    moves = [(lists[1], lists[2], "2026-03-09T10:00:00Z"), (lists[0], lists[1], "2026-03-02T10:00:00Z")]
    actions = [
        {"type": "updateCard", "date": at, "data": {"card": {"id": "c"}, "listBefore": before, "listAfter": after}}
        for before, after, at in moves
    ]
    card = Read(
        json.dumps({"lists": lists, "cards": [{"id": "c", "name": "A", "idList": "Done"}], "actions": actions})
    ).cards["A"]
    assert (card.started_at.day, card.completed_at.day) == (2, 9)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Daily", Repeat("FREQ=DAILY")),
        ("every weekday at 9am", Repeat("FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR")),
        ("every Mon, tues and Friday", Repeat("FREQ=WEEKLY;BYDAY=MO,TU,FR")),
        ("every! 3 days", Repeat("FREQ=DAILY;INTERVAL=3", from_done=True)),
        ("every 15th", Repeat("FREQ=MONTHLY;BYMONTHDAY=15")),
        ("quarterly", Repeat("FREQ=MONTHLY;INTERVAL=3")),
        ("2wks", Repeat("FREQ=WEEKLY;INTERVAL=2")),
        ("RRULE:FREQ=MONTHLY;BYDAY=-1FR", Repeat("FREQ=MONTHLY;BYDAY=-1FR")),
        *((each, None) for each in ("every 2 hours", "FREQ=HOURLY", "every 2nd monday", "friday", "15th", "4 Apr")),
    ],
)
def test_repeats(text, expected):
    assert repeat_of(text) == expected
