"""Priority, estimate and start date, and the fields that a board defines for itself."""

from otter_plugins.fields import importing, operations, showing
from otter_plugins.fields.model import plugin

__all__ = ["importing", "operations", "plugin", "showing"]
