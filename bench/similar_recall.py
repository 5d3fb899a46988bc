"""Recall at 5 of find_similar_cards, on reports whose duplicates are known."""

import argparse
import json
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

from bench.serving import serving

TARGETS = {"meaning": 0.76, "keywords": 0.71}
LONGEST_TITLE = 500

Report = dict[str, Any]


def cluster_mates(reports: list[Report]) -> dict[int, set[int]]:
    """Map each report that has duplicates to all of them, direct or indirect. Reports are named by their position."""
    clusters: dict[str, set[str]] = defaultdict(set)
    for report in reports:
        if report.get("duplicate_of"):
            pair = {str(report["id"]), str(report["duplicate_of"])}
            joined = pair.union(*(clusters[each] for each in pair))
            clusters.update(dict.fromkeys(joined, joined))
    place = {str(report["id"]): at for at, report in enumerate(reports)}
    mates = {at: {place[each] for each in clusters[name] - {name} if each in place} for name, at in place.items()}
    return {at: others for at, others in mates.items() if others}


def count_hits(reports: list[Report], mates: dict[int, set[int]], method: str) -> int:
    cards = [{"title": each["title"][:LONGEST_TITLE], "description": each.get("description") or ""} for each in reports]
    hits = 0
    with serving(embeddings=method == "meaning") as server:
        ids = server.new_board(cards)
        for at, others in mates.items():
            reply = server.get(f"/api/cards/{ids[at]}/similar")
            if (reply["method"], reply["pending"]) != (method, 0):
                raise RuntimeError("the board is not embedded. Is the embeddings extra installed?")
            hits += bool({card["id"] for card in reply["matches"]} & {ids[each] for each in others})
    return hits


def reports_and_mates(description: str) -> tuple[list[Report], dict[int, set[int]]] | None:
    """From the file that the command line names. None if it names none."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("file", nargs="?", type=Path, help="JSON lines with id, title, description and duplicate_of")
    file = parser.parse_args().file
    if file is None:
        print("Recall is skipped: it needs a file of reports. Run `make bench-similar DUPLICATES=reports.jsonl`.")
        return None
    if not file.is_file():
        parser.error(f"there is no file {file}")
    reports = [json.loads(line) for line in file.read_text(encoding="utf-8").split("\n") if line.strip()]
    if not (mates := cluster_mates(reports)):
        parser.error("no report in the file is a duplicate of another")
    print(f"{len(reports)} reports, {len(mates)} of them with a duplicate")
    return reports, mates


def main() -> int:
    if not (loaded := reports_and_mates(__doc__)):
        return 0
    reports, mates = loaded
    missed = False
    for method, target in TARGETS.items():
        hits = count_hits(reports, mates, method)
        print(f"Recall at 5 by {method}: {hits / len(mates):.3f} ({hits} of {len(mates)}); target {target}", flush=True)
        missed |= hits / len(mates) < target
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
