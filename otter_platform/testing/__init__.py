"""For testing plugins against the real server."""

from otter_platform.testing.clients import CallError, Client, McpClient
from otter_platform.testing.server import Server

__all__ = ["CallError", "Client", "McpClient", "Server"]
