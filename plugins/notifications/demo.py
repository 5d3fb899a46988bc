"""A watched card for the sample board."""

from collections.abc import Iterator, Mapping

from otter_platform.api import Call, call
from otter_plugins.notifications.model import plugin


@plugin.hook(tryfirst=True)  # before the changes that the watcher is to hear of
def otter_demo(cards: Mapping[str, str], people: Mapping[str, str]) -> Iterator[tuple[str, Call]]:
    yield people["you"], call("watch_card", card=cards["signup"])
