"""Scripts."""

from otter_platform.api import Plugin

plugin = Plugin("scripts", title="Scripts", api=1)
