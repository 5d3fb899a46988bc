"""The words of a text that say what it is about, in any script."""

import re
import unicodedata
from functools import cache

from otter_platform.model.text import fold

# Thai, Lao, Myanmar, Khmer, kana and Han put no spaces between words, and Korean joins its particles to them.
_UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff"
    "\U00020000-\U0003ffff"
)
_RUNS = re.compile(f"([{_UNSPACED}]+)|([^{_UNSPACED}]+)")
_LONGEST_WORD = 40

# Of languages other than English, only words that mean nothing in English: "die", "pour" and "con" stay.
_STOP_TEXT = """
    about after again all also am an and any are aren as at be because been before being both but by can could couldn
    did didn do does doesn doing don during each for from had has hasn have haven he her here him his how if in into is
    isn it its just ll me more most my no nor not of off on once only or other our out over own please re same she
    should shouldn so some such than that the their them then there these they this those through to too under until up
    us ve very was wasn we were what when where which while who why will with would wouldn you your
    der das dem des ein eine einen einem einer und oder ist nicht für mit von vom zu zum zur im auf
    le la les un une du de et ou est dans sur avec au aux el los las una del en para por que il di che per um uma
    het een на не по из для что это как
"""
_STOP_WORDS = frozenset(fold(_STOP_TEXT).split())


def keywords(folded: str) -> list[str]:
    """The words of a text as `fold` gives it, in order, without stop words such as "the".

    Where a script has no spaces, each pair of characters counts as a word.
    """
    found = []
    for token in _token().findall(folded.replace("_", " ")):
        for unspaced, word in [("", token)] if token.isascii() else _RUNS.findall(token):
            if unspaced:
                found += [unspaced[start : start + 2] for start in range(max(1, len(unspaced) - 1))]
            elif word not in _STOP_WORDS and (len(word) > 1 or word.isdigit()):
                found.append(word[:_LONGEST_WORD])
    return found


@cache
def _token() -> re.Pattern[str]:
    # \w leaves out the vowel signs of Indic scripts, and would cut their words to pieces.
    marks = "".join(each for each in map(chr, range(0x300, 0x2000)) if unicodedata.category(each).startswith("M"))
    return re.compile(rf"[\w{marks}]+")
