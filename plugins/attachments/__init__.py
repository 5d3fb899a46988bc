"""Attachments."""

from otter_platform.api import Plugin

plugin = Plugin("attachments", title="Attachments", api=1)
