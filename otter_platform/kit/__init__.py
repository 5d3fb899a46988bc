"""The plugin author's commands: starting a package, and writing its next migration."""
