"""The hook of `otter demo`."""

from collections.abc import Iterable, Mapping
from datetime import date

from otter_platform.host.hookspecs.markers import hookspec
from otter_platform.operations.calls import Call


@hookspec
def otter_demo(cards: Mapping[str, str], people: Mapping[str, str], today: date) -> Iterable[tuple[str, Call]]:
    """When a sample board is filled, if the plugin is on there: calls to make, each after the address of its caller.

    `cards` holds ids and `people` addresses, by short names. After an exception, or a call that is refused, the rest of
    this plugin's calls are left out and the command says so.
    """
    raise NotImplementedError
