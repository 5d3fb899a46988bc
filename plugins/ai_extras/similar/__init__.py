"""Similar cards."""
