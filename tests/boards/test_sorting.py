import json
import random
from base64 import urlsafe_b64encode

import pytest

from otter_platform.boards.sorting import CORE_SORTS

pytestmark = pytest.mark.storage


def paged(person, limit, cursor="", **arguments):
    cards = []
    while True:
        found = person.call("find_cards", limit=limit, cursor=cursor, **arguments)
        cards += found["cards"]
        if not (cursor := found.get("cursor")):
            return cards


def test_each_sort_has_its_order_with_blanks_last(owner, member, board, add, time_travel):
    time_travel("2027-03-01T10:00Z")
    add("zebra", due_date="2027-03-02", labels=["Bug", "aaa"], assignee=owner.email, list_name="Done")
    second = add("Änderung", labels=["art"], list_name="Doing")
    add("and more", due_date="2027-01-05", assignees=[member.email, owner.email])
    add("Beta")
    time_travel(seconds=0.001)
    owner.call("edit_card", card=second, description="changed")
    expected = {
        "list": ("3421", "1243"),
        "number": ("1234", "4321"),
        "title": ("3241", "1423"),
        "assignee": ("3124", "1324"),
        "label": ("2134", "1234"),
        "due": ("3124", "1324"),
        "updated": ("1342", "2431"),
    }

    def numbers(sort):
        return "".join(str(card["number"]) for card in paged(owner, 3, board=board, sort=sort))

    assert {sort: (numbers(sort), numbers(f"-{sort}")) for sort in expected} == expected


def test_pages_of_any_sort_hold_each_card_once_across_boards_and_ties(owner, board):
    dice = random.Random(5)
    for each in (board, owner.call("create_board", title="Other")["id"]):
        cards = [
            {
                "title": dice.choice(["same", "Same", "发票", "x" * 300, "a b", "ab"]),
                "list_name": dice.choice(["To do", "Done"]),
                "labels": dice.sample(["a", "B"], dice.randrange(3)),
                "assignee": dice.choice(["me", None]),
                "due_date": dice.choice(["2027-03-01", "0001-01-01", "9999-12-31", None]),
            }
            for _ in range(7)
        ]
        owner.call("add_cards", board=each, cards=cards)
    for sort in (f"{sign}{name}" for name in CORE_SORTS for sign in ("", "-")):
        whole = paged(owner, 100, sort=sort)
        assert len(whole) == 14
        assert paged(owner, 3, sort=sort) == whole, sort


def test_a_cursor_outlives_its_card_and_changes_before_it(owner, assistant, board, add):
    cards = {title: add(title) for title in "DBCEF"}
    first = owner.call("find_cards", board=board, sort="title", limit=2)
    owner.call("erase_card", card=cards["C"])
    owner.call("archive_card", card=cards["B"])
    add("A")
    assert [card["title"] for card in paged(assistant, 2, first["cursor"], board=board, sort="title")] == [
        "D",
        "E",
        "F",
    ]


def test_a_wrong_sort_or_cursor_is_refused(owner, board, add):
    add("A"), add("B")
    by_title = owner.call("find_cards", board=board, sort="title", limit=1)["cursor"]
    made_up = [
        ["number", 10**30, board],
        ["number", 1],
        ["number", 1, "\0"],
        ["title", "\ud800", board, 1],
        ["due", 0, "2027-02-30", board, 1],
        ["updated", "0001-01-01T00:00:00+14:00", board, 1],
    ]
    cases = [(values[0], urlsafe_b64encode(json.dumps(values).encode()).decode()) for values in made_up]
    for sort, cursor in [*cases, ("-title", by_title), ("list", by_title), ("due", "é"), ("due", "MQ")]:
        response = owner.request("find_cards", board=board, sort=sort, cursor=cursor)
        assert (response.status_code, response.json()["error"]["field"]) == (400, "cursor"), (sort, cursor)
    assert "number, title" in owner.request("find_cards", board=board, sort="size").json()["error"]["message"]


def test_every_suggested_term_can_be_searched_for_and_none_is_another_boards(owner, stranger, member, board, add):
    awkward = ["big deal", 'say "hi"', "a\\b c", "/path", "-minus", "发票"]
    for name in awkward:
        add(name, labels=[name])
    elsewhere = stranger.call("create_board", title="Secret")["id"]
    stranger.call("add_card", board=elsewhere, title="Layoffs", labels=["layoffs"])

    terms = [each["term"] for each in owner.call("list_search_terms")["terms"]]
    found = {q: owner.call("find_cards", board=board, q=q)["cards"] for q in terms if not q.endswith(":")}
    by_label = [[card["title"] for card in cards] for q, cards in found.items() if q.startswith("label:")]
    assert sorted(by_label) == sorted([[], *([name] for name in awkward)])
    assert {f"assignee:{member.email}", 'list:"To do"', "due:", "is:overdue"} <= set(terms)
    assert not any("layoffs" in each or stranger.email in each for each in terms)
