"""The names of months and weekdays, in the languages that Babel knows."""

from dataclasses import dataclass
from functools import lru_cache

from babel import Locale, UnknownLocaleError

from otter_platform.api import BadInput, NeedsChoice
from otter_plugins.importers.words import key, quoted

# Tried when a file names no language. Each takes some milliseconds to load.
_USUAL = (
    *("de", "de_AT", "fr", "es", "pt", "it", "nl", "sv", "da", "nb", "fi", "is", "et", "lv", "lt", "pl", "cs", "sk"),
    *("hu", "ro", "hr", "sl", "sr_Latn", "bg", "ru", "uk", "el", "tr", "ca", "id", "he", "ar", "hi", "th", "zh"),
)


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    months: dict[str, int]
    weekdays: frozenset[str]

    def month_in(self, words: tuple[str, ...]) -> str | None:
        """The word that names a month. Beside it there may be only a weekday."""
        for word, others in ((words[-1], words[:-1]), (words[0], words[1:])) if words else ():
            if word in self.months and self.weekdays.issuperset(others):
                return word
        return None

    def knows(self, words: tuple[str, ...]) -> bool:
        return bool(self.month_in(words)) or self.weekdays.issuperset(words)


class Months:
    """The words in one file's dates, which together tell its language."""

    def __init__(self, chosen: str | None) -> None:
        self._chosen = chosen
        self._first = language(chosen or "en")
        self._phrases: set[tuple[str, ...]] = set()
        self._found: list[Language] = []

    def learn(self, words: tuple[str, ...]) -> None:
        if words not in self._phrases:
            self._phrases.add(words)
            self._found = []

    def named(self, words: tuple[str, ...], where: str) -> tuple[str, int] | None:
        """The word that names a month, and the month."""
        meanings = {
            (word, each.months[word]): each for each in self._languages()[::-1] if (word := each.month_in(words))
        }
        if len({month for _, month in meanings}) > 1:
            raise NeedsChoice(
                f"The month of {where} depends on the file's language.",
                option="language",
                choices={each.code: each.name for each in meanings.values()},
            )
        return next(iter(meanings), None)

    def are_weekdays(self, words: tuple[str, ...]) -> bool:
        return all(any(word in each.weekdays for each in self._languages()) for word in words)

    def _languages(self) -> list[Language]:
        self._found = self._found or self._fitting()
        return self._found

    def _fitting(self) -> list[Language]:
        """The languages that recognise all the words in the file's dates, or if none does, every candidate."""
        if all(map(self._first.knows, self._phrases)):
            return [self._first]
        if self._chosen:
            return [self._first, language("en")]
        languages = [self._first, *map(language, _USUAL)]
        known = [words for words in self._phrases if any(each.knows(words) for each in languages)]
        return [each for each in languages if all(map(each.knows, known))] or languages


@lru_cache(maxsize=100)
def language(code: str) -> Language:
    try:
        locale = Locale.parse(code.replace("-", "_"))
    except (UnknownLocaleError, ValueError, OSError):
        message = f"language: {quoted(code)} is not a language code, such as de or pt-BR."
        raise BadInput(message) from None
    forms = [(context, width) for context in ("format", "stand-alone") for width in ("wide", "abbreviated")]
    months = {key(name): month for context, width in forms for month, name in locale.months[context][width].items()}
    # Programs shorten names in their own ways: "Mär" for "März", "Sept" for "September".
    starts: dict[str, set[int]] = {}
    for name, month in months.items():
        for length in (3, 4):
            starts.setdefault(name[:length], set()).add(month)
    months = {start: min(found) for start, found in starts.items() if len(found) == 1} | months
    if locale.language == "de":
        months["mrz"] = 3  # Excel's
    weekdays = frozenset(key(name) for context, width in forms for name in locale.days[context][width].values())
    return Language(code, locale.english_name or code, months, weekdays)
