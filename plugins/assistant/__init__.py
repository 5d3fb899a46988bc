"""Assistant: a chat inside the board, with the operator's model, for people who have no MCP client."""

from otter_plugins.assistant import conversations, forgetting, operations, panel
from otter_plugins.assistant.model import plugin

__all__ = ["conversations", "forgetting", "operations", "panel", "plugin"]
