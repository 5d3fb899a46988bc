"""The life of an OAuth grant: its code, its rotating tokens and its end. Only hashes are stored.

A grant has one unused secret at a time: first the code, then each refresh token in turn. Presenting a used secret ends
the grant. The exception is a refresh token that was used within the grace period: it is answered with the latest
refresh token, because real clients send several refreshes at once.
"""

import hmac
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import reduce
from typing import Any

from authlib.oauth2.rfc6749 import InvalidGrantError
from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from otter_platform.accounts.idle_time import has_lapsed
from otter_platform.accounts.oauth import ACCESS_PREFIX, REFRESH_PREFIX, resource_of, scope_of
from otter_platform.accounts.oauth.clients import Client
from otter_platform.background.periodic import periodic
from otter_platform.host.platform import Platform
from otter_platform.model import clock
from otter_platform.model.errors import BadInput
from otter_platform.model.ids import new_token, token_hash
from otter_platform.model.records import Caller
from otter_platform.storage.database import Database
from otter_platform.storage.schema.access import connections
from otter_platform.storage.schema.access import oauth_access_tokens as access_tokens
from otter_platform.storage.schema.access import oauth_clients as clients
from otter_platform.storage.schema.access import oauth_grants as grants

CODE_LIFETIME, ACCESS_LIFETIME, REFRESH_LIFETIME = timedelta(minutes=5), timedelta(hours=1), timedelta(days=90)
# Clients keep their registration, and some cannot recover when it is gone.
CLIENT_KEPT = timedelta(days=365)
MOST_REFRESHES_KEPT = 50


@dataclass(frozen=True)
class Consent:
    caller: Caller
    choices: dict[str, Any]  # the arguments of create_connection


@dataclass(frozen=True)
class Grant:
    """Authlib's view of a code, and of a token."""

    id: str
    client_id: str
    redirect_uri: str
    code_challenge: str
    read_only: bool
    secret: str  # the code or token by which the grant was looked up, which may already be used
    code_challenge_method = "S256"

    def get_redirect_uri(self) -> str:
        return self.redirect_uri

    def get_scope(self) -> str:
        return scope_of(read_only=self.read_only)

    def check_client(self, client: Client) -> bool:
        return client.id == self.client_id


def begin(platform: Platform, consent: Consent, client: Client, code: str, redirect_uri: str, challenge: str) -> None:
    """Store a new grant and its code.

    The connection is created now, so that anything that closes a person's connections also cancels their codes.
    """
    now = clock.now()
    with platform.dispatcher.transaction(consent.caller, writes=True) as ctx:
        # The token that create_connection returns is discarded, because the client gets OAuth tokens instead.
        connection_id = ctx.call("create_connection", **consent.choices)["id"]
        kept = update(clients).values(registered_from=None, expires_at=now + CLIENT_KEPT)
        if not ctx.conn.execute(kept.where(clients.c.id == client.id)).rowcount:
            raise BadInput("This client's registration has just expired. Connect again from the assistant.")
        asked = {"client_id": client.id, "redirect_uri": redirect_uri, "code_challenge": challenge}
        secrets = {"code_hash": token_hash(code), "unspent_hash": token_hash(code), "expires_at": now + CODE_LIFETIME}
        ctx.conn.execute(
            insert(grants), {"id": connection_id, "resource": resource_of(platform.settings), **asked, **secrets}
        )


def by_code(platform: Platform, code: str) -> Grant | None:
    return _find(platform, code, grants.c.code_hash == token_hash(code))


def by_refresh_token(platform: Platform, token: str) -> Grant | None:
    return _find(platform, token, grants.c.family_hash == token_hash(_family_of(token)))


def by_access_token(platform: Platform, token: str) -> Grant | None:
    its_grant = select(access_tokens.c.grant_id).where(access_tokens.c.token_hash == token_hash(token))
    return _find(platform, token, grants.c.id.in_(its_grant))


