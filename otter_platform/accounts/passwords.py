"""Hashing and checking passwords. Both are slow on purpose, so neither runs inside a transaction."""

import threading
import unicodedata
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from otter_platform.model.errors import BadInput, Forbidden
from otter_platform.settings import Settings

SHORTEST, LONGEST = 8, 1_000
_hasher = PasswordHasher()
_at_once = threading.BoundedSemaphore(2)  # each takes 64 MB


def check_passwords_are_on(settings: Settings) -> None:
    if not settings.passwords:
        raise Forbidden("Passwords are turned off on this server. Sign in with your organisation's account.")


def hash_password(password: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST:
        raise BadInput(f"password: use between {SHORTEST} and {LONGEST:,} characters.", field="password")
    with _at_once:
        return _hasher.hash(_encoded(password))


def is_right(password: str, stored: str | None) -> bool:
    """Check a password. It takes as long when there is no account, so that timing does not reveal who has one."""
    hashed = stored or _decoy()
    try:
        with _at_once:
            return _hasher.verify(hashed, _encoded(password[: LONGEST + 1])) and stored is not None
    except VerificationError:
        return False


def _encoded(password: str) -> bytes:
    # Keyboards differ in how they compose the same letter.
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


@cache
def _decoy() -> str:
    return hash_password("there is no such account")
