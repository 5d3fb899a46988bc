"""Board in the chat."""

from otter_platform.api import Plugin

plugin = Plugin("board_app", title="Board in the chat", api=1)
