"""Recall at 5 of find_cards' `about` against plain BM25, with a report's title as the question."""

import math
import re
import sys
from collections import Counter
from urllib.parse import urlencode

from bench.serving import serving
from bench.similar_recall import LONGEST_TITLE, Report, reports_and_mates

MARGIN = 0.05  # by which words and meaning should beat plain BM25
FIRST = 5
K1, B = 1.2, 0.75


def plain_bm25(reports: list[Report], asked: list[int]) -> dict[int, list[int]]:
    """The textbook's, over the lower-case words of the title and the description."""
    texts = [
        Counter(re.findall(r"\w+", f"{each['title']} {each.get('description') or ''}".lower())) for each in reports
    ]
    holders = Counter(word for text in texts for word in text)
    average = sum(text.total() for text in texts) / len(texts)
    damping = [K1 * (1 - B + B * text.total() / average) for text in texts]

    def ranking(question: str) -> list[int]:
        scores: dict[int, float] = dict.fromkeys(range(len(texts)), 0.0)
        for word in re.findall(r"\w+", question.lower()):
            rarity = math.log(1 + (len(texts) - holders[word] + 0.5) / (holders[word] + 0.5))
            for at, text in enumerate(texts):
                if count := text.get(word):
                    scores[at] += rarity * count * (K1 + 1) / (count + damping[at])
        return sorted(scores, key=lambda at: -scores[at])

    return {at: ranking(reports[at]["title"]) for at in asked}


def about(reports: list[Report], asked: list[int], method: str) -> dict[int, list[int]]:
    cards = [{"title": each["title"][:LONGEST_TITLE], "description": each.get("description") or ""} for each in reports]
    rankings = {}
    with serving(embeddings=method == "meaning") as server:
        place = {card_id: at for at, card_id in enumerate(server.new_board(cards))}
        for at in asked:
            reply = server.get("/api/cards?" + urlencode({"about": cards[at]["title"], "limit": FIRST + 1}))
            if reply["method"] != method:
                raise RuntimeError("the board is not embedded. Is the embeddings extra installed?")
            rankings[at] = [place[card["id"]] for card in reply["cards"]]
    return rankings


def hits(rankings: dict[int, list[int]], mates: dict[int, set[int]]) -> set[int]:
    """The reports that have a duplicate among the first five others."""
    return {at for at, ranking in rankings.items() if mates[at] & set([each for each in ranking if each != at][:FIRST])}


def main() -> int:
    if not (loaded := reports_and_mates(__doc__)):
        return 0
    reports, mates = loaded
    plain = hits(plain_bm25(reports, list(mates)), mates)
    print(f"Recall at 5 by plain BM25: {len(plain) / len(mates):.3f} ({len(plain)} of {len(mates)})", flush=True)
    gain = 0.0
    for method in ("keywords", "meaning"):
        found = hits(about(reports, list(mates), method), mates)
        gain = (len(found) - len(plain)) / len(mates)
        print(
            f"Recall at 5 by about, with {method}: {len(found) / len(mates):.3f} ({len(found)} of {len(mates)}), "
            f"{gain:+.3f}: it wins {len(found - plain)} and loses {len(plain - found)}",
            flush=True,
        )
    print(f"Target with meaning: {MARGIN:+.3f}")
    return int(gain < MARGIN)


if __name__ == "__main__":
    sys.exit(main())
