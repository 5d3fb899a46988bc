"""Checklists: the steps of a card."""

from otter_plugins.checklists import importing, operations, showing
from otter_plugins.checklists.model import plugin

__all__ = ["importing", "operations", "plugin", "showing"]
