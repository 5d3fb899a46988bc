"""The core's commands. Each module lists its own in `otter_commands()`, as built-in features and plugins do."""
