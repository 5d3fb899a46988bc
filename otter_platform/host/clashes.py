"""Settling which plugin has a tool, a route, a card field or a search term, when two want it.

What is marked as yielding gives way, whichever loads first. Otherwise the plugin that loads later is refused.
"""

import logging
from collections.abc import Collection, Sequence
from itertools import combinations, product

from otter_platform.host.contributions import CardFilter
from otter_platform.host.plugin_host import Entry
from otter_platform.model.card_arguments import CardArgument
from otter_platform.model.card_fields import CardField
from otter_platform.model.errors import PluginError
from otter_platform.operations.operation import Operation
from otter_platform.operations.registry import check_no_clash, clashes

log = logging.getLogger(__name__)


def settle_operations(entry: Entry, others: Collection[Entry], core: Sequence[Operation]) -> None:
    taken = [*core, *(each for other in others for each in other.operations)]
    entry.operations = [each for each in entry.operations if not (each.yields and clashes(each, taken))]
    check_no_clash((each for each in taken if not each.yields), entry.operations)
    for other in others:
        other.operations = [each for each in other.operations if not (each.yields and clashes(each, entry.operations))]


def settle_fields_and_terms(entry: Entry, others: Collection[Entry]) -> None:
    for one, another in combinations(_names(entry), 2):
        if not isinstance(one, CardFilter) and _overlap(one, another):
            raise PluginError(f"it has {_described(one)} twice, or a search term of that name", "Remove one")
    for other in others:
        for mine, theirs in product(_names(entry), _names(other)):
            if not _overlap(mine, theirs):
                continue
            if not (entry.yields or other.yields):
                raise PluginError(f"{_described(mine)} is already taken by the plugin {other.name}", "Rename it")
            loser, lost, winner = (entry, mine, other) if entry.yields else (other, theirs, entry)
            loser.card_arguments = [each for each in loser.card_arguments if each is not lost]
            loser.filters = [each for each in loser.filters if each is not lost]
            log.warning("The plugin %s gives up %s to the plugin %s.", loser.name, _described(lost), winner.name)


def _names(entry: Entry) -> list[CardArgument | CardFilter]:
    return [*entry.card_arguments, *entry.filters]


def _overlap(one: CardArgument | CardFilter, another: CardArgument | CardFilter) -> bool:
    """A card field is also a search term, for any value."""
    if isinstance(one, CardFilter):
        return one.term == another.term if isinstance(another, CardFilter) else _overlap(another, one)
    if isinstance(another, CardFilter):
        return isinstance(one, CardField) and one.name == another.term.partition(":")[0]
    return one.name == another.name


def _described(name: CardArgument | CardFilter) -> str:
    if isinstance(name, CardFilter):
        return f"the term {name.term}"
    return f"the card field {name.name}" if isinstance(name, CardField) else f"the argument {name.name}"
