"""Loading plugins and built-in features, and calling their hooks."""
