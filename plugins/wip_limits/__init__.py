"""WIP limits: the most cards that a list may hold."""

from otter_plugins.wip_limits import importing, operations, panel, rule
from otter_plugins.wip_limits.model import plugin

__all__ = ["importing", "operations", "panel", "plugin", "rule"]
