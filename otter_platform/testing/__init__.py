"""For testing plugins against the real server. Load the fixtures with

pytest_plugins = ["otter_platform.testing.fixtures"]
"""

from otter_platform.testing.checks import conformance
from otter_platform.testing.clients import CallError, Client, McpClient
from otter_platform.testing.server import Server

__all__ = ["CallError", "Client", "McpClient", "Server", "conformance"]
