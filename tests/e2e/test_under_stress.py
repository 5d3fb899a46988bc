"""Many callers at once, and a database that drops them."""

from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from tests.e2e.outside import created, ok


def at_once(count, action):
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(action, range(count)))


def test_24_parallel_adds_get_24_numbers(ann, board):
    cards = at_once(24, lambda n: created(ann.post(f"{board}/cards", json={"title": f"Card {n}"})))
    assert sorted(card["number"] for card in cards) == list(range(1, 25))
    assert ok(ann.get(board))["lists"][0]["total"] == 24


def test_24_parallel_tool_calls_get_24_numbers(ann, board, assistant):
    robot = assistant(ann)
    cards = at_once(24, lambda n: robot.call("add_card", board="Launch", title=f"Card {n}"))
    assert sorted(card["number"] for card in cards) == list(range(1, 25))


def test_parallel_repeats_with_one_key_add_one_card(ann, board):
    key = {"Idempotency-Key": "once"}
    cards = at_once(8, lambda _: created(ann.post(f"{board}/cards", json={"title": "Only"}, headers=key)))
    assert cards == [cards[0]] * 8
    assert ok(ann.get(f"{board}/cards"))["total"] == 1


def test_a_persons_first_requests_can_arrive_together(bo):
    assert {me["email"] for me in at_once(8, lambda _: ok(bo.get("/api/me")))} == {bo.email}


def test_requests_succeed_after_every_database_connection_is_killed(request, served_database, ann, board, assistant):
    if served_database is None:
        pytest.skip("SQLite has no connections to kill")
    robot = assistant(ann)
    at_once(12, lambda _: ok(ann.get(board)))  # fills the workers' pools

    def kill():
        everyone = "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = %s"
        assert request.getfixturevalue("postgres").execute(everyone, [urlsplit(served_database).path[1:]])

    kill()
    at_once(12, lambda n: created(ann.post(f"{board}/cards", json={"title": f"Card {n}"})))
    kill()
    assert robot.call("find_cards")["total"] == 12
    assert ok(ann.get("/health"))["status"] == "healthy"
