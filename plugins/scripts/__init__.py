"""`execute`: many calls in one round trip, from a short Python script that runs in a sandbox."""

from otter_plugins.scripts import operations  # noqa: F401 (declares them)
from otter_plugins.scripts.declaration import plugin

__all__ = ["plugin"]
