"""Exports that are JSON: a reader for each tool."""
