"""Attachments: files and links on cards."""

from otter_plugins.attachments import demo, importing, operations, reading, searching, showing, sweeping
from otter_plugins.attachments.model import plugin

__all__ = ["demo", "importing", "operations", "plugin", "reading", "searching", "showing", "sweeping"]
