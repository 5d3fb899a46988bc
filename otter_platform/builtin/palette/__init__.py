"""The command palette, with a form for every operation."""
