"""Notifications."""

from otter_platform.api import Plugin

plugin = Plugin("notifications", title="Notifications", api=1)
