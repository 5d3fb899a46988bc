"""The words by which two cards are compared."""

from collections import Counter

from otter_platform.api import fold, keywords


def words_of(text: str) -> Counter[str]:
    """How often each word occurs, with a plural counted as its singular."""
    return Counter(map(_singular, keywords(fold(text))))


def _singular(word: str) -> str:
    """A stem that a word shares with its plural. "Cookies" and "batches" do not show which singular they have."""
    if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    if word.endswith(("sse", "she", "che", "xe")) and len(word) > 3:
        return word[:-1]
    return word[:-2] + "y" if word.endswith("ie") and len(word) > 3 else word
