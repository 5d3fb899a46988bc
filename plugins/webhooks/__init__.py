"""Webhooks: a board's changes, signed and posted to other services."""

from otter_plugins.webhooks import delivery, operations, panel
from otter_plugins.webhooks.model import plugin

__all__ = ["delivery", "operations", "panel", "plugin"]
