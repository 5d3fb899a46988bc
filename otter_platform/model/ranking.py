"""Ranking texts by the words of a question, with BM25. Word endings, hyphens and typos are forgiven."""

import math
import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache

import snowballstemmer  # type: ignore[import-untyped]
from rapidfuzz import process
from rapidfuzz.distance import OSA

from otter_platform.model.text import fold
from otter_platform.model.words import keywords

_K1, _B = 1.2, 0.75  # BM25's customary constants
_TITLE_WEIGHT = 3
_GUESS_WEIGHT = 0.7  # of a word that was perhaps meant
_MOST_WORDS = 40  # of a question
_MOST_GUESSES = 5
_HYPHENATED = re.compile(r"(?<![\w-])\w+(?:-\w+)+")
# What Python's own objects take, roughly.
_BYTES_PER_TEXT, _BYTES_PER_WORD, _BYTES_PER_POSTING = 200, 200, 9


class WordIndex:
    """Each text has a slot. A text that changes gets a new one, and its old one stays behind, empty."""

    def __init__(self) -> None:
        self._slots: dict[str, int] = {}
        self._keys: list[str | None] = []
        self._lengths = array("i")
        self._postings: dict[str, array[int]] = {}  # by word: slot, count, slot, count...
        self._by_start: dict[str, list[str]] = defaultdict(list)  # the words, by their first two letters
        self._posting_count = 0
        self.total_length = 0

    def __len__(self) -> int:
        return len(self._slots)

    @property
    def empty_slots(self) -> int:
        return len(self._keys) - len(self._slots)

    @property
    def size(self) -> int:
        """In bytes, roughly."""
        words = len(self._postings) * _BYTES_PER_WORD + self._posting_count * _BYTES_PER_POSTING
        return len(self._keys) * _BYTES_PER_TEXT + words

    def add(self, key: str, title: str, body: str) -> None:
        """The title and the body are as `fold` gives them."""
        self.remove(key)
        slot = self._slots[key] = len(self._keys)
        words = Counter(_words(title) * _TITLE_WEIGHT + _words(body))
        for word, count in words.items():
            if word not in self._postings:
                self._postings[word] = array("i")
                self._by_start[word[:2]].append(word)
            self._postings[word].extend((slot, count))
        self._keys.append(key)
        self._lengths.append(words.total())
        self._posting_count += len(words)
        self.total_length += words.total()

    def remove(self, key: str) -> None:
        if (slot := self._slots.pop(key, None)) is not None:
            self._keys[slot] = None
            self.total_length -= self._lengths[slot]

    def forms_of(self, word: str) -> set[str]:
        """The words here that differ from this one at most in their ending."""
        stem = _stem(word)
        # Only the last two letters of a stem can differ from its word's, so few words need to be stemmed.
        return {each for each in self._by_start.get(word[:2], ()) if each.startswith(stem[:-2]) and _stem(each) == stem}

    def guesses_at(self, word: str) -> set[str]:
        """The words here that this one may be a mistyping of, or the beginning of."""
        if len(word) < 4 or not word.isalpha():
            return set()
        slips = 1 if len(word) < 8 else 2
        near = process.extract(
            word, self._postings.keys(), scorer=OSA.distance, score_cutoff=slips, limit=_MOST_GUESSES
        )
        longer = sorted((each for each in self._by_start.get(word[:2], ()) if each.startswith(word)), key=len)
        guesses = [each for each, distance, _ in near if distance == near[0][1]] + longer[:_MOST_GUESSES]
        return {form for each in guesses for form in self.forms_of(each)}

    def counts_of(self, words: set[str]) -> dict[str, tuple[int, int]]:
        """For each text that has any of these words: how often, and the text's length."""
        counts: dict[int, int] = defaultdict(int)
        for word in words:
            postings = self._postings[word]
            for slot, count in zip(postings[::2], postings[1::2], strict=True):
                counts[slot] += count
        return {key: (count, self._lengths[slot]) for slot, count in counts.items() if (key := self._keys[slot])}


def rank(indexes: Sequence[WordIndex], question: str) -> dict[str, float]:
    """By key, for the texts that have any word of the question: from near 0, to 1 for all its words many times over."""
    texts = sum(map(len, indexes))
    average = sum(each.total_length for each in indexes) / max(1, texts) or 1.0
    scores: dict[str, float] = defaultdict(float)
    best_possible = 0.0
    for word in list({_stem(each): each for each in _words(fold(question))}.values())[:_MOST_WORDS]:
        weight, found = 1.0, {key: at for each in indexes for key, at in each.counts_of(each.forms_of(word)).items()}
        if not found:
            weight = _GUESS_WEIGHT
            found = {key: at for each in indexes for key, at in each.counts_of(each.guesses_at(word)).items()}
        holders = max(1, len(found))
        rarity = math.log(1 + (max(texts, holders) - holders + 0.5) / (holders + 0.5))
        best_possible += rarity
        for key, (count, length) in found.items():
            scores[key] += weight * rarity * count / (count + _K1 * (1 - _B + _B * length / average))
    return {key: score / best_possible for key, score in scores.items()}


def _words(folded: str) -> list[str]:
    """Both "mail" and "email" for "e-mail"."""
    joined = " ".join(_HYPHENATED.findall(folded)).replace("-", "") if "-" in folded else ""
    return keywords(f"{folded} {joined}")


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    # A stemmer keeps state while it works, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))
