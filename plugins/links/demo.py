"""Links for the sample board. The duplicate is left for the newcomer to merge."""

from collections.abc import Iterator, Mapping

from otter_platform.api import Call, call
from otter_plugins.links.model import plugin


@plugin.hook
def otter_demo(cards: Mapping[str, str], people: Mapping[str, str]) -> Iterator[tuple[str, Call]]:
    yield people["engineer"], call("link_cards", card=cards["plus"], to=cards["signup"], kind="duplicate_of")
    yield people["engineer"], call("link_cards", card=cards["slow"], to=cards["images"])
