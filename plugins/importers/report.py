"""The lines that tell a person what was changed or left out."""

from collections.abc import Mapping

from otter_platform.api import ImportOption
from otter_plugins.importers.words import storable

MOST_NAMED = 10


class Report:
    """One line for each kind of thing, however often it happens, naming the first places."""

    def __init__(self) -> None:
        self._places: dict[str, dict[str, None]] = {}
        self.choices: dict[str, ImportOption] = {}

    def chose(self, option: str, label: str, choices: Mapping[str, str], value: str, group: str = "") -> None:
        """Something that was settled without asking. The preview offers to change it."""
        self.choices[option] = ImportOption(storable(option), storable(label), choices, value, group)

    def add(self, what: str, place: str | None = None) -> None:
        places = self._places.setdefault(what, {})
        if place:
            places[place] = None

    def lines(self) -> list[str]:
        return [storable(_line(what, list(places))) for what, places in self._places.items()]


def _line(what: str, places: list[str]) -> str:
    if not places:
        return f"{what}."
    rest = f" and {len(places) - MOST_NAMED:,} more" if len(places) > MOST_NAMED else ""
    return f"{what}: {', '.join(places[:MOST_NAMED])}{rest}."
