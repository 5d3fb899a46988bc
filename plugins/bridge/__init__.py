"""Bridge."""

from otter_platform.api import Plugin

plugin = Plugin("bridge", title="Bridge", api=1)
