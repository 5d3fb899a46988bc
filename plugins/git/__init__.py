"""Git links: branches, commits and pull requests that name a card are shown on it, and move it along."""

from otter_plugins.git import hooks, importing, link_operations, receiving, showing
from otter_plugins.git.model import plugin

__all__ = ["hooks", "importing", "link_operations", "plugin", "receiving", "showing"]
