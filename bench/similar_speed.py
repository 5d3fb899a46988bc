"""A warm find_similar_cards against show_card, on one big board of embedded cards."""

import argparse
import random
import sys
import time
from statistics import median

from bench.serving import serving

TARGET = 10
WARM_UP, ROUNDS = 20, 300

# Few words, so that each is on hundreds of cards: the hard case for BM25.
_WORDS = (
    "Fix Review Test Document Redesign Remove Translate Monitor Migrate Plan Audit Price",
    "slow broken new old mobile shared weekly public nightly missing duplicate large",
    "login invoice search export calendar upload report checkout backup profile menu email map chart",
    "page form job service button screen link filter template alert dialog list",
)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=10_000)
    count = parser.parse_args().cards
    chance = random.Random(0)
    cards = [{"title": " ".join(chance.choice(part.split()) for part in _WORDS)} for _ in range(count)]
    shown, similar = [], []
    with serving(embeddings=True) as server:
        ids = server.new_board(cards)
        # The two calls alternate, so that other load on the machine slows both equally.
        for card in chance.choices(ids, k=WARM_UP + ROUNDS):
            began = time.perf_counter()
            server.get(f"/api/cards/{card}")
            between = time.perf_counter()
            reply = server.get(f"/api/cards/{card}/similar")
            shown.append(between - began)
            similar.append(time.perf_counter() - between)
            if (reply["method"], reply["pending"]) != ("meaning", 0):
                raise RuntimeError("the board is not embedded. Is the embeddings extra installed?")
    show_ms, similar_ms = (median(each[WARM_UP:]) * 1_000 for each in (shown, similar))
    print(f"{count} embedded cards, medians of {ROUNDS} calls each")
    print(f"show_card {show_ms:.2f} ms, find_similar_cards {similar_ms:.2f} ms")
    print(f"Ratio {similar_ms / show_ms:.1f}; target at most {TARGET}")
    return int(similar_ms / show_ms > TARGET)


if __name__ == "__main__":
    sys.exit(main())
