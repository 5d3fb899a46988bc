"""The ways in. Each only translates to and from operations."""
