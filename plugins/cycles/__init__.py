"""Cycles: dated, repeating sprints, with capacity and carry-over."""

from otter_plugins.cycles import capacity, closing, demo, field, importing, operations, removing, view
from otter_plugins.cycles.model import plugin

__all__ = ["capacity", "closing", "demo", "field", "importing", "operations", "plugin", "removing", "view"]
