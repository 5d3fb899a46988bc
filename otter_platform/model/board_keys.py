"""A board's key: the OPS in OPS-12."""

import re
from collections.abc import Container
from itertools import count

from otter_platform.model.text import fold, quoted

KEY_PATTERN = "[A-Za-z][A-Za-z0-9]{1,9}"


def checked_key(text: str) -> str:
    if not re.fullmatch(KEY_PATTERN, text.strip()):
        raise ValueError(f"{quoted(text)} cannot be a key; use 2 to 10 letters A to Z or digits, a letter first")
    return text.strip().upper()


def key_for(title: str, taken: Container[str] = ()) -> str:
    """The title's first word, cut to three letters if it has more than four. A number follows if that is taken."""
    words = [word for word in re.findall("[a-z][a-z0-9]+", fold(title)) if word != "the"] or ["card"]
    stem = (words[0] if len(words[0]) <= 4 else words[0][:3]).upper()
    candidates = (stem if number == 1 else f"{stem}{number}" for number in count(1))
    return next(key for key in candidates if key not in taken)
