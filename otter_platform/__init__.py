"""Otter Boards. Plugins import `otter_platform.api`; everything else here is free to change."""
