"""An attachment for the sample board."""

from collections.abc import Iterator, Mapping

from otter_platform.api import Call, File, call
from otter_plugins.attachments.model import plugin

_PRICES = "Plan,People,Price a month\nFree,1,0\nTeam,20,40\nCompany,Any number,150\n"


@plugin.hook
def otter_demo(cards: Mapping[str, str], people: Mapping[str, str]) -> Iterator[tuple[str, Call]]:
    prices = File.of("prices.csv", _PRICES, "text/csv")
    yield people["designer"], call("attach_file", card=cards["pricing"], file=prices)
