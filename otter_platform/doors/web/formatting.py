"""The filters that templates have, the plugins' too."""

import re
import zlib
from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime
from typing import Any

from markupsafe import Markup

from otter_platform.doors.web.markdown import markdown
from otter_platform.model import clock
from otter_platform.model.records import is_agent_address

_ADDRESS = re.compile(r"(?<![^\s(\"])[^\s@(\",]+@[\w.-]*\w")
_HUES = ("teal", "orange", "purple", "blue", "pink", "green", "yellow", "red")


def day(value: date | str, today: date | None = None) -> str:
    """Format a calendar day, with no time zone conversion.

    Given `today`, it leaves out the current year, and says Yesterday, Today or Tomorrow where they apply.
    """
    when = date.fromisoformat(value) if isinstance(value, str) else value
    if today and (near := {-1: "Yesterday", 0: "Today", 1: "Tomorrow"}.get((when - today).days)):
        return near
    return f"{when.day} {when:%b}" + ("" if today and when.year == today.year else f" {when.year}")


def ago(value: datetime | str) -> Markup:
    moment = (datetime.fromisoformat(value) if isinstance(value, str) else value).astimezone(UTC)
    minutes = int((clock.now() - moment).total_seconds() / 60)
    if not 0 <= minutes < 7 * 24 * 60:
        text = day(moment.date())
    elif minutes >= 24 * 60:
        text = f"{counted(minutes // (24 * 60), 'day')} ago"
    elif minutes >= 60:
        text = f"{counted(minutes // 60, 'hour')} ago"
    else:
        text = f"{minutes} min ago" if minutes else "just now"
    return Markup('<time datetime="{0:%Y-%m-%dT%H:%M:%SZ}" title="{0:%Y-%m-%d %H:%M} UTC">{1}</time>').format(
        moment, text
    )


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def initials(name: str) -> str:
    words = name.partition("@")[0].replace(".", " ").split() or ["?"]
    return "".join(word[0] for word in words[:2]).upper()


def hue(text: str) -> str:
    """The same colour for the same person or board, on every page. An agent's avatar also has a shape of its own."""
    return _HUES[zlib.crc32(text.encode()) % len(_HUES)] + " agent" * is_agent_address(text)


def with_names(sentence: str, names: Mapping[str, str]) -> str:
    """History and refusals name people by their addresses, as programs need. A page uses their names."""
    return _ADDRESS.sub(lambda address: names.get(address[0]) or address[0], sentence)


FILTERS: dict[str, Callable[..., Any]] = {
    each.__name__: each for each in (markdown, day, ago, counted, initials, hue, with_names)
}
