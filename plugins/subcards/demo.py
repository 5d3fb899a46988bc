"""Sub-cards for the sample board."""

from collections.abc import Iterator, Mapping

from otter_platform.api import Call, call
from otter_plugins.subcards.model import plugin


@plugin.hook
def otter_demo(cards: Mapping[str, str], people: Mapping[str, str]) -> Iterator[tuple[str, Call]]:
    for child in ("sitemap", "pricing", "quotes", "chat"):
        yield people["designer"], call("edit_card", card=cards[child], parent=cards["pages"])
