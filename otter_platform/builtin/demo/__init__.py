"""A sample board for a newcomer to look round."""
