"""Comments for the sample board."""

from collections.abc import Iterator, Mapping

from otter_platform.api import Call, call
from otter_plugins.comments.model import plugin


@plugin.hook
def otter_demo(cards: Mapping[str, str], people: Mapping[str, str]) -> Iterator[tuple[str, Call]]:
    for card, who, text in (
        ("pricing", "writer", "Could **Team** stand out a little more? It is the plan that most people want."),
        ("pricing", "designer", "Good idea. It now has a coloured border, and comes first on a phone."),
        ("signup", "engineer", "Found it: our pattern leaves out `+`. The fix is on staging."),
        ("privacy", "writer", f"@{people['you']} this is ready for you. Only the part about cookies has changed."),
    ):
        yield people[who], call("add_comment", card=cards[card], text=text)
