"""Seeing what was done in runs, and taking it back."""
