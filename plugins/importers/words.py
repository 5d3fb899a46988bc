"""Comparing and quoting the words that a file holds."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from otter_platform.api import fold

_BETWEEN_WORDS = re.compile(r"[^\w#]+|_")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def key(text: str) -> str:
    """What the spellings of a header or a keyword share: "Due Date", "due_date" and "DueDate" are one."""
    return _key(text) if len(text) <= 200 else text


@lru_cache(maxsize=8192)
def _key(text: str) -> str:
    return _BETWEEN_WORDS.sub("", fold(text))


def keys(names: str) -> frozenset[str]:
    return frozenset(key(name) for name in names.split(","))


def name_key(name: str) -> str:
    """What two names share when a board takes them for the same."""
    return unicodedata.normalize("NFC", one_line(name.casefold()))


def loose_key(name: str) -> str:
    """A key under which slightly mistyped names match, such as "Doing" and "doing.", or full-width letters."""
    return name_key(unicodedata.normalize("NFKC", name)).rstrip(".")


def whole_number(text: str) -> str:
    """Remove a spreadsheet's formatting from an id or a count, as in 10,061 or 7.0. Other text stays as it is."""
    plain = unicodedata.normalize("NFKC", text) if len(text) < 40 else ""
    if re.fullmatch(r"[0-9]{1,3}([,. ][0-9]{3})+", plain):
        return re.sub("[,. ]", "", plain)
    if found := re.fullmatch(r"([0-9]+)(?:[.,]0)?", plain):
        return found[1]
    if found := re.fullmatch(r"([0-9](?:[.,][0-9]+)?)E\+([0-9][0-9]?)", plain):
        value = Decimal(plain.replace(",", "."))
        if value == int(value) and len(found[1]) > int(found[2]):  # else digits are lost
            return str(int(value))
    return text


def one_line(text: str) -> str:
    return " ".join(text.split())


def storable(text: str) -> str:
    """Without what no database holds: NULs, and halves of surrogate pairs."""
    return _UNSTORABLE.sub(lambda found: "" if found[0] == "\0" else "\ufffd", text)


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def quoted(text: str) -> str:
    return f'"{shorten(one_line(storable(text[:200])), 60)}"'


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


_YES = keys("yes,y,true,1,x,v,ja,wahr,oui,vrai,sí,verdadero,sim,verdadeiro,vero,waar,tak,да,истина,はい,是,checked")
_NO = keys("no,n,false,0,nein,falsch,non,faux,falso,não,nee,onwaar,nie,нет,ложь,いいえ,否,unchecked")


def yes_or_no(text: str) -> bool | None:
    if key(text) in _NO or text in ("-", "☐", "✗"):
        return False
    return True if key(text) in _YES or (len(text) <= 2 and text[:1] in tuple("✓✔✅☑")) else None
