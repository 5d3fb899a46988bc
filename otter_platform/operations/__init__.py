"""Declaring an operation, resolving its arguments, and running it through the one dispatcher."""
