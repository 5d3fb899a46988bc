"""One board's words and vectors in memory, and the search over them. It knows no database and takes no lock."""

import math
from array import array
from collections import Counter
from collections.abc import Mapping, Set

import numpy as np
from numpy.typing import NDArray

from otter_plugins.ai_extras.similar.ranking import DEPTH, fused
from otter_plugins.ai_extras.similar.texts import Text
from otter_plugins.ai_extras.similar.words import words_of

_K1, _B = 1.2, 0.75  # BM25's customary constants
_FLOAT = np.dtype("<f4")
# What Python's own objects take, roughly.
_BYTES_PER_CARD, _BYTES_PER_WORD, _BYTES_PER_POSTING = 320, 200, 9


class Corpus:
    """Each card has a slot. A card that changes gets a new one, and its old one stays behind, marked as dead."""

    def __init__(self) -> None:
        self._slots: dict[str, int] = {}
        self._ids: list[str] = []
        self._hashes: list[str] = []
        self._postings: dict[str, array[int]] = {}  # by word: slot, count, slot, count...
        self._posting_count = 0
        self._lengths = np.zeros(0, np.float32)
        self._alive = np.zeros(0, np.bool_)
        self._embedded = np.zeros(0, np.bool_)
        self._vectors = np.zeros((0, 0), _FLOAT)

    def __len__(self) -> int:
        return len(self._slots)

    @property
    def slots_used(self) -> int:
        return len(self._ids)

    @property
    def size(self) -> int:
        """In bytes, roughly."""
        words = len(self._postings) * _BYTES_PER_WORD + self._posting_count * _BYTES_PER_POSTING
        return self._vectors.nbytes + self.slots_used * _BYTES_PER_CARD + words

    def add(self, texts: Mapping[str, Text]) -> None:
        self._make_room(self.slots_used + len(texts))
        for card_id, text in texts.items():
            slot = self._slots[card_id] = self.slots_used
            self._ids.append(card_id)
            self._hashes.append(text.hash)
            words = words_of(text.whole)
            for word, count in words.items():
                self._postings.setdefault(word, array("i")).extend((slot, count))
            self._posting_count += len(words)
            self._lengths[slot], self._alive[slot] = words.total(), True

    def remove(self, card_id: str) -> None:
        if (slot := self._slots.pop(card_id, None)) is not None:
            self._alive[slot] = self._embedded[slot] = False

    def fits(self, vector: bytes) -> bool:
        return self._vectors.shape[1] in (0, len(vector) // _FLOAT.itemsize)

    def adopt_width(self, vector: bytes) -> None:
        """A vector of another width means another model behind the same name, so the ones held are of no use."""
        if (width := len(vector) // _FLOAT.itemsize) != self._vectors.shape[1]:
            self._vectors = np.zeros((len(self._alive), width), _FLOAT)
            self._embedded[:] = False

    def set_vector(self, card_id: str, text_hash: str, vector: bytes) -> None:
        slot = self._slots.get(card_id)
        if slot is not None and self._hashes[slot] == text_hash and self.fits(vector):
            self.adopt_width(vector)
            self._vectors[slot], self._embedded[slot] = np.frombuffer(vector, _FLOAT), True

    def missing(self) -> list[str]:
        """The cards with no vector, those added or changed last at the end."""
        return [self._ids[slot] for slot in np.flatnonzero(self._alive & ~self._embedded).tolist()]

    def search(self, text: Text, vector: bytes | None, without: str | None) -> list[str]:
        """Card ids, best first. With no vector, only the cards that share a word."""
        others = self._alive.copy()
        if without in self._slots:
            others[self._slots[without]] = False
        words = words_of(text.whole)
        scores, shared = self._bm25(words)
        by_keywords = _best(scores, others & (shared > 0))
        by_meaning: list[int] = []
        if vector and self._embedded.any():
            by_meaning = _best(_cosines(self._vectors, vector), others & self._embedded)
        with_every_word = {slot for slot in by_keywords if shared[slot] == len(words)}
        return [self._ids[slot] for slot in fused(by_meaning, by_keywords, with_every_word)]

    def closeness(self, vector: bytes, card_ids: Set[str]) -> dict[str, float]:
        """The cosine for each of these cards that has a vector."""
        if not (self.fits(vector) and self._embedded.any()):
            return {}
        slots = np.array([self._slots[each] for each in card_ids if each in self._slots], np.intp)
        slots = slots[self._embedded[slots]]
        cosines = (
            _cosines(self._vectors[slots], vector) if len(slots) < DEPTH else _cosines(self._vectors, vector)[slots]
        )
        return {self._ids[slot]: cosine for slot, cosine in zip(slots.tolist(), cosines.tolist(), strict=True)}

    def _bm25(self, words: Counter[str]) -> tuple[NDArray[np.float32], NDArray[np.int32]]:
        """By slot: the score, and how many of the words the card has."""
        scores, shared = np.zeros(len(self._alive), np.float32), np.zeros(len(self._alive), np.int32)
        average = float(self._lengths[self._alive].sum()) / max(1, len(self)) or 1.0
        damping = _K1 * (1 - _B + _B * self._lengths / average)
        for word, repeats in words.items():
            if postings := self._postings.get(word):
                slots, counts = np.array(postings).reshape(-1, 2).T
                holders = int(np.count_nonzero(self._alive[slots]))
                rarity = math.log(1 + (len(self) - holders + 0.5) / (holders + 0.5))
                scores[slots] += repeats * rarity * counts * (_K1 + 1) / (counts + damping[slots])
                shared[slots] += 1
        return scores, shared

    def _make_room(self, slots: int) -> None:
        if slots > len(self._alive):
            more = (0, slots + slots // 8 - len(self._alive))
            self._lengths = np.pad(self._lengths, more)
            self._alive = np.pad(self._alive, more)
            self._embedded = np.pad(self._embedded, more)
            self._vectors = np.pad(self._vectors, (more, (0, 0)))


def _cosines(vectors: NDArray[np.float32], vector: bytes) -> NDArray[np.float32]:
    # Not `@`: BLAS would start a thread on every core, and wait for the busiest.
    cosines: NDArray[np.float32] = np.einsum("ij,j->i", vectors, np.frombuffer(vector, _FLOAT))
    return cosines


def _best(scores: NDArray[np.float32], among: NDArray[np.bool_]) -> list[int]:
    slots = np.flatnonzero(among)
    if len(slots) > DEPTH:
        slots = slots[scores[slots] >= np.partition(scores[slots], -DEPTH)[-DEPTH]]
    best: list[int] = slots[np.argsort(-scores[slots], kind="stable")[:DEPTH]].tolist()
    return best
