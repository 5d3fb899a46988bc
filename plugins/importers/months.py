"""The names of months and weekdays, in the languages that Babel knows."""

from dataclasses import dataclass
from functools import lru_cache

from babel import Locale, UnknownLocaleError

from otter_platform.api import BadInput
from otter_plugins.importers.words import key, quoted

# Tried when a file names no language. Each takes some milliseconds to load.
USUAL = (
    *("de", "de_AT", "fr", "es", "pt", "it", "nl", "sv", "da", "nb", "fi", "is", "et", "lv", "lt", "pl", "cs", "sk"),
    *("hu", "ro", "hr", "sl", "sr_Latn", "bg", "ru", "uk", "el", "tr", "ca", "id", "he", "ar", "hi", "th", "zh"),
)


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    months: dict[str, int]
    weekdays: frozenset[str]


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
