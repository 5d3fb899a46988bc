"""Outside programs that some tests need."""

import os

import pytest


def missing(what):
    """Skip and say why, except in CI, where a skipped test would hide a hole."""
    message = f"{what} is not installed"
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(message)
    pytest.skip(message)
