"""Blockers for the sample board."""

from collections.abc import Iterator, Mapping

from otter_platform.api import Call, call
from otter_plugins.blockers.model import plugin


@plugin.hook
def otter_demo(cards: Mapping[str, str], people: Mapping[str, str]) -> Iterator[tuple[str, Call]]:
    yield people["writer"], call("add_blocker", card=cards["announcement"], blocked_by=cards["pricing"])
    for blocker in ("signup", "privacy", "redirects"):
        yield people["engineer"], call("add_blocker", card=cards["launch"], blocked_by=cards[blocker])
    yield people["engineer"], call("add_blocker", card=cards["redirects"], blocked_by=cards["pricing"])
    # The review is due first, which the timeline warns of.
    yield people["designer"], call("add_blocker", card=cards["navigation"], blocked_by=cards["quotes"])
    yield people["writer"], call("add_blocker_reason", card=cards["translate"], reason="waiting for the agency's quote")
