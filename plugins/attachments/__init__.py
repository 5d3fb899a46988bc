"""Attachments: files and links on cards."""

from otter_plugins.attachments import importing, operations, reading, showing, sweeping
from otter_plugins.attachments.model import plugin

__all__ = ["importing", "operations", "plugin", "reading", "showing", "sweeping"]
