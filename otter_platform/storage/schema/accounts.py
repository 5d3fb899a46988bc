"""People, their signing in, and the mail that is sent to them."""

from sqlalchemy import Boolean, Column, Integer, Table, Text, true

from otter_platform.storage.columns import UtcTime
from otter_platform.storage.schema.base import belongs_to, metadata, required

people = Table(
    "people",
    metadata,
    Column("id", Text, primary_key=True),
    required("email", Text, unique=True),
    required("name", Text, default=""),
    Column("password_hash", Text),
    required("verified", Boolean, default=False),
    required("is_admin", Boolean, default=False),
    required("created_at", UtcTime),
    required("active", Boolean, server_default=true()),
    Column("sponsor_id", Text),  # for an agent, the person who answers for it
)

sign_ins = Table(
    "sign_ins",
    metadata,
    Column("token_hash", Text, primary_key=True),
    belongs_to("person_id", "people", index=True),
    required("expires_at", UtcTime),
)

sign_in_failures = Table(
    "sign_in_failures",
    metadata,
    Column("key", Text, primary_key=True),
    required("failures", Integer),
    required("last_at", UtcTime),
)

account_links = Table(
    "account_links",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("email", Text),  # none: the link that makes the first account
    required("expires_at", UtcTime),
    required("purpose", Text, server_default="password"),
    Column("shown_to", Text),  # the id of the admin who made it, and so could use it
)

# A row is kept after its text is blanked, so that it still counts against the limits on mail.
outbox = Table(
    "outbox",
    metadata,
    Column("id", Text, primary_key=True),
    required("kind", Text),
    required("recipient", Text, index=True),
    required("caused_by", Text, index=True),
    Column("member_of", Text),  # the id of a board that the recipient must still be on
    required("subject", Text),
    required("body", Text),
    required("attempts", Integer),
    Column("send_at", UtcTime, index=True),  # none: sent, or given up
    Column("failure", Text),
    required("created_at", UtcTime),
    required("expires_at", UtcTime),
)
