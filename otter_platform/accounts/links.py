"""One-time links that prove an address, because only its owner is given them."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import Connection, insert

from otter_platform.accounts.mail import queue_mail
from otter_platform.host.platform import Platform
from otter_platform.model import clock
from otter_platform.model.ids import new_token, token_hash
from otter_platform.model.mail import Mail
from otter_platform.storage.schema import account_links


@dataclass(frozen=True)
class Purpose:
    name: str
    page: str
    lifetime: timedelta


SET_PASSWORD = Purpose("password", "/welcome", timedelta(days=1))
FORGOT_PASSWORD = Purpose("forgot", "/welcome", timedelta(hours=1))
NEW_ACCOUNT = Purpose("new", "/welcome", timedelta(days=7))  # ends once the address is verified
VERIFY = Purpose("verify", "/verify", timedelta(days=1))  # works only for whoever is signed in to the account


def make_link(
    conn: Connection, email: str | None, purpose: Purpose, token: str | None = None, *, shown_to: str | None = None
) -> str:
    """Store a new one-time link, and return its path."""
    token = token or new_token()
    row = {"token_hash": token_hash(token), "email": email, "purpose": purpose.name, "shown_to": shown_to}
    conn.execute(insert(account_links), {**row, "expires_at": clock.now() + purpose.lifetime})
    return f"{purpose.page}/{token}"


def mail_link(
    platform: Platform, conn: Connection, purpose: Purpose, write: Callable[[str], Mail], kind: str, cause: str
) -> bool:
    """`write` puts the link's address in a mail. If that cannot be queued, no link is made."""
    token = new_token()
    mail = write(f"{platform.settings.base_url}{purpose.page}/{token}")
    if queued := queue_mail(platform, conn, mail, kind, cause):
        make_link(conn, mail.to, purpose, token)
    return queued
