"""Mail."""

from otter_platform.api import Plugin

plugin = Plugin("mail", title="Mail", api=1)
