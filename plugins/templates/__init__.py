"""Card templates: save a card, and start new ones from it."""

from otter_plugins.templates import importing, operations, showing, using
from otter_plugins.templates.model import plugin

__all__ = ["importing", "operations", "plugin", "showing", "using"]
