"""Reading items out of text that was copied from a list somewhere else."""

import re
from collections.abc import Iterable, Iterator

# A mark counts only before a space, so that "-5 degrees", "1.5 kg" and "[x](link)" stay whole.
_MARKS = re.compile(
    r"""
    (?: [-*+–—](?:\s+|$) | [•◦▪‣·]\s* )?
    (?: (?:\d{1,3}[.)] | \(\d{1,3}\)) (?:\s+|$) )?
    (?: (?P<box> \[[ xX]?\](?=\s|$) | [☐☑☒✓✔✅] ) \ufe0f? \s* )?
    """,
    re.VERBOSE,
)
_EMPTY_BOXES = (None, "[]", "[ ]", "☐")


def pasted_items(texts: Iterable[str]) -> Iterator[tuple[str, bool]]:
    """Each line's text without its bullet, number and box, and whether the box was ticked."""
    for text in texts:
        for line in map(str.strip, text.splitlines()):
            marks = _MARKS.match(line)
            if marks and (rest := line[marks.end() :]):
                yield rest, marks["box"] not in _EMPTY_BOXES
