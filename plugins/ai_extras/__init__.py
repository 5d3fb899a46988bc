"""Suggested checklists, similar cards and summaries. The board never depends on a model being up."""

from otter_plugins.ai_extras import models, panels, prompts, similar, suggest, summary
from otter_plugins.ai_extras.declaration import plugin

__all__ = ["models", "panels", "plugin", "prompts", "similar", "suggest", "summary"]
