"""Notifications: an inbox of what concerns you, and mail of what you have not seen."""

from otter_plugins.notifications import (
    causes,
    demo,
    for_watchers,
    from_plugins,
    mailing,
    operations,
    periodic,
    showing,
    unblocking,
    watching,
)
from otter_plugins.notifications.model import plugin

__all__ = [
    "causes",
    "demo",
    "for_watchers",
    "from_plugins",
    "mailing",
    "operations",
    "periodic",
    "plugin",
    "showing",
    "unblocking",
    "watching",
]
