"""An assistant's work over MCP, with two workers: taken back, and shared out."""

import pytest

from tests.boards.helpers import at_once
from tests.e2e.outside import created, ok

MOVES = {"A": "Doing", "C": "Review", "E": "Done"}


def everything(person, board):
    cards = [ok(person.get(f"/api/cards/{card['id']}")) for card in ok(person.get(f"{board}/cards"))["cards"]]
    lists = [each["name"] for each in ok(person.get(board))["lists"]]
    return lists, {card["title"]: {**card, "version": None} for card in cards}, [card["id"] for card in cards]


@pytest.mark.plugin("blockers", "checklists", "comments", "attachments", "claims")
def test_one_undo_takes_back_thirty_mixed_changes_and_names_what_it_left(ann, bo, board, add, assistant):
    created(ann.post(f"{board}/members", json={"email": bo.email}))
    paths = {title: add(title, description="As it was", labels=["old"]) for title in "ABCDEF"}
    lists, cards, order = everything(ann, board)

    robot = assistant(bo)
    calls = [
        ("add_list", {"name": "Review"}),
        *[("add_card", {"title": f"New {n}", "list_name": "Review"}) for n in range(4)],
        *[("edit_card", {"card": card, "description": "Rewritten"}) for card in "ABCD"],
        *[("edit_card", {"card": card, "due_date": "2030-01-01", "add_labels": ["new"]}) for card in "CD"],
        *[("move_card", {"card": card, "list_name": to}) for card, to in MOVES.items()],
        *[("add_comment", {"card": card, "text": "On it"}) for card in "ACF"],
        *[("save_checklist", {"card": card, "items": ["One", "Two"]}) for card in "BDF"],
        *[("add_blocker", {"card": card, "blocked_by": "F"}) for card in "BCD"],
        ("edit_checklist_item", {"card": "D", "item": "One", "done": True}),
        ("attach_file", {"card": "D", "file": {"name": "notes.txt", "text": "Hello"}}),
        ("claim_next_card", {}),
        ("edit_card", {"card": "C", "assignee": "me"}),
        ("edit_list", {"list_name": "Doing", "name": "Under way"}),
        ("move_list", {"list_name": "Done", "before": "To do"}),
        ("archive_card", {"card": "E"}),
    ]  # fmt: skip
    assert len(calls) == 30
    for name, arguments in calls:
        robot.call(name, board="Launch", **arguments)
    for title in "AB":
        ok(ann.patch(paths[title], json={"description": "Ann's words"}))
        cards[title]["description"] = "Ann's words"

    outcome = robot.call("undo", board="Launch")
    assert [(each["card"], ann.email in each["reason"]) for each in outcome["skipped"]] == [
        ("#2 B", True),
        ("#1 A", True),
    ]
    assert everything(ann, board) == (lists, cards, order)
    assert "via Robot" in ann.get(board.removeprefix("/api") + "/assistants").text


@pytest.mark.plugin("claims")
def test_eight_connections_claim_eight_cards(ann, board, add, assistant):
    for title in "ABCDEFGH":
        add(title)
    robots = [assistant(ann) for _ in range(8)]
    claimed = at_once(*(lambda each=each: each.call("claim_next_card", board="Launch") for each in robots))
    assert sorted(each["card"]["title"] for each in claimed) == list("ABCDEFGH")
