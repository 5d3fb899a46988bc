"""Links: related cards, duplicates and mentions; merging cards, and copying one."""

from otter_plugins.links import copying, csv_cells, demo, importing, mentions, merging, operations, showing
from otter_plugins.links.model import plugin

__all__ = ["copying", "csv_cells", "demo", "importing", "mentions", "merging", "operations", "plugin", "showing"]
