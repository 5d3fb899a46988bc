"""Checklists: the steps of a card."""

from otter_plugins.checklists import operations, showing
from otter_plugins.checklists.model import plugin

__all__ = ["operations", "plugin", "showing"]
