"""Calendar."""

from otter_platform.api import Plugin

plugin = Plugin("calendar", title="Calendar", api=1)
