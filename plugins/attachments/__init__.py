"""Attachments."""

from otter_plugins.attachments.model import plugin

__all__ = ["plugin"]
