import pytest

from tests.boards.helpers import found, titles


def overdue(client, board, card):
    """Every place that says whether a card is overdue must agree."""
    answers = {
        client.call("show_card", card=card)["overdue"],
        any(
            each.get("overdue")
            for column in client.call("show_board", board=board)["lists"]
            for each in column["cards"]
        ),
        client.call("overdue_cards")["count"] == 1,
        bool(client.call("my_cards")["overdue"]),
        bool(found(client, board, "is:overdue")),
    }
    assert len(answers) == 1
    return answers.pop()


@pytest.mark.parametrize(
    ("zone", "last_second"),
    [
        ("UTC", "2027-03-12T23:59:59Z"),
        ("Pacific/Auckland", "2027-03-12T10:59:59Z"),
        ("America/Sao_Paulo", "2027-03-13T02:59:59Z"),
    ],
)
def test_a_card_is_overdue_once_its_day_has_ended_in_the_boards_zone(owner, board, add, time_travel, zone, last_second):
    owner.call("edit_board", board=board, time_zone=zone)
    card = add("Report", due_date="2027-03-12", assignee="me")
    time_travel(last_second)
    assert not overdue(owner, board, card)
    time_travel(seconds=1)
    assert overdue(owner, board, card)
    assert owner.call("show_card", card=card)["due_date"] == "2027-03-12"


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("move_card", {"list_name": "Done"}),
        ("edit_card", {"done": True}),
        ("archive_card", {}),
        ("edit_list", {"done": True}),
        ("archive_list", {}),
    ],
)
def test_a_card_that_is_done_or_archived_is_not_overdue(owner, board, add, name, arguments):
    card = add("Report", due_date="2001-01-01", assignee="me")
    assert overdue(owner, board, card)
    owner.call(name, board=board, **({"card": card} if "card" in name else {"list_name": "To do"}), **arguments)
    assert not overdue(owner, board, card)


def test_each_board_has_its_own_today_in_one_answer(owner, time_travel):
    time_travel("2027-03-12T20:00:00Z")
    for zone in ("Pacific/Auckland", "America/Sao_Paulo"):
        owner.call("create_board", title=zone, time_zone=zone)
        owner.call("add_card", board=zone, title="Report", due_date="2027-03-12")
    assert [card["board"] for card in owner.call("overdue_cards")["cards"]] == ["Pacific/Auckland"]
    assert [card["board"] for card in owner.call("find_cards", q="due:today")["cards"]] == ["America/Sao_Paulo"]


def test_my_cards_are_grouped_by_when_they_are_due_soonest_first(owner, member, add, time_travel):
    time_travel("2027-03-12T12:00:00Z")
    add("Undated", assignees=[member.email, "me"])
    for day in (20, 19, 12, 11, 10):
        add(str(day), due_date=f"2027-03-{day}", assignee="me")
    add("His", assignee=member.email)
    add("Finished", assignee="me", list_name="Done")
    groups = {group: titles(cards) for group, cards in owner.call("my_cards").items()}
    assert groups == {"overdue": ["10", "11"], "due_soon": ["12", "19"], "later": ["20", "Undated"]}


def test_a_cut_answer_says_so_and_still_counts_all(owner, add):
    for year in (2003, 2001, 2002):
        add(str(year), due_date=f"{year}-01-01", assignee="me")
    late = owner.call("overdue_cards", limit=2)
    assert (late["count"], titles(late["cards"])) == (3, ["2001", "2002"])
    assert "find_cards" in late["more"]
    assert "find_cards" in owner.call("my_cards", limit=2)["more"]
    assert "more" not in owner.call("my_cards", limit=3)
