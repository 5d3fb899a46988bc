"""Otter Boards with its default plugins and one full board, called as an assistant calls it: by token."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from urllib.parse import quote

from sqlalchemy import create_engine, text

from bench.speed import workload
from bench.speed.wire import Process, Wire, started

OWNER = "bench@otter.test"
MIX = {"show": 40, "edit": 20, "create": 15, "move": 10, "search": 10, "first page": 5}


class Board:
    def __init__(self, process: Process, size: int) -> None:
        self.process = process
        person = Wire(process.port)
        self.id = imported(person, size)
        self.path = f"/api/boards/{self.id}"
        for email in workload.PEOPLE:
            person.json("POST", f"{self.path}/members", {"email": email})
        self.cards = _card_ids(person, self.path)
        self.token: str = person.json("POST", "/api/connections", {"name": "Benchmark"})["token"]

    def client(self, seed: int = 0) -> "Client":
        return Client(self, seed)


class Client:
    def __init__(self, board: Board, seed: int) -> None:
        self.wire = wire = Wire(board.process.port, {"Authorization": f"Bearer {board.token}"})
        self._board, self._random = board, Random(seed)
        random, path, to_top = self._random, board.path, {"list_name": workload.LISTS[0], "top": True}

        def card() -> str:
            return random.choice(board.cards)

        self.api: dict[str, Callable[[], object]] = {
            "create": lambda: wire.send("POST", f"{path}/cards", workload.card(random, 1)),
            "edit": lambda: wire.send("PATCH", f"/api/cards/{card()}", {"title": workload.text(random, 40)}),
            "move": lambda: wire.send("POST", f"/api/cards/{card()}/move", to_top),
            "show": lambda: wire.send("GET", f"/api/cards/{card()}"),
            "first page": lambda: wire.send("GET", path),
            "search": lambda: wire.send("GET", f"{path}/cards?q={workload.SEARCH_WORD}"),
            "read all": lambda: wire.send("GET", f"{path}?limit=1000"),
        }
        self.mcp: dict[str, Callable[[], object]] = {
            "create": lambda: wire.tool("add_card", board=board.id, **workload.card(random, 1)),
            "move": lambda: wire.tool("move_card", card=card(), **to_top),
            "show": lambda: wire.tool("show_card", card=card()),
            "search": lambda: wire.tool("find_cards", board=board.id, q=workload.SEARCH_WORD),
        }

    def read_by_pages(self) -> None:
        """Only the cursor is picked out of each reply, so that parsing does not count as the server's time."""
        cursor = b""
        while True:
            page = self.wire.send("GET", f"{self._board.path}/cards?limit=1000&cursor={cursor.decode()}")
            if not (cursor := page[-300:].partition(b'"cursor":"')[2].partition(b'"')[0]):
                return

    def one_of_the_mix(self) -> None:
        self.api[self._random.choices(list(MIX), list(MIX.values()))[0]]()


@contextmanager
def otter(size: int, database_url: str | None) -> Iterator[Board]:
    """Run a server with one worker, and one board of `size` cards."""
    env = {
        "OTTER_DEV_USER": OWNER,
        "OTTER_LOCAL_EMBEDDINGS": "false",
        "OTTER_DATABASE_URL": database_url or "",
    }
    with started([sys.executable, "-m", "otter_platform", "serve"], env, "/healthz") as process:
        board = Board(process, size)
        if database_url:
            settle(database_url)
        yield board


def imported(person: Wire, size: int, lists: int = len(workload.LISTS)) -> str:
    """Fill a board by importing a file, which is quicker than adding the cards one by one.

    Each card gets an entry of history, and the assigned cards are assigned to the owner.
    """
    random, cards, history = Random(size), [], []
    names = [*workload.LISTS, *(f"List {number}" for number in range(len(workload.LISTS), lists))]
    for number in range(size):
        card = workload.card(random, number)
        if lists > len(workload.LISTS):
            card["list_name"] = random.choice(names)
        card |= {
            "id": f"c{number}",
            "list_id": card.pop("list_name"),
            "assignees": ["me"] * bool(card.pop("assignee", "")),
        }
        cards.append(card)
        history.append({"at": "2026-12-01T09:00:00Z", "who": OWNER, "action": "added the card", "card_id": card["id"]})
    made = [{"id": name, "name": name, "done": name == "Done"} for name in names]
    board = {"format": "otter-board", "title": "Benchmark", "people": [{"id": "me", "email": OWNER}], "lists": made}
    return import_board(person, json.dumps(board | {"cards": cards, "history": history}))


def import_board(person: Wire, document: str) -> str:
    file = {"name": "board.json", "text": document}
    state = person.json("POST", "/api/imports", {"file": file})
    while state["state"] == "running":
        time.sleep(0.2)
        state = person.json("GET", f"/api/imports/{state['id']}")
    return str(state["report"]["board_id"])


def _card_ids(person: Wire, path: str) -> list[str]:
    ids, cursor = [], ""
    while True:
        page = person.json("GET", f"{path}/cards?limit=1000&sort=number&cursor={quote(cursor)}")
        ids += [card["id"] for card in page["cards"]]
        if not (cursor := page.get("cursor")):
            return ids


def settle(url: str) -> None:
    """Vacuum and analyze PostgreSQL, as autovacuum would already have done if the board had grown gradually."""
    engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"), isolation_level="AUTOCOMMIT")
    with engine.connect() as conn:
        conn.execute(text("VACUUM ANALYZE"))
    engine.dispose()
