"""One order from two: by meaning and by keywords."""

from collections import defaultdict
from collections.abc import Container, Sequence

DEPTH = 100  # of each ranking
_DAMPING = 60  # the customary constant of reciprocal rank fusion


def fused(by_meaning: Sequence[int], by_keywords: Sequence[int], with_every_word: Container[int]) -> list[int]:
    """Reciprocal rank fusion, but with the card that is nearest in meaning put first.

    With fusion alone, a card that shares one word scores in both rankings and a paraphrase in only one, so a paraphrase
    could never win. The nearest card comes second only if fusion's winner has every word of the search text.
    """
    scores: dict[int, float] = defaultdict(float)
    for ranking in (by_meaning, by_keywords):
        for rank, card in enumerate(ranking, start=1):
            scores[card] += 1 / (_DAMPING + rank)
    order = sorted(scores, key=lambda card: -scores[card])
    if by_meaning and order[0] != by_meaning[0]:
        order.remove(by_meaning[0])
        order.insert(1 if order[0] in with_every_word else 0, by_meaning[0])
    return order
