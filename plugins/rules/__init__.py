"""Rules: when an event happens or a time comes, run operations on the cards that fit a search."""

from otter_plugins.rules import background, importing, operations, pages, preview, upkeep
from otter_plugins.rules.model import plugin

__all__ = ["background", "importing", "operations", "pages", "plugin", "preview", "upkeep"]
