"""From a tool's priorities, or a spreadsheet's, to the four that a card can have."""

import re

from otter_plugins.importers.draft import Board
from otter_plugins.importers.options import Options
from otter_plugins.importers.report import Report
from otter_plugins.importers.words import key, keys, name_key, quoted, whole_number

LEVELS = ("urgent", "high", "medium", "low")
_CHOICES = {each: each.capitalize() for each in LEVELS} | {"none": "None", "extra": "In the description"}
_NAMES = {
    "urgent": "urgent,highest,critical,blocker,very high,asap,immediate,dringend,kritisch,höchste,sehr hoch,urgente,"
    "critique,la plus haute,la plus élevée,crítica,más alta,muy alta,mais alta,altíssima,срочный,наивысший,最高,紧急,"
    "긴급",
    "high": "high,h,major,important,hoch,haute,élevée,alta,alto,hoog,wysoki,hög,высокий,高,높음",
    "medium": "medium,m,med,normal,moderate,mittel,moyenne,normale,media,medio,gemiddeld,średni,средний,中,보통",
    "low": "low,l,lowest,minor,trivial,very low,niedrig,gering,niedrigste,sehr niedrig,basse,faible,la plus basse,"
    "baja,bajo,más baja,baixa,mais baixa,bassa,laag,niski,låg,низкий,低,最低,낮음",
    "none": "no priority,none,unset,n/a,keine,aucune,ninguna,nenhuma",
}
_MEANINGS = {name: level for level, names in _NAMES.items() for name in keys(names)}
_RANK = re.compile(r"(p?)(\d)(?!\d)(.*)")
_MOST_OFFERED = 20


def settle(board: Board, options: Options, report: Report) -> None:
    spellings = {name_key(whole_number(card.priority)): card.priority for card in board.cards[::-1] if card.priority}
    from_zero = any(key(each).startswith(("0", "p")) and _RANK.fullmatch(key(each)) for each in spellings)
    levels = {}
    for known in sorted(spellings):
        word = whole_number(spellings[known])
        level = options.corrected(f"priority:{word}", _CHOICES)
        if not level and known in board.scale:
            level = board.scale[known] or "none"
        levels[known] = level or _by_name(word) or _by_rank(word, from_zero, report) or "extra"
    _offer(levels, {known: whole_number(word) for known, word in spellings.items()}, report)
    for card in board.cards:
        level = levels[name_key(whole_number(card.priority))] if card.priority else "none"
        if level == "extra":
            card.keep("Priority", card.priority)
            report.add("Priorities that match none of a card's four are kept in the description", quoted(card.priority))
        card.priority = level if level in LEVELS else ""


def scale(*levels: str | None, first: int = 0) -> dict[str, str | None]:
    """A tool's numbered priorities, from the number `first` upwards."""
    return {str(number): level for number, level in enumerate(levels, first)}


def _by_name(word: str) -> str | None:
    """Also in "2 - High", and beside an emoji."""
    name = ranked[3] if (ranked := _RANK.fullmatch(key(word))) else key(word)
    return "none" if word == "-" else _MEANINGS.get(name) or _MEANINGS.get(name.removesuffix("priority"))


def _by_rank(word: str, from_zero: bool, report: Report) -> str | None:
    found = re.fullmatch(r"[pP]?(\d)", word)
    if not found:
        return None
    report.add(f"Numbered priorities were read with {0 if from_zero else 1} as the most urgent. Check them")
    return LEVELS[min(int(found[1]) - (not from_zero), len(LEVELS) - 1)]


def _offer(levels: dict[str, str], words: dict[str, str], report: Report) -> None:
    for known in sorted(levels, key=lambda each: list(_CHOICES).index(levels[each]))[:_MOST_OFFERED]:
        report.chose(f"priority:{words[known]}", words[known], _CHOICES, levels[known], "What each priority becomes")
