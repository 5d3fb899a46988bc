"""Suggested checklists, similar cards and summaries. The board never depends on a model being up."""

from otter_plugins.ai_extras import models, similar
from otter_plugins.ai_extras.declaration import plugin

__all__ = ["models", "plugin", "similar"]
