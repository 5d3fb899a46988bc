"""Features that are always on and need more than the public API. The core knows them only by their hooks."""
