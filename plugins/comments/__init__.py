"""Comments."""

from otter_platform.api import Plugin

plugin = Plugin("comments", title="Comments", api=1)
