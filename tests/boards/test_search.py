import re

import pytest

from tests.boards.helpers import all_cards, found, refused, titles

pytestmark = pytest.mark.storage


def test_words_are_found_in_any_order_script_case_or_accent(owner, board, add):
    searches = {
        "Änderung Config": ["änderung", "ANDERUNG", "a\u0308nderung config"],
        "请发送发票": ["发票"],
        "Finalise pricing page": ["page pricing", '"pricing page"', "ＰＲＩＣ"],
        "Straße in Łódź": ["STRASSE lodz"],
        "Счёт ΟΔΌΣ": ["счет", "οδος"],
        "İstanbul": ["istanbul"],
        "100% snake_case C:\\temp": ["%", "_", "\\"],
        "Re: https://example.test/a": ["Re: https://example.test"],
    }
    for title in searches:
        add(title)
    for title, queries in searches.items():
        assert {q: found(owner, board, q) for q in queries} == {q: [title] for q in queries}
    assert found(owner, board, '"page pricing"') == []


def test_search_follows_edits_of_the_title_and_the_description(owner, board, add):
    card = add("Alpha", description="first\nnotes")
    assert found(owner, board, 'alpha "first notes"') == ["Alpha"]
    owner.call("edit_card", card=card, title="Beta")
    assert (found(owner, board, "alpha"), found(owner, board, "beta first")) == ([], ["Beta"])
    owner.call("edit_card", card=card, description="second")
    assert (found(owner, board, "first"), found(owner, board, "beta second")) == ([], ["Beta"])


def test_each_term_finds_its_cards_and_its_negation_finds_the_rest(owner, member, board, add, time_travel):
    time_travel("2027-03-12T12:00:00Z")
    add("A", due_date="2027-03-11", assignee="me", labels=["bug"])
    add("B", due_date="2027-03-12", assignees=[member.email, "me"], labels=["Big deal", "bug"])
    add("C", due_date="2027-03-13", assignee=member.email, description="needle")
    add("D", due_date="2027-03-19", list_name="Doing")
    add("E", due_date="2027-03-20", list_name="Doing")
    owner.call("edit_card", card=add("F", list_name="Doing"), done=True)
    add("G", due_date="2027-03-01", list_name="Done")
    owner.call("archive_card", card=add("H", due_date="2027-03-01", assignee="me", labels=["bug"]))
    terms = {
        "needle": "C", "#2": "B",
        "assignee:me": "AB", "assignee:max": "BC", f"assignee:{member.email}": "BC", "assignee:none": "DEFG",
        "label:BUG": "AB", 'label:"big deal"': "B", "label:none": "CDEFG", "label:unknown": "",
        'list:"to do"': "ABC", "LIST:Doing": "DEF",
        "due:today": "B", "due:tomorrow": "C", "due:week": "BCD", "due:none": "F", "due:any": "ABCDEG",
        "due:2027-03-19": "D", "due:<2027-03-12": "AG", "due:<=today": "ABG", "due:>2027-03-19": "E",
        "due:>=2027-03-19": "DE",
        "is:open": "ABCDE", "is:DONE": "FG", "is:overdue": "A", "is:archived": "H",
    }  # fmt: skip
    for term, expected in terms.items():
        assert found(owner, board, term) == list(expected), term
        assert found(owner, board, f"-{term}") == [each for each in "ABCDEFG" if each not in expected], term
    assert found(owner, board, "") == list("ABCDEFG")
    assert found(owner, board, "label:bug -assignee:max is:open") == ["A"]
    assert found(owner, board, "label:bug is:archived") == ["H"]


def test_a_mistaken_term_is_an_error_that_names_it_and_the_valid_ones(owner, board, add):
    for term in ("asignee:me", "is:finished", "-lable:bug"):
        with refused(400, term.lstrip("-"), "assignee:", "is:overdue"):
            found(owner, board, term)
    for q, phrase in (("due:soon", "week"), ("due:2027-02-30", "week"), ("label: bug", "label:"), ('list:""', "list:")):
        with refused(400, "q:", phrase):
            found(owner, board, q)
    add("TODO:fix")
    assert found(owner, board, '"todo:fix"') == ["TODO:fix"]


def test_without_a_board_all_are_searched_and_paged_through(owner, board, add):
    other = owner.call("create_board", title="Other")["id"]
    for each in (board, other):
        owner.call("add_cards", board=each, cards=["A", {"title": "B", "list_name": "Done"}, "C"])
    cards = all_cards(owner.mcp(), limit=2)
    assert titles(cards) == list("ACBACB")
    assert sorted(card["board"] for card in cards) == ["Launch"] * 3 + ["Other"] * 3


def test_a_cursor_stays_right_when_earlier_cards_go(owner, board, add):
    cards = [add(title) for title in "ABCD"]
    first = owner.call("find_cards", board=board, limit=2)
    assert (titles(first["cards"]), first["total"]) == (["A", "B"], 4)
    owner.call("archive_card", card=cards[0])
    owner.call("erase_card", card=cards[1])
    second = owner.call("find_cards", board=board, limit=2, cursor=first["cursor"])
    assert titles(second["cards"]) == ["C", "D"]
    assert "cursor" not in second


def test_following_a_cut_lists_instructions_gets_exactly_the_rest(owner, board, add):
    add("Earlier list"), add("Later list", list_name="Done")
    names = [f"Card {number}" for number in range(35)]
    owner.call("add_cards", board=board, list_name="Doing", cards=names)
    whole, cut, _ = owner.call("show_board", board=board)["lists"]
    assert (len(cut["cards"]), cut["total"], "more" in whole) == (30, 35, False)
    q, cursor = re.fullmatch(r'5 more: find_cards .* q "(.+)" and cursor "(.+)"', cut["more"]).groups()
    assert titles(cut["cards"] + all_cards(owner, board=board, q=q, cursor=cursor, limit=2)) == names
