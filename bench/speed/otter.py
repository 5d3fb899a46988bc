"""Otter Boards with its default plugins and one full board, called as an assistant calls it: by token."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

from sqlalchemy import create_engine, text

from bench.speed import workload
from bench.speed.wire import Process, Wire, started

AT_ONCE = 500
MIX = {"show": 40, "edit": 20, "create": 15, "move": 10, "search": 10, "first page": 5}


class Board:
    def __init__(self, process: Process, size: int) -> None:
        self.process = process
        person = Wire(process.port)
        self.id: str = person.json("POST", "/api/boards", {"title": "Benchmark"})["id"]
        self.path = f"/api/boards/{self.id}"
        person.json("POST", f"{self.path}/lists", {"name": "Review"})
        for email in workload.PEOPLE:
            person.json("POST", f"{self.path}/members", {"email": email})
        random, self.cards = Random(size), list[str]()
        for first in range(0, size, AT_ONCE):
            batch = [workload.card(random, number) for number in range(first, min(size, first + AT_ONCE))]
            self.cards += [
                each["id"] for each in person.json("POST", f"{self.path}/cards/batch", {"cards": batch})["cards"]
            ]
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

    def one_of_the_mix(self) -> None:
        self.api[self._random.choices(list(MIX), list(MIX.values()))[0]]()


@contextmanager
def otter(size: int, database_url: str | None) -> Iterator[Board]:
    """One worker."""
    env = {
        "OTTER_DEV_USER": "bench@otter.test",
        "OTTER_LOCAL_EMBEDDINGS": "false",
        "OTTER_DATABASE_URL": database_url or "",
    }
    with started([sys.executable, "-m", "otter_platform", "serve"], env, "/healthz") as process:
        board = Board(process, size)
        if database_url:
            _settle(database_url)
        yield board


def _settle(url: str) -> None:
    """What autovacuum would have done long ago, on a board that grew at people's pace."""
    engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"), isolation_level="AUTOCOMMIT")
    with engine.connect() as conn:
        conn.execute(text("VACUUM ANALYZE"))
    engine.dispose()
