"""Checklists: the steps of a card."""

from otter_plugins.checklists import demo, importing, operations, other_cards, searching, showing
from otter_plugins.checklists.model import plugin

__all__ = ["demo", "importing", "operations", "other_cards", "plugin", "searching", "showing"]
