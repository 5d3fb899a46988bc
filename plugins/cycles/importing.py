"""Holding imported cycles to what the operations take."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from otter_platform.api import BadInput, name_key
from otter_plugins.cycles.closing import next_name
from otter_plugins.cycles.model import LARGEST_CAPACITY, MOST_CYCLES, RESERVED_NAMES, Capacity, Cycle, plugin
from otter_plugins.cycles.operations import problem_with_dates

_LONGEST_NAME = 100


@plugin.hook
def otter_import(tables: Mapping[str, list[dict[str, Any]]]) -> Iterator[str]:
    cycles, mended = tables[Cycle.__tablename__], Counter[str]()
    if sum(not row["removed"] for row in cycles) > MOST_CYCLES:
        raise BadInput(f"a board can have {MOST_CYCLES:,} cycles, and this file has more.")
    taken = {"", *RESERVED_NAMES}
    for row in cycles:
        name = row["name"].strip()[:_LONGEST_NAME]
        if not row["removed"]:
            name = next_name(name or "Cycle", taken) if name_key(name) in taken else name
            taken.add(name_key(name))
        mended["Cycles whose names were too long, or were taken, were renamed"] += name != row["name"]
        row["name"] = name
        if problem_with_dates(row["starts"], row["ends"]):
            row["starts"] = row["ends"] = None
            mended["Cycles whose dates could not be right were left without dates"] += 1
    amounts = [(row, key) for row in cycles for key in ("capacity", "capacity_per_person")]
    for row, key in amounts + [(row, "amount") for row in tables[Capacity.__tablename__]]:
        if row[key] is not None and not 0 <= row[key] <= LARGEST_CAPACITY:
            row[key] = 0
            mended["Capacities that were out of range were set to 0"] += 1
    yield from (f"{sentence}: {count:,}." for sentence, count in mended.items() if count)
