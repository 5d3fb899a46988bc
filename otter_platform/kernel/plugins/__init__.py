"""The plugin host: what an author declares, and how it is loaded, checked and called."""
