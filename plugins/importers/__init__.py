"""Importers."""

from otter_platform.api import Plugin

plugin = Plugin("importers", title="Importers", api=1)
