"""WIP limits: the most cards that a list may hold."""

from otter_plugins.wip_limits import operations, panel, rule
from otter_plugins.wip_limits.model import plugin

__all__ = ["operations", "panel", "plugin", "rule"]
