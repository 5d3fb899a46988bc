"""How the time and memory to read another tool's file grow with it: python -m bench.reading_speed"""

import json
import time
import tracemalloc
from io import BytesIO

from openpyxl import Workbook

from otter_platform.api import ImportFile
from otter_plugins.importers.reading import read

NOTES = "A sentence or two about the work, as most cards have. " * 3


def rows(count: int) -> list[list[str]]:
    cards = [
        [f"Task {n}", f"Stage {n % 5}", f"{n % 28 + 1}/{n % 12 + 1}/2026", f"tag{n % 20}", f"Person {n % 30}", NOTES]
        for n in range(count)
    ]
    return [["Title", "Status", "Due", "Tags", "Owner", "Notes"], *cards]


def spreadsheet(count: int) -> bytes:
    return "\n".join(";".join(row) for row in rows(count)).encode()


def xlsx(count: int) -> bytes:
    book, saved = Workbook(write_only=True), BytesIO()
    sheet = book.create_sheet()
    for row in rows(count):
        sheet.append(row)
    book.save(saved)
    return saved.getvalue()


def jira(count: int) -> bytes:
    lines = ["Summary,Issue key,Status,Priority,Created,Labels,Description,Comment,Inward issue link (Blocks)"]
    for n in range(1, count + 1):
        at = f"{n % 28 + 1:02}/Feb/26 {n % 11 + 1}:{n % 59:02} PM"
        lines.append(f'Task {n},A-{n},Stage {n % 5},High,{at},tag{n % 20},"*Goal* {NOTES}",{at};pat;Agreed,A-{n + 1}')
    return "\n".join(lines).encode()


def trello(count: int) -> bytes:
    cards = [
        {"id": f"c{n}", "name": f"Task {n}", "desc": NOTES, "idList": "l", "pos": n, "due": "2026-03-01T10:00:00.000Z"}
        for n in range(count)
    ]
    checklists = [{"idCard": f"c{n}", "checkItems": [{"name": "Step"}] * 3} for n in range(count)]
    return json.dumps({"lists": [{"id": "l", "name": "To do"}], "cards": cards, "checklists": checklists}).encode()


def measure(content: bytes) -> tuple[float, float]:
    """Seconds of CPU, and the peak in MB."""
    start = time.process_time()
    read(ImportFile(content))
    seconds = time.process_time() - start
    tracemalloc.start()
    read(ImportFile(content))
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    return seconds, peak


def main() -> None:
    for make in (spreadsheet, jira, trello, xlsx):
        read(ImportFile(make(20)))
        (few, little), (seconds, peak) = measure(make(2_500)), measure(make(10_000))
        growth = f"x{seconds / few:.1f} and x{peak / little:.1f} of 2,500 cards"
        print(f"{make.__name__:12} 10,000 cards: {seconds:.2f} s, {peak:.0f} MB ({growth})")


if __name__ == "__main__":
    main()
