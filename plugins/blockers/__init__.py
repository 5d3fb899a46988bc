"""Blockers: cards that must be done before others can be."""

from otter_plugins.blockers import operations, rules, showing
from otter_plugins.blockers.model import plugin

__all__ = ["operations", "plugin", "rules", "showing"]
