"""Blockers: cards that must be done before others can be."""

from otter_plugins.blockers import demo, importing, operations, rules, showing
from otter_plugins.blockers.model import plugin

__all__ = ["demo", "importing", "operations", "plugin", "rules", "showing"]
