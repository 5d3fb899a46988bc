"""Attachments: files and links on cards."""

from otter_plugins.attachments import operations, reading, showing, sweeping
from otter_plugins.attachments.model import plugin

__all__ = ["operations", "plugin", "reading", "showing", "sweeping"]
