"""Claims: several assistants work through one board, and no card goes to two."""

from otter_plugins.claims import keeping, operations, showing
from otter_plugins.claims.model import plugin

__all__ = ["keeping", "operations", "plugin", "showing"]
