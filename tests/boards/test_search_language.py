"""Alternatives, groups, lists of values and days, and that a misunderstanding is never a silent zero."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import select

from otter_platform.api import (
    VIEWER,
    BadInput,
    Context,
    Plugin,
    UnknownValue,
    card_rows,
    card_search,
    join_queries,
    quote_term,
    replace_in_search,
)
from otter_platform.model.query import Term, parse, written
from tests.boards.helpers import found, refused, titles

pytestmark = pytest.mark.storage


@pytest.fixture
def search(owner, board):
    def run(q):
        reply = owner.call("find_cards", board=board, q=q)
        return "".join(titles(reply["cards"])), reply.get("note", "")

    return run


@pytest.fixture
def labelled(owner, member, add):
    add("A", labels=["P0", "bug"], assignee="me")
    add("B", labels=["P1", "big deal"], assignee=member.email, list_name="Doing")
    add("C", labels=["P2"], description="black or white, DO NOT SHIP")
    add("D", labels=["x,y"], list_name="Done")
    add("E", labels=["x"], list_name="Done")
    owner.call("archive_card", card=add("F", labels=["P0"]))


def test_alternatives_groups_and_lists(labelled, search):
    expected = {
        "label:P0 OR label:P1": "AB", "label:P0 or label:P1": "AB", "label:P0 | label:P1": "AB", "label:P0,P1": "AB",
        'label:bug,"big deal"': "AB", 'label:"big deal",P2': "CB", "label:'big deal'": "B", "-label:P0,P1": "CDE",
        "label:x,y": "D", 'label:"x",P0': "AE", "list:Doing,Done": "BDE", "assignee:me,max": "AB",
        "is:done,overdue": "DE", "kind:started,done": "BDE", "assignee:any": "AB",
        "is:open label:P2 OR label:x": "C", "(label:P0 OR label:P1) assignee:me": "A",
        "(label:P0 assignee:me) OR (label:P1 assignee:me) OR white": "AC",
        "label:P0 AND assignee:none OR label:P1 AND assignee:max": "B",
        "-(label:P0 OR is:done)": "CB", "NOT label:P0 and is:open": "CB", "((label:P0))": "A",
        "black or white": "C", "DO NOT SHIP": "C", "#1 OR #2": "AB", "LAU-2": "B",
        "label:P1 OR is:archived": "FB", "label:P0 OR (is:archived label:P1)": "A",
    }  # fmt: skip
    assert {q: search(q) for q in expected} == {q: (cards, "") for q, cards in expected.items()}


def test_a_query_that_could_be_grouped_two_ways_says_how_it_was_read(labelled, search):
    cards, note = search("is:open label:P0 OR list:Done")
    assert (cards, "Read as: is:open (label:P0 OR list:Done)" in note) == ("A", True)


def test_a_value_that_does_not_exist_gets_a_note_with_the_near_ones(labelled, search):
    expected = {
        "label:bugs": ("", '"bug"'), "label:P0,bugs": ("A", '"bugs"'), "-label:bugs": ("ACBDE", '"bug"'),
        "label:big": ("", '"big deal"'), "list:todo": ("", '"To do"'), "assignee:nobody": ("", "max"),
        "kind:stared": ("", '"started"'), "label:zzz": ("", "P2"), "created: today": ("", "straight after"),
    }  # fmt: skip
    for q, (cards, phrase) in expected.items():
        assert (search(q)[0], phrase in search(q)[1]) == (cards, True), q


def test_a_note_names_nothing_from_a_board_that_the_caller_cannot_see(owner, member, board):
    owner.call("add_card", board=owner.call("create_board", title="Private")["id"], title="A", labels=["layoffs"])
    assert "layoffs" not in member.call("find_cards", q="label:layoff")["note"]


def test_a_malformed_query_is_an_error_that_says_why(owner, board):
    mistakes = {
        "(is:open OR b": "no ) after", "is:open OR b)": "no ( before", "is:open OR": "each side",
        "OR is:open": "each side", "is:open OR ()": "nothing inside", "label:a, b": "comma", "(" * 400: "deep",
        "-(" * 200: "deep", "created:7d": "-7d", "created:>last": "-7d", "updated:today..-3d": "earlier",
        "label:" + "a," * 101 + "a": "100", "asignee:me": 'Did you mean "assignee:"', "is:open,opn": "is:opn",
    }  # fmt: skip
    for q, phrase in mistakes.items():
        with refused(400, "q: ", phrase):
            found(owner, board, q)


def test_quotes_work_as_a_phone_types_them(add, search):
    add("A", labels=["With Spaces", "Todo's"], description="the pricing page")
    add("B", labels=["Bo’s"], description="page pricing")
    expected = {
        "label:“With Spaces”": "A", "label:„With Spaces“": "A", "label:‘With Spaces’": "A", "label:Todo’s": "A",
        "label:Bo's": "B", "“pricing page”": "A", "label:Todo’s,Bo’s": "AB",
    }  # fmt: skip
    assert {q: search(q) for q in expected} == {q: (cards, "") for q, cards in expected.items()}


def test_flags_and_code_are_words(owner, board, add):
    cards = {"--force": "Add --force", "std::vector": "Use std::vector", "main()": "Split main()", "10:30": "At 10:30"}
    cards |= {"注意:发票": "注意:发票", "h264:main": "Try h264:main"}
    for title in (*cards.values(), "Brute force"):
        add(title)
    assert {q: found(owner, board, q) for q in cards} == {q: [title] for q, title in cards.items()}
    assert found(owner, board, "(main() OR --force)") == ["Add --force", "Split main()"]


def test_times_are_searched_by_the_boards_days(owner, board, add, search, time_travel):
    owner.call("edit_board", board=board, time_zone="Pacific/Auckland")
    time_travel("2027-02-01T00:00Z")
    first, second = add("A"), add("B", due_date="2027-03-20")
    owner.call("move_card", card=first, list_name="Done")
    time_travel("2027-03-09T00:00Z")
    owner.call("move_card", card=second, list_name="Doing")
    time_travel("2027-03-11T12:00Z")  # the 12th in Auckland
    add("C", due_date="2027-03-11"), add("D", list_name="Done")
    expected = {
        "created:today": "CD", "created:2027-03-12": "CD", "created:yesterday": "", "created:<-1m": "BA",
        "created:<=2027-02-01": "BA", "created:>2027-02-01": "CD", "updated:>-7d": "CBD", "updated:week": "CBD",
        "updated:<-2w": "A", "updated:-5d..-1d": "B", "completed:>-7d": "D", "-completed:>-7d": "CBA",
        "completed:any": "AD", "completed:none": "CB", "started:2027-03-09": "B", "due:yesterday": "C",
        "due:>+1w": "B", "due:<=+2w": "CB", "created:<=9999-12-31": "CBAD", "created:>=0001-01-01": "CBAD",
    }  # fmt: skip
    assert {q: search(q) for q in expected} == {q: (cards, "") for q, cards in expected.items()}
    assert "created:>=-7d" in search("created:-7d")[1]


def test_a_lone_parenthesis_or_operator_is_text_with_a_note(owner, board, add):
    add("1) Ship to Portland OR (soon :)")
    for q in ("1) ship", "Portland OR", "(soon", ":) is:open"):
        reply = owner.call("find_cards", board=board, q=q)
        assert (reply["total"], "read as text" in reply["note"]) == (1, True), q


PIECES = ["a", "OR", "AND", "NOT", "or", "label:", *"()-  \"“”',:\\é/"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_is_read_or_refused_and_a_query_survives_being_written(text):
    if text.strip():
        (term,) = parse(quote_term("label", text)).parts
        assert (type(term), term.values) == (Term, (text,))
    try:
        query = parse(text)
    except BadInput:
        return
    assert parse(written(query)) == query
    assert parse(join_queries(text, "is:open")).parts == (*query.parts, *parse("is:open").parts)


def test_a_query_follows_renamed_values():
    renamed = {"a": "b", "B": "big deal"}
    assert replace_in_search("label:A  -(label:b,c OR a)", "label", renamed) == 'label:b -(label:"big deal","c" OR a)'
    assert replace_in_search("list:a  label:c", "label", renamed) == "list:a  label:c"


def test_a_plugin_searches_in_its_own_sql_and_adds_terms(start_server):
    plugin = Plugin("sizes", title="Sizes", api=1, on_by_default=True)

    @plugin.search_term("kind:")
    def kind(ctx, cards, value):
        if value not in ("odd", "even"):
            raise UnknownValue("kind", value, ["odd", "even"])
        return cards.c.number % 2 == int(value == "odd")

    @plugin.operation("GET /api/boards/{board}/both", role=VIEWER)
    def both(ctx: Context, one: str, other: str) -> dict[str, object]:
        """The cards that fit two queries."""
        rows, first, second = card_rows(), card_search(ctx, one, archived=True), card_search(ctx, other, archived=True)
        query = select(rows.c.title).where(rows.c.id.in_(first.ids), rows.c.id.in_(second.ids)).order_by(rows.c.number)
        return {"titles": list(ctx.conn.scalars(query)), "note": first.note, "first": first.fits(ctx.card(1).id)}

    owner = start_server(plugins=[plugin]).person("ann@otter.test")
    board = owner.call("create_board", title="Sizes")["id"]
    owner.call("add_cards", board=board, cards=["red fox", "red hen", "grey fox"])
    owner.call("archive_card", board=board, card=1)
    reply = owner.call("sizes__both", board=board, one="red", other="fox")
    assert reply == {"titles": ["red fox"], "note": "", "first": True}
    reply = owner.call("sizes__both", board=board, one="kind:even,od", other="")
    assert (reply["titles"], 'Did you mean "odd"' in reply["note"], reply["first"]) == (["red hen"], True, False)


def test_a_term_in_another_trackers_syntax_gets_a_note_with_the_term(labelled, search):
    meant = {"label=bug": "label:bug", "label!=bug": "-label:bug", "!label:bug": "-label:bug", "due>=+1d": "due:>=+1d"}
    for q, term in meant.items():
        assert f"As a term, it is {term}." in search(q)[1]
    assert "As a term" not in search("x=1")[1] + search('"label:bug"')[1]
