"""Prints Markdown tables."""

import argparse
import os
import platform
import sys
from contextlib import ExitStack
from pathlib import Path

from bench.postgres import Postgres, find_programs
from bench.speed import backlog, calls, heavy, load, report, screen, surroundings, transfers
from bench.speed.otter import otter
from bench.speed.wire import started

PARTS = (
    "peer",
    "screen",
    "pages",
    "floor",
    "growth",
    "statements",
    "lists",
    "boards",
    "mcp",
    "streams",
    "mix",
    "memory",
    "heavy",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.speed")
    parser.add_argument("--databases", nargs="+", choices=("SQLite", "PostgreSQL"), default=("SQLite", "PostgreSQL"))
    parser.add_argument("--sizes", nargs="+", type=int, default=(1_000, 10_000, 100_000))
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--calls", type=int, default=50_000, help="for the part that watches memory")
    parser.add_argument("--heavy", nargs="+", type=int, default=(1, 10), help="multiples of the heavy work's size")
    asked = parser.parse_args()
    machine = f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"
    print(f"{machine}, load {os.getloadavg()[0]:.1f}")
    for database in asked.databases:
        measure(database, sorted(asked.sizes), asked.parts, asked.calls, asked.heavy)


def measure(database: str, sizes: list[int], parts: list[str], memory_calls: int, heavy_sizes: list[int]) -> None:
    with ExitStack() as stack:
        postgres = None
        if database == "PostgreSQL":
            postgres = Postgres(find_programs() or sys.exit("PostgreSQL is not installed."), durable=True)
            stack.callback(postgres.stop)

        def new_database() -> str | None:
            return postgres.new_database() if postgres else None

        boards = {size: stack.enter_context(otter(size, new_database())) for size in sizes}
        board = boards[sizes[0]]
        report.heading(database)
        # The read-only benchmarks run first, before any write has changed the size of a board.
        if {"peer", "screen"} & set(parts):
            with backlog.backlog(
                backlog.program() or sys.exit("Backlog.md is missing: use make bench."), sizes[0]
            ) as peer:
                if "peer" in parts:
                    calls.against_the_peer(board, peer)
                if "screen" in parts:
                    screen.first_screen(boards, peer)
        if "pages" in parts:
            calls.by_pages(boards)
        if "floor" in parts:
            command = [sys.executable, str(Path(__file__).with_name("floor.py"))]
            with started(command, {"FLOOR_DATABASE_URL": new_database() or ""}, "/rows/1") as floor:
                calls.against_the_floor(board, floor, 1.25 if postgres else 1)
        if "growth" in parts:
            calls.as_it_grows(boards)
        for name, part in (("mcp", calls.over_mcp), ("streams", load.live_streams), ("mix", load.eight_clients)):
            if name in parts:
                part(board)
        if "statements" in parts:
            surroundings.statements(new_database)
        if "lists" in parts:
            surroundings.many_lists_and_cards(new_database, min(sizes[-1], 10_000))
        if "boards" in parts:
            surroundings.many_boards(new_database)
        if "memory" in parts:
            with otter(sizes[0], new_database()) as fresh:
                load.memory(fresh, memory_calls)
        for times in heavy_sizes if "heavy" in parts else ():
            heavy.heavy_work(times, new_database())
            transfers.large_transfers(times, new_database)


if __name__ == "__main__":
    main()
