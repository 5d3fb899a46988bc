"""How often the forecast's dates hold, asked through the API on imported boards.

python -m bench.forecasts [HISTORY.csv ...]

A file needs a column Completed, with ISO times in UTC. Made-up histories of several shapes are always tried.
"""

import csv
import sys
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from pathlib import Path
from statistics import mean

import numpy as np
from numpy.typing import NDArray

from bench.serving import Server, serving

DAYS = 2_000
LAST_DAY = date(2024, 12, 31)
SIZES = (10, 30)
DATES = ("p50", "p85", "p95")

Rates = NDArray[np.float64]
_DAY = np.arange(DAYS)
_WEEKDAYS = np.where(_DAY % 7 < 5, 1.4, 0)


def _drifting(random: np.random.Generator, spread: float, days: int) -> Rates:
    """A pace that wanders by that much in its logarithm, and forgets where it was in about that many days."""
    kept, logs = np.exp(-1 / days), [random.normal(0, spread)]
    for step in random.normal(0, spread * np.sqrt(1 - kept**2), DAYS - 1):
        logs.append(kept * logs[-1] + step)
    return np.exp(logs)


SHAPES: dict[str, Callable[[np.random.Generator], NDArray[np.int64]]] = {
    "Steady, 2 cards a week": lambda random: random.poisson(0.3, DAYS),
    "Steady, 7 a week, on weekdays": lambda random: random.poisson(_WEEKDAYS),
    "Busy, 28 a week": lambda random: random.poisson(4 * _WEEKDAYS * _drifting(random, 0.25, 30)),
    "Good and bad months": lambda random: random.poisson(0.7 * _WEEKDAYS * _drifting(random, 0.4, 60)),
    "Closed in batches": lambda random: random.poisson(0.2 * _drifting(random, 0.3, 60)) * random.geometric(0.3, DAYS),
    "Rushed at each sprint's end": lambda random: random.poisson(np.where(_DAY % 14 >= 12, 3, 0.3)),
    "A new pace twice a year": lambda random: random.poisson(np.repeat(np.exp(random.normal(-0.3, 0.5, 10)), 200)),
    "Growing by a third a year": lambda random: random.poisson(0.3 * (4 / 3) ** (_DAY / 365)),
    "Fading by a quarter a year": lambda random: random.poisson(1.5 * (3 / 4) ** (_DAY / 365)),
}


def main() -> None:
    histories = {Path(path).name: _read(Path(path)) for path in sys.argv[1:]}
    for seed, (name, shape) in enumerate(SHAPES.items(), 100):
        days = np.repeat(_DAY, shape(np.random.default_rng(seed)))
        histories[name] = [f"{LAST_DAY - timedelta(days=int(DAYS - day))}T12:00:00Z" for day in days]
    print('| History | Forecasts | "50%" held | "85%" held | "95%" held | Days to the 85% date, against the 50% one |')
    print("|---|---|---|---|---|---|")
    with serving(embeddings=False) as server:
        for name, completions in histories.items():
            outcomes = _backtest(server, sorted(completions))
            figures = " | ".join(f"{mean(column):.2f}" for column in zip(*outcomes, strict=True))
            print(f"| {name} | {len(outcomes)} | {figures} |", flush=True)


def _read(path: Path) -> list[str]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [row["Completed"] for row in csv.DictReader(file) if row["Completed"]]


def _backtest(server: Server, completions: Sequence[str]) -> list[list[float]]:
    """Every 28 days, from 182 days after the first completion until 200 before the last. No date counts as a miss."""
    cards = [
        {"id": str(number), "list_id": "done", "title": "Card", "created_at": completions[0], "completed_at": at}
        for number, at in enumerate(completions)
    ]
    board = server.import_board({"lists": [{"id": "done", "name": "Done", "done": True}], "cards": cards})
    days, outcomes = [date.fromisoformat(at[:10]) for at in completions], []
    for ordinal in range(days[0].toordinal() + 182, days[-1].toordinal() - 200, 28):
        as_of = date.fromordinal(ordinal)
        coming = [day for day in days if day > as_of]
        for size in SIZES:
            found = server.get(f"/api/boards/{board}/forecast?cards={size}&as_of={as_of}")
            waits = [(date.fromisoformat(found[name]) - as_of).days if found[name] else 0 for name in DATES]
            held = [len(coming) >= size and (coming[size - 1] - as_of).days <= wait for wait in waits]
            outcomes.append([*map(float, held), waits[1] / max(waits[0], 1)])
    return outcomes


if __name__ == "__main__":
    main()
