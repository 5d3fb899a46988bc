"""The plugin. It stores nothing: a bar is a card's start date and due date."""

from otter_platform.api import Plugin

plugin = Plugin(
    "timeline",
    title="Timeline",
    description="See cards as bars from start to due, with what each waits for. Drag a bar to change its dates.",
    api=1,
    requires=["fields"],
    presets=["software"],
    bare_names=True,
)
