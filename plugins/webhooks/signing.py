"""Secrets and signatures, as the Standard Webhooks specification has them."""

import hmac
import secrets
import time
from base64 import b64decode, b64encode

_PREFIX = "whsec_"


def new_secret() -> str:
    return _PREFIX + b64encode(secrets.token_bytes(32)).decode()


def message_id(webhook_id: str, seq: int) -> str:
    """The same at every attempt, so that a receiver can drop a repeat. It may hold no dot."""
    return f"msg_{webhook_id.removeprefix('r_')}_{seq}"


def signed_headers(secret: str, message: str, body: bytes) -> dict[str, str]:
    timestamp = str(int(time.time()))
    key = b64decode(secret.removeprefix(_PREFIX))
    signature = b64encode(hmac.digest(key, f"{message}.{timestamp}.".encode() + body, "sha256")).decode()
    return {"webhook-id": message, "webhook-timestamp": timestamp, "webhook-signature": f"v1,{signature}"}
