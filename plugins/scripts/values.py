"""A script's values as JSON. One that is small in the sandbox can be endless once written out, so there is a budget."""

import json
import math
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any

DEEPEST = 40


class TooBigError(ValueError):
    pass


def as_json(value: Any, characters: int) -> Any:
    """Raises TooBigError past that many characters of compact JSON, and TypeError for what JSON cannot hold."""
    return _Budget(characters).plain(value, 0)


class _Budget:
    def __init__(self, characters: int) -> None:
        self._most = self._left = characters

    def plain(self, value: Any, depth: int) -> Any:
        if depth > DEEPEST:
            raise TooBigError(f"is too large: it is nested more than {DEEPEST} deep")
        if isinstance(value, dict):
            self._spend(2)
            return {self._key(key): self.plain(each, depth + 1) for key, each in value.items()}
        if isinstance(value, list | tuple | set | frozenset):
            self._spend(2)
            return [self.plain(each, depth + 1) for each in value]
        return self._scalar(value)

    def _key(self, key: Any) -> str:
        plain = self._scalar(key)
        self._spend(0 if isinstance(plain, str) else 2)
        return plain if isinstance(plain, str) else json.dumps(plain)

    def _scalar(self, value: Any) -> Any:
        if isinstance(value, date | time):
            value = value.isoformat()
        elif isinstance(value, timedelta | Decimal):
            value = str(value)
        elif isinstance(value, float) and not math.isfinite(value):
            value = None
        elif isinstance(value, int) and value.bit_length() > 1_000:
            raise TooBigError("holds a number that is too large")
        elif not (value is None or isinstance(value, str | int | float)):
            raise TypeError(f"holds a {type(value).__name__} where JSON cannot; use text, numbers, lists and dicts")
        is_hopeless = isinstance(value, str) and len(value) > self._left
        self._spend(len(value) if is_hopeless else len(json.dumps(value, ensure_ascii=False)) + 1)
        return value

    def _spend(self, characters: int) -> None:
        self._left -= characters
        if self._left < 0:
            raise TooBigError(f"is too large: over {self._most:,} characters as JSON")
