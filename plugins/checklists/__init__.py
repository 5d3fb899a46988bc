"""Checklists: the steps of a card."""

from otter_platform.api import Plugin

plugin = Plugin("checklists", title="Checklists", api=1, on_by_default=True, bare_names=True)
