"""The nearest of a label's colours to another tool's."""

import colorsys
import re

_HUES = {15: "red", 42: "orange", 68: "yellow", 160: "green", 195: "teal", 245: "blue", 290: "purple", 345: "pink"}
NAMED = {name: name for name in ("red", "orange", "yellow", "green", "blue", "purple", "pink")}
NAMED |= {"sky": "teal", "lime": "green", "black": "gray"}


def nearest(code: str) -> str | None:
    if not re.fullmatch("#?[0-9a-fA-F]{6}", code):
        return None
    hue, saturation, _ = colorsys.rgb_to_hsv(*(each / 255 for each in bytes.fromhex(code[-6:])))
    return "gray" if saturation < 0.12 else next((name for end, name in _HUES.items() if hue * 360 < end), "red")


def label_of(name: str, color: str) -> tuple[str, str]:
    """Its name and our colour for it. A label with no name is known by its colour."""
    hue, _, shade = color.lower().partition("_")
    return name or (f"{shade} {hue}".strip() if hue in NAMED else "unnamed"), NAMED.get(hue, "gray")
