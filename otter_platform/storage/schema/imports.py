"""Boards on their way in."""
