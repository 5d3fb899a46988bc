"""What lets an assistant or a script act for a person."""

from sqlalchemy import Boolean, Column, Float, Table, Text

from otter_platform.storage.columns import UtcTime
from otter_platform.storage.schema.base import Json, belongs_to, metadata, required

connections = Table(
    "connections",
    metadata,
    Column("id", Text, primary_key=True),
    required("token_hash", Text, unique=True),
    belongs_to("person_id", "people", index=True),
    belongs_to("board_id", "boards", nullable=True),
    required("name", Text),
    required("read_only", Boolean),
    required("unattended", Boolean),
    Column("idle_minutes", Float),
    required("created_at", UtcTime),
    required("last_activity", UtcTime),
)

oauth_clients = Table(
    "oauth_clients",
    metadata,
    Column("id", Text, primary_key=True),  # ours, or the address of the client's metadata document
    required("name", Text),
    required("redirect_uris", Json),
    Column("secret_hash", Text),
    Column("registered_from", Text, index=True),  # a hash of the network address, until someone consents
    required("created_at", UtcTime),  # for a document, when it was fetched
    required("expires_at", UtcTime),
)

# The OAuth side of a connection. It has the connection's id, and goes when that is closed.
oauth_grants = Table(
    "oauth_grants",
    metadata,
    belongs_to("id", "connections", primary_key=True),
    belongs_to("client_id", "oauth_clients", index=True),
    required("resource", Text),
    required("redirect_uri", Text),
    required("code_challenge", Text),
    required("code_hash", Text, unique=True),
    Column("family_hash", Text, unique=True),  # of the part that all its refresh tokens share
    required("unspent_hash", Text),  # of the code, and then of the latest refresh token
    Column("refreshes", Json),  # the salt and the time of each refresh in the grace period, oldest first
    required("expires_at", UtcTime),
)

oauth_access_tokens = Table(
    "oauth_access_tokens",
    metadata,
    Column("token_hash", Text, primary_key=True),
    belongs_to("grant_id", "oauth_grants", index=True),
    required("expires_at", UtcTime),
)
