"""Taking boards out and bringing them in."""
