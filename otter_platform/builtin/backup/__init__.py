"""Backing up the whole server, and restoring it."""
