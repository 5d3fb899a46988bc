"""Calls that wait for a person's answer, in the browser or in their MCP client."""
