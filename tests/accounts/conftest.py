import pytest
from argon2 import PasswordHasher

from otter_platform.accounts import passwords


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    """Still argon2, at a cost that lets a test make dozens of attempts."""
    monkeypatch.setattr(passwords, "_hasher", PasswordHasher(time_cost=1, memory_cost=8, parallelism=1))
    passwords._decoy.cache_clear()
    yield
    passwords._decoy.cache_clear()
