"""Ids, which are public, and tokens, which are secret."""

import hashlib
import secrets
from base64 import b32encode


def new_id(prefix: str) -> str:
    """Short, because assistants pay for every byte of a listing; lettered, so that it is never a card's number."""
    return f"{prefix}_{b32encode(secrets.token_bytes(10))[:13].decode().lower()}"


def new_token(prefix: str = "") -> str:
    return prefix + secrets.token_urlsafe(32)


def token_hash(token: str) -> str:
    """A token is 256 random bits, so a fast hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
