"""Tools that a plugin makes while the server runs."""
