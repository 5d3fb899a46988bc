"""Claims."""

from otter_platform.api import Plugin

plugin = Plugin("claims", title="Claims", api=1)
