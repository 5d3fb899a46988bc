"""MCP over stdio, as a relay to the HTTP door: a remote server's, or one in this process."""
