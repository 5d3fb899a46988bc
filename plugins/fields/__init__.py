"""Priority, estimate and start date, and the fields that a board defines for itself."""

from otter_plugins.fields import demo, importing, operations, showing
from otter_plugins.fields.model import plugin

__all__ = ["demo", "importing", "operations", "plugin", "showing"]