def exchange(platform: Platform, grant: Grant) -> dict[str, Any]:
    """Spend the secret that the grant was found by, for new tokens."""
    now, access = clock.now(), new_token(ACCESS_PREFIX)
    is_refresh = grant.secret.startswith(REFRESH_PREFIX)
    grace = timedelta(seconds=platform.settings.refresh_grace_seconds if is_refresh else 0)
    with platform.database.write() as conn:
        # Locked, so that of any number of requests at once only the first spends the secret.
        stored = conn.execute(select(grants).where(grants.c.id == grant.id).with_for_update()).first()
        recent = [each for each in (stored and stored.refreshes) or () if datetime.fromisoformat(each[1]) > now - grace]
        if stored and stored.unspent_hash == token_hash(grant.secret):
            refresh: str | None = _spend(conn, grant, now, recent)
        else:
            refresh = _latest_after(grant.secret, recent, stored.unspent_hash) if stored and grace else None
        if refresh:
            row = {"token_hash": token_hash(access), "grant_id": grant.id, "expires_at": now + ACCESS_LIFETIME}
            conn.execute(insert(access_tokens), row)
    if refresh is None:
        end(platform.database, grant)
        raise InvalidGrantError("This was used before, so it may be stolen. The connection is closed; connect again.")
    return {
        "token_type": "Bearer",
        "access_token": access,
        "expires_in": int(ACCESS_LIFETIME.total_seconds()),
        "refresh_token": refresh,
        "scope": grant.get_scope(),
    }


def end(database: Database, grant: Grant) -> None:
    with database.write() as conn:
        conn.execute(delete(connections).where(connections.c.id == grant.id))


@periodic(seconds=600)
def sweep_oauth(platform: Platform) -> None:
    now = clock.now()
    for expired in (
        delete(access_tokens).where(access_tokens.c.expires_at < now),
        delete(connections).where(connections.c.id.in_(select(grants.c.id).where(grants.c.expires_at < now))),
        delete(clients).where(clients.c.expires_at < now, clients.c.id.not_in(select(grants.c.client_id))),
    ):
        with platform.database.write() as conn:
            conn.execute(expired)


def _spend(conn: Connection, grant: Grant, now: datetime, recent: list[list[str]]) -> str:
    """Gives the next refresh token."""
    salt = new_token()
    refresh = _successor(grant.secret if grant.secret.startswith(REFRESH_PREFIX) else new_token(REFRESH_PREFIX), salt)
    hashes = {"unspent_hash": token_hash(refresh), "family_hash": token_hash(_family_of(refresh))}
    refreshes = [*recent, [salt, now.isoformat()]][-MOST_REFRESHES_KEPT:]
    this = update(grants).where(grants.c.id == grant.id)
    conn.execute(this.values(**hashes, refreshes=refreshes, expires_at=now + REFRESH_LIFETIME))
    return refresh


def _latest_after(spent: str, recent: list[list[str]], unspent_hash: str) -> str | None:
    """The latest refresh token, if `spent` was used by one of the recent refreshes, or else None.

    It is found by deriving each next token from `spent` with the salts of those refreshes.
    """
    for start in range(len(recent)):
        latest = reduce(_successor, (salt for salt, _at in recent[start:]), spent)
        if token_hash(latest) == unspent_hash:
            return latest
    return None


def _successor(refresh_token: str, salt: str) -> str:
    """Derive the next refresh token from this one, so that it can be returned a second time without being stored."""
    return f"{_family_of(refresh_token)}.{hmac.digest(salt.encode(), refresh_token.encode(), 'sha256').hex()}"


def _family_of(refresh_token: str) -> str:
    """The prefix that all of a grant's refresh tokens share. It identifies old, used tokens without storing them."""
    return refresh_token.partition(".")[0]


def _find(platform: Platform, secret: str, condition: ColumnElement[bool]) -> Grant | None:
    now = clock.now()
    live = select(grants, *connections.c["read_only", "idle_minutes", "last_activity"]).join_from(grants, connections)
    live = live.where(grants.c.expires_at > now, grants.c.resource == resource_of(platform.settings))
    with platform.database.read() as conn:
        row = conn.execute(live.where(condition)).first()
    if row is None or has_lapsed(row, now):
        return None
    return Grant(row.id, row.client_id, row.redirect_uri, row.code_challenge, row.read_only, secret)
