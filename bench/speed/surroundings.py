"""What a call costs because of things that it does not show: many plugins, lists, boards, or other boards' cards."""

import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from bench.speed import report, workload
from bench.speed.otter import imported, otter, settle
from bench.speed.wire import Wire, medians
from otter_platform.testing.server import Server

NewDatabase = Callable[[], str | None]
TIMES = 25


def statements(new_database: NewDatabase) -> None:
    plugins, with_all = _statements_in_reads(new_database(), frozenset())
    _, with_none = _statements_in_reads(new_database(), plugins)
    for name, count in with_all.items():
        what = f"Statements in {name}, with all plugins against none"
        report.ratio(what, count, with_none[name], most=1, unit="statements")


def many_lists_and_cards(new_database: NewDatabase, size: int) -> None:
    with otter(size, new_database()) as full, otter(1, new_database()) as empty:
        person, alone = Wire(full.process.port), Wire(empty.process.port)
        wide = imported(person, size, lists=40)
        for q in (workload.SEARCH_WORD, "label:bug+label:docs"):
            pages = {"40": f"/boards/{wide}?q={q}", "4": f"/boards/{full.id}?q={q}"}
            taken = medians({name: partial(person.send, "GET", path) for name, path in pages.items()}, TIMES)
            what = f"A board's page for `{q.replace('+', ' ')}`: 40 lists against 4, at {size:,} cards"
            report.ratio(what, taken["40"], taken["4"], most=3)
        taken = medians({"beside": _page_of_a_new_card(person), "alone": _page_of_a_new_card(alone)}, TIMES)
        report.ratio(f"A card's page: beside {2 * size:,} cards against none", *taken.values(), most=1.3)


def many_boards(new_database: NewDatabase) -> None:
    """Every board has a card that is the caller's and holds the word, so more boards also show more."""
    urls = new_database(), new_database()
    with otter(1, urls[0]) as many, otter(1, urls[1]) as few:
        people = {"500": Wire(many.process.port), "50": Wire(few.process.port)}
        for count, person in people.items():
            for number in range(int(count)):
                board = person.json("POST", "/api/boards", {"title": f"Board {number}"})["id"]
                person.send(
                    "POST",
                    f"/api/boards/{board}/cards",
                    workload.card(Random(number), 50) | {"assignee": "me", "list_name": "To do"},
                )
        for url in filter(None, urls):
            settle(url)
        paths = {"Home": "/", "My cards": "/api/me/cards", "Search": f"/api/cards?q={workload.SEARCH_WORD}"}
        for name, path in paths.items():
            calls = {count: partial(person.send, "GET", path) for count, person in people.items()}
            taken = medians(calls, TIMES)
            each_kb = (taken[count] * 1_000 / len(call()) for count, call in calls.items())
            report.ratio(f"{name}, for each kB shown: 500 boards against 50", *each_kb, most=2)


def _page_of_a_new_card(person: Wire) -> Callable[[], object]:
    board = person.json("POST", "/api/boards", {"title": "Small"})["id"]
    card = person.json("POST", f"/api/boards/{board}/cards", {"title": "Alone"})["id"]
    return partial(person.send, "GET", f"/cards/{card}")


def _statements_in_reads(database_url: str | None, off: frozenset[str]) -> tuple[frozenset[str], dict[str, int]]:
    """Gives the names of the server's plugins too. They are counted inside the server, so it runs in this process."""
    with (
        tempfile.TemporaryDirectory() as name,
        Server(Path(name), database_url=database_url, plugins_off=off) as server,
    ):
        owner, counts = server.person(), {}
        board = owner.call("create_board", title="Plans")["id"]
        for plugin in server.platform.plugins.switchable:
            owner.call("set_plugin", board=board, name=plugin, enabled=True)
        card = owner.call("add_card", board=board, title="Send the invoice", labels=["bug"], assignee="me")["id"]
        reads: dict[str, dict[str, Any]] = {
            "show_card": {"card": card},
            "show_board": {"board": board},
            "find_cards": {"board": board, "q": "invoice"},
        }
        for read, arguments in reads.items():
            owner.call(read, **arguments)  # the first search also builds the index of words
            with server.statements() as run:
                owner.call(read, **arguments)
            counts[read] = sum(not each.startswith("BEGIN") for each in run)
        return frozenset(server.platform.plugins.entries), counts
