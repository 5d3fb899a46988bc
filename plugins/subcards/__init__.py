"""Sub-cards: a card can be part of another, whose progress counts it."""

from otter_plugins.subcards import demo, merging, operations, showing
from otter_plugins.subcards.model import plugin

__all__ = ["demo", "merging", "operations", "plugin", "showing"]
