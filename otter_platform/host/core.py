"""The core declares its operations with the same decorator that plugins use."""

from otter_platform.host.plugin import Plugin

core = Plugin("core", title="Otter Boards", api=1, bare_names=True)
