"""Short ways to look at a board, and to expect a refusal."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Barrier

import pytest
from sqlalchemy import select

from otter_platform.storage.schema import metadata
from otter_platform.testing import CallError


@contextmanager
def refused(status, *phrases):
    with pytest.raises(CallError) as caught:
        yield caught
    assert caught.value.status == status, caught.value.message
    for phrase in phrases:
        assert phrase in caught.value.message


def titles(cards):
    return [card["title"] for card in cards]


def columns(client, board):
    """The titles of the cards that the board shows, by list."""
    shown = client.call("show_board", board=board, limit=1000)["lists"]
    assert all(each["total"] == len(each["cards"]) for each in shown)
    return {each["name"]: titles(each["cards"]) for each in shown}


def all_cards(client, **search):
    page = client.call("find_cards", **search)
    cards = page["cards"]
    while "cursor" in page:
        page = client.call("find_cards", **search | {"cursor": page["cursor"]})
        cards += page["cards"]
    return cards


def found(client, board, q):
    return titles(all_cards(client, board=board, q=q))


def actions(client, card):
    return [entry["action"] for entry in client.call("card_history", card=card)]


def feed(client, board, **arguments):
    return [entry["action"] for entry in client.call("board_activity", board=board, **arguments)["entries"]]


def state(client, board):
    """Differs after any change to the board, because every change is in its history."""
    return client.call("show_board", board=board), client.call("board_activity", board=board, limit=1)


def tables_holding(server, text):
    with server.platform.database.read() as conn:
        return {
            name
            for name, table in metadata.tables.items()
            if any(text in str(tuple(row)) for row in conn.execute(select(table)))
        }


def at_once(*calls):
    """Starts the calls together. Gives each one's reply, or its CallError."""
    barrier = Barrier(len(calls))

    def run(call):
        barrier.wait()
        try:
            return call()
        except CallError as error:
            return error

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def looks(client, card):
    return {key: value for key, value in client.call("show_card", card=card).items() if key != "version"}


def undo_the_move(client, board):
    entries = client.call("board_activity", board=board)["entries"]
    return client.call("undo", board=board, entry=next(each["id"] for each in entries if each["type"] == "card.left"))
