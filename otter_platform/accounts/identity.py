"""Who is calling. Credentials that are present and bad are an error: nothing falls back to a weaker kind."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta

from sqlalchemy import bindparam, select, update

from otter_platform.accounts.addresses import proven_person
from otter_platform.accounts.idle_time import has_lapsed
from otter_platform.accounts.oauth import ACCESS_PREFIX, resource_of
from otter_platform.host.platform import Platform
from otter_platform.model import clock
from otter_platform.model.errors import NotSignedIn
from otter_platform.model.ids import token_hash
from otter_platform.model.records import Caller, Connection, Person
from otter_platform.settings import EMAIL
from otter_platform.storage.database import DatabaseUnavailableError
from otter_platform.storage.people import PERSON_COLUMNS, active_person
from otter_platform.storage.schema import connections, people, sign_ins
from otter_platform.storage.schema.access import oauth_access_tokens, oauth_grants

# The time of last use is stored at most this often. Storing every use would turn each read into a write.
ACTIVITY_STEP = timedelta(seconds=1)
ACTIVITY_PATIENCE = 0.25  # seconds

_CONNECTIONS = (
    select(*PERSON_COLUMNS, connections.c.id.label("connection_id"), connections.c.name.label("connection_name"))
    .add_columns(*connections.c["board_id", "read_only", "unattended", "idle_minutes", "created_at", "last_activity"])
    .join_from(connections, people)
    .where(people.c.active)
)
_BY_TOKEN = _CONNECTIONS.where(connections.c.token_hash == bindparam("hash"))
_BY_ACCESS_TOKEN = (
    _CONNECTIONS.add_columns(oauth_grants.c.resource)
    .join_from(connections, oauth_grants)
    .join_from(oauth_grants, oauth_access_tokens)
    .where(oauth_access_tokens.c.token_hash == bindparam("hash"), oauth_access_tokens.c.expires_at > bindparam("now"))
)
_BY_COOKIE = (
    select(*PERSON_COLUMNS)
    .join_from(sign_ins, people)
    .where(sign_ins.c.token_hash == bindparam("hash"), sign_ins.c.expires_at > bindparam("now"), people.c.active)
)


@dataclass(frozen=True)
class Credentials:
    authorization: str | None = None
    proxy_claim: str | None = None  # only ever from a trusted proxy
    cookie: str | None = None
    is_local: bool = False  # from this machine, to this machine, and not forwarded

    @property
    def bearer_token(self) -> str | None:
        scheme, _, token = (self.authorization or "").strip().partition(" ")
        return token.strip() if scheme.lower() == "bearer" else None


def identify(platform: Platform, credentials: Credentials, *, as_assistant: bool = False) -> Caller:
    if credentials.bearer_token is not None:
        return _by_token(platform, credentials.bearer_token, at_mcp=as_assistant)
    # An Authorization scheme other than Bearer signs nobody in. It is not an error, because a proxy may pass on Basic
    # credentials that it has checked itself.
    sent_nothing = credentials.authorization is None and not credentials.cookie
    if credentials.proxy_claim is not None:
        person = _vouched_for(platform, _claimed_email(credentials.proxy_claim))
    elif credentials.cookie and not as_assistant:
        person = _by_cookie(platform, credentials.cookie)
    elif platform.settings.dev_user and credentials.is_local and sent_nothing:
        person = replace(_vouched_for(platform, platform.settings.dev_user), is_admin=True)
    else:
        raise NotSignedIn("Sign in, or send a connection's token as `Authorization: Bearer <token>`.")
    return Caller(person, is_assistant=as_assistant)


def _by_token(platform: Platform, token: str, *, at_mcp: bool) -> Caller:
    now, by_oauth = clock.now(), token.startswith(ACCESS_PREFIX)
    statement = _BY_ACCESS_TOKEN if by_oauth else _BY_TOKEN
    row = platform.database.read_row(statement, {"hash": token_hash(token), "now": now})
    if row is None or has_lapsed(row, now):
        raise NotSignedIn("This token is unknown, closed or expired. Make a new connection in the browser.")
    if by_oauth and not (at_mcp and row.resource == resource_of(platform.settings)):
        raise NotSignedIn(f"This token is for another resource: it works only at {row.resource}.")
    if now - row.last_activity >= ACTIVITY_STEP or row.last_activity == row.created_at:
        # Neither a full disk nor another's long write may stop a read. The next call stores the time instead.
        with suppress(DatabaseUnavailableError), platform.database.write(patience=ACTIVITY_PATIENCE) as conn:
            conn.execute(update(connections).where(connections.c.id == row.connection_id).values(last_activity=now))
    connection = Connection(row.connection_id, row.connection_name, row.board_id, row.read_only)
    return Caller(Person(*row[: len(PERSON_COLUMNS)]), connection, is_assistant=not row.unattended)


def _by_cookie(platform: Platform, token: str) -> Person:
    row = platform.database.read_row(_BY_COOKIE, {"hash": token_hash(token), "now": clock.now()})
    if row is None:
        raise NotSignedIn("You have been signed out. Sign in again.")
    return Person(*row)


def _vouched_for(platform: Platform, email: str) -> Person:
    with platform.database.read() as conn:
        person = active_person(conn, email)
    if person and person.verified:
        return person
    with platform.database.write() as conn:
        return proven_person(platform.database, conn, email)


def _claimed_email(claim: str) -> str:
    email: object = claim
    if claim.lstrip().startswith("{"):
        try:
            email = json.loads(claim).get("email")
        except (ValueError, RecursionError):
            email = None
    if not isinstance(email, str) or len(email) > 254 or not email.isprintable() or not EMAIL.fullmatch(email.strip()):
        raise NotSignedIn("The proxy's header must hold an email address, or JSON with an `email`.")
    return email.strip().lower()
