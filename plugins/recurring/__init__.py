"""Repeating cards: finishing one makes the next."""

from otter_plugins.recurring import importing, next_card, operations, showing
from otter_plugins.recurring.model import plugin

__all__ = ["importing", "next_card", "operations", "plugin", "showing"]
