"""How much slower a move is on a board with 50 rules that it triggers and that do not fit: python -m bench.rules

One server has two like boards, one with the rules. Moves go to one for a few seconds and then to the other, back to
back, so the time includes whatever the rules' background work takes away from them.
"""

import statistics
import time
from itertools import cycle

from bench.serving import Server, serving

RULES, CARDS, ROUNDS, SECONDS = 50, 1_000, 4, 12
SEARCHES = (
    "label:never-{}",
    "absent{} words",
    "list:Doing estimate:>{}",
    "assignee:me due:<-{}d",
    "#9{}99 OR is:overdue",
)


def timed_moves(server: Server, cards: list[str], seconds: float) -> list[float]:
    times: list[float] = []
    # With an odd number of cards, each goes to the other list than last time.
    moves, end = zip(cycle(cards[:101]), cycle(("Doing", "To do")), strict=False), time.perf_counter() + seconds
    while (start := time.perf_counter()) < end:
        card, name = next(moves)
        server.post(f"/api/cards/{card}/move", list_name=name, top=True)
        times.append(time.perf_counter() - start)
    return times


def main() -> None:
    with serving(embeddings=False) as server:
        cards = [{"title": f"Card {number}"} for number in range(CARDS)]
        plain, ruled = server.new_board(cards), server.new_board(cards)
        rules = f"/api/boards/{server.get(f'/api/cards/{ruled[0]}')['board_id']}/rules"
        for number, search in zip(range(1, RULES + 1), cycle(SEARCHES)):
            rule = {"when": "card.moved", "only": search.format(number), "then": [{"tool": "archive_card"}]}
            server.post(rules, name=f"Rule {number}", **rule)
        without: list[float] = []
        with_rules: list[float] = []
        for number in range(ROUNDS + 1):
            for board, times in ((plain, without), (ruled, with_rules)):
                measured = timed_moves(server, board, SECONDS if number else 2)
                times += measured if number else []  # the first round warms up
                server.wait_for_jobs()
        logs = [server.get(f"/api/rules/{each['id']}/log") for each in server.get(rules)]
        if not all(each["passed_over"] and not each["firings"] for each in logs):
            raise RuntimeError("a rule fired, or was never looked at")

    print(f"{len(without):,} moves without rules, and {len(with_rules):,} with {RULES}\n")
    print("| A move | No rules | With them | Ratio |\n|---|---|---|---|")
    for name, figure in (("Median", statistics.median), ("Mean", statistics.mean)):
        before, after = figure(without) * 1_000, figure(with_rules) * 1_000
        print(f"| {name} | {before:.2f} ms | {after:.2f} ms | {after / before:.2f} |")


if __name__ == "__main__":
    main()
