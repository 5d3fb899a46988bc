"""Blockers on other boards and in plain words, the critical path, and what a reader may not see."""

import json
from functools import partial
from random import Random

import pytest

from otter_platform.testing import CallError
from otter_platform.testing.round_trip import exported
from tests.boards.helpers import at_once, found, refused, titles

pytestmark = [pytest.mark.plugin("blockers", "fields"), pytest.mark.storage]


@pytest.fixture
def private(owner):
    """A board that only the owner is on."""
    board = owner.call("create_board", title="Takeover")["id"]
    owner.call("edit_board", board=board, key="HUSH")
    return board


@pytest.fixture
def secret(owner, private):
    return owner.call("add_card", board=private, title="Buy Acme", estimate=8)["id"]


def path(client, card):
    return titles(client.call("critical_path", card=card)["path"])


def test_a_card_waits_for_one_on_another_board(owner, board, card, secret):
    shown = owner.call("add_blocker", card=card, blocked_by="HUSH-1")
    assert (shown["blocked"], shown["blocked_by"], shown["blocked_elsewhere"]) == (True, [], 1)
    [blocker] = owner.call("what_is_blocking", card=card)["open_blockers"]
    assert (blocker["title"], blocker["board"], blocker["key"]) == ("Buy Acme", "Takeover", "HUSH-1")
    assert [each["id"] for each in owner.call("what_is_blocking", card=secret)["blocks"]] == [card]
    assert "Buy Acme" in owner.http.get(f"/cards/{card}").text
    with refused(409, "cannot be done", "a card on another board"):
        owner.call("move_card", card=card, list_name="Done")
    owner.call("move_card", card=secret, list_name="Done")
    assert found(owner, board, "is:blocked") == []


def test_a_loop_across_boards_is_refused_even_when_sent_at_once(owner, board, add, private):
    for _ in range(3):
        a, b = add("A"), add("B")
        c, d = (owner.call("add_card", board=private, title=each)["id"] for each in "CD")
        owner.call("add_blocker", card=b, blocked_by=c)
        owner.call("add_blocker", card=d, blocked_by=a)
        results = at_once(*(partial(owner.call, "add_blocker", card=x, blocked_by=y) for x, y in ((a, b), (c, d))))
        assert ["itself" in each.message for each in results if isinstance(each, CallError)] == [True]


@pytest.mark.plugin("links", "notifications", "comments")
def test_a_card_on_a_private_board_is_named_nowhere(owner, member, board, add, secret):
    card, behind = add("Launch", assignee=member.email, description="See the plan"), add("Behind")
    owner.call("add_blocker", card=card, blocked_by=secret)
    owner.call("add_blocker", card=secret, blocked_by=behind)
    owner.call("link_cards", card=card, to=secret)
    owner.call("link_cards", card=secret, to=behind, kind="duplicate_of")
    owner.call("add_comment", card=secret, text=f"For {owner.call('show_board', board=board)['key']}-1")

    def seen(client):
        reads = ("show_card", "card_history", "what_is_blocking", "critical_path")
        replies = [client.call(name, card=each) for name in reads for each in (card, behind)]
        return [*replies, *(client.call(name, board=board) for name in ("show_board", "board_activity"))]

    refusals = [
        member.request("move_card", card=card, list_name="Done"),
        member.request("add_blocker", card=behind, blocked_by=card),
        *(member.request("add_blocker", card=behind, blocked_by=each) for each in (secret, "HUSH-1")),
        member.request("link_cards", card=behind, to=secret),
    ]
    assert [each.status_code for each in refusals] == [409, 409, 404, 404, 404]
    blocking = member.call("what_is_blocking", card=card)
    assert (blocking["hidden_blockers"], blocking["chain"], path(member, card)) == (1, [], ["Launch"])
    assert path(owner, card) == ["Behind", "Buy Acme", "Launch"]
    shown = [seen(member), seen(owner.connect(board=board)), [each.text for each in refusals]]
    shown += [member.http.get(f"/cards/{each}").text for each in (card, behind)]
    owner.call("archive_card", card=secret)
    inbox = member.call("my_notifications")
    assert inbox["notifications"][0]["text"] == "Work on another board unblocked a card of yours"
    # Webhooks and mail are made from the history and the inbox.
    text = json.dumps([shown, inbox, exported(owner, board), owner.call("board_activity", board=board)])
    assert [word for word in ("Acme", "Takeover", "HUSH") if word in text] == []


