"""Attachments: files and links on cards."""

from otter_plugins.attachments import (
    demo,
    importing,
    merging,
    operations,
    reading,
    searching,
    showing,
    sweeping,
    thumbnails,
)
from otter_plugins.attachments.model import plugin

__all__ = [
    "demo",
    "importing",
    "merging",
    "operations",
    "plugin",
    "reading",
    "searching",
    "showing",
    "sweeping",
    "thumbnails",
]
