"""`make bench`: real servers over HTTP and MCP, beside a bare route on the same stack, and beside Backlog.md."""