def test_a_member_can_remove_a_blocker_that_they_cannot_see(owner, member, card, add, secret):
    for each in (secret, add("Near")):
        owner.call("add_blocker", card=card, blocked_by=each)
    shown = member.call("clear_blockers", card=card, only_hidden=True)
    assert (shown["blocked_by"], "blocked_elsewhere" in shown) == ([2], False)


def test_a_reason_in_words_blocks_until_it_is_removed(owner, assistant, board, add):
    card = add("Contract")
    for text in ("Waiting for <legal>", "waiting for  <LEGAL>"):
        shown = owner.call("add_blocker_reason", card=card, reason=text)
    assert (shown["blocked"], shown["waiting_for"]) == (True, ["Waiting for <legal>"])
    assert [found(owner, board, q) for q in ("is:blocked", "is:ready")] == [["Contract"], []]
    assert "Waiting for &lt;legal&gt;" in owner.http.get(f"/cards/{card}").text
    with refused(409, "cannot be done", "Waiting for <legal>"):
        owner.call("edit_card", card=card, done=True)
    assert not assistant.call("remove_blocker_reason", card=card, reason="waiting for <legal>")["blocked"]
    assistant.call("undo", board=board)
    assert owner.call("what_is_blocking", card=card)["waiting_for"] == ["Waiting for <legal>"]


def test_a_blocked_card_can_be_cancelled_but_not_finished_that_way(owner, board, card, add):
    owner.call("add_list", board=board, name="Dropped", kind="cancelled")
    owner.call("add_blocker", card=card, blocked_by=add("First"))
    assert owner.call("move_card", card=card, list_name="Dropped")["cancelled"]
    with refused(409, "cannot be done"):
        owner.call("move_card", card=card, list_name="Done")


def test_the_critical_path_goes_by_estimate_and_skips_what_is_done(owner, add):
    ship, big, a, b = add("Ship", estimate=1), add("Big", estimate=5), add("A"), add("B", estimate=2)
    for card, blocker in ((ship, big), (ship, b), (b, a)):
        owner.call("add_blocker", card=card, blocked_by=blocker)
    assert path(owner, ship) == ["Big", "Ship"]
    owner.call("edit_card", card=big, done=True)
    reply = owner.call("critical_path", card=ship)
    assert (titles(reply["path"]), reply["estimate"], reply["unestimated"]) == (["A", "B", "Ship"], 3, 1)


def test_the_critical_path_is_the_heaviest_of_all_chains(owner, board):
    random = Random(14)
    weights = [random.randint(0, 9) for _ in range(12)]
    new = [{"title": str(n), "estimate": each} for n, each in enumerate(weights)]
    ids = [each["id"] for each in owner.call("add_cards", board=board, cards=new)["cards"]]
    blockers = {n: random.sample(range(n), min(n, 2)) for n in range(12)}
    for n, each in ((card, blocker) for card in blockers for blocker in blockers[card]):
        owner.call("add_blocker", card=ids[n], blocked_by=ids[each])

    def heaviest(n):
        return weights[n] + max(map(heaviest, blockers[n]), default=0)

    assert [owner.call("critical_path", card=each)["estimate"] for each in ids] == [*map(heaviest, range(12))]
    links = owner.call("list_blockers", board=board, cards=ids[-1:])
    assert [each["blocked_by"] for each in links] == [ids[each] for each in sorted(blockers[11])]
