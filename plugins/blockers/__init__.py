"""Blockers: cards that must be done before others can be."""

from otter_plugins.blockers import demo, operations, rules, showing
from otter_plugins.blockers.model import plugin

__all__ = ["demo", "operations", "plugin", "rules", "showing"]
