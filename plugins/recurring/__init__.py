"""Repeating cards: finishing one makes the next."""

from otter_plugins.recurring import csv_cells, importing, next_card, operations, showing
from otter_plugins.recurring.model import plugin

__all__ = ["csv_cells", "importing", "next_card", "operations", "plugin", "showing"]
