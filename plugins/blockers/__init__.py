"""Blockers: what must be done or happen before a card can be."""

from otter_plugins.blockers import csv_cells, demo, following, importing, merging, operations, reading, rules, showing
from otter_plugins.blockers.model import plugin

__all__ = [
    "csv_cells",
    "demo",
    "following",
    "importing",
    "merging",
    "operations",
    "plugin",
    "reading",
    "rules",
    "showing",
]
