"""A search term's value that does not exist. The search goes on, and its reply says so."""

from collections.abc import Iterable
from difflib import get_close_matches

from otter_platform.model.text import fold, listed, name_key, quoted

_NEAR = 5


class UnknownValue(ValueError):
    """Raise it in a search term. The term then fits no card, and the reply's `note` offers the near `known` values."""

    def __init__(self, noun: str, value: str, known: Iterable[str]) -> None:
        self.value, self.known = value, list(dict.fromkeys(known))
        super().__init__(f"{quoted(value)} is no {noun}. {self._advice()}")

    @property
    def meant(self) -> str | None:
        """The known value that differs only in being typed with curly apostrophes, or with straight ones."""
        same = [each for each in self.known if _straight(each) == _straight(self.value)]
        return same[0] if len(same) == 1 and same[0] != self.value else None

    def _advice(self) -> str:
        folded, typed = {fold(each): each for each in self.known}, fold(self.value)
        holding = (each for each in folded if len(typed) > 1 and typed in each)
        near = list(dict.fromkeys([*get_close_matches(typed, folded, n=_NEAR), *holding]))[:_NEAR]
        everything = f"It can be: {listed(self.known)}." if self.known else "There are none here."
        if not near:
            return everything
        suggestion = f"Did you mean {' or '.join(quoted(folded[each]) for each in near)}?"
        return f"{suggestion} {everything}" if len(near) < len(self.known) <= 8 else suggestion


def _straight(text: str) -> str:
    return name_key(text).replace("’", "'").replace("‘", "'")
