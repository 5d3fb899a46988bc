"""Lists, members and labels: the things that have a name on one board."""

from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, or_, select

from otter_platform.model.errors import Ambiguous, NotFound
from otter_platform.model.records import BoardList, Label, Member
from otter_platform.model.roles import Role
from otter_platform.model.text import listed, name_key, quoted
from otter_platform.operations.references.kind import Kind
from otter_platform.operations.transaction import Transaction
from otter_platform.storage.among import among
from otter_platform.storage.schema import labels, lists, members, people

_LISTS = (
    select(*lists.c["id", "board_id", "name", "position", "done", "archived", "card_count", "kind"])
    .where(lists.c.board_id == bindparam("board"))
    .order_by(lists.c.position)
)
_LIST = _LISTS.where(or_(lists.c.id == bindparam("text"), lists.c.name_key == bindparam("key")))
_LABELS = select(*labels.c["id", "name", "color"]).where(labels.c.board_id == bindparam("board"))
_MEMBERS = (
    select(*people.c["id", "email", "name", "verified", "active", "sponsor_id"], *members.c["role", "by_address"])
    .join_from(members, people)
    .where(members.c.board_id == bindparam("board"))
    .order_by(members.c.created_at, people.c.email)
)

_MEMBERS_AT = _MEMBERS.where(among(people.c.email))


def lists_of(conn: Connection, board_id: str) -> list[BoardList]:
    """In order, the archived ones too."""
    return [BoardList(*row) for row in conn.execute(_LISTS, {"board": board_id})]


def labels_of(conn: Connection, board_id: str) -> list[Label]:
    found = (Label(*row) for row in conn.execute(_LABELS, {"board": board_id}))
    return sorted(found, key=lambda label: name_key(label.name))


def members_of(conn: Connection, board_id: str, emails: Iterable[str] | None = None) -> list[Member]:
    found = []
    query = _MEMBERS if emails is None else _MEMBERS_AT
    for row in conn.execute(query, {"board": board_id, "ids": list(emails or ())}):
        waiting = row.by_address and not row.verified
        # Whoever holds an unverified address chose that name, and may not be the person who was meant.
        name = "" if waiting else row.name
        found.append(Member(row.id, row.email, name, Role(row.role), waiting, row.verified, row.active, row.sponsor_id))
    return found


def find_list(txn: Transaction, board_id: str, value: str | int) -> BoardList:
    text = str(value)
    rows = txn.conn.execute(_LIST, {"board": board_id, "text": text, "key": name_key(text)}).all()
    if not rows:
        names = (quoted(each.name) for each in lists_of(txn.conn, board_id) if not each.archived)
        raise NotFound(f"no such list: {quoted(text)}. This board has: {listed(names) or 'none'}.")
    return BoardList(*max(rows, key=lambda row: row.id == text))


def find_label(txn: Transaction, board_id: str, value: str | int) -> Label:
    everything = labels_of(txn.conn, board_id)
    key = name_key(str(value))
    if fitting := [label for label in everything if label.id == value or name_key(label.name) == key]:
        return max(fitting, key=lambda label: label.id == value)
    names = (quoted(label.name) for label in everything)
    raise NotFound(f"no such label: {quoted(value)}. This board has: {listed(names) or 'none'}.")


def find_member(txn: Transaction, board_id: str, value: str | int) -> Member:
    everyone = members_of(txn.conn, board_id)
    fitting = fitting_members(everyone, txn.caller.person.email if name_key(str(value)) == "me" else str(value))
    if len(fitting) > 1:
        raise Ambiguous(f"More than one member fits: {listed(member.email for member in fitting)}. Give the email.")
    if not fitting:
        emails = listed(member.email for member in everyone)
        raise NotFound(f"no such member: {quoted(value)}. An owner can add them. This board has: {emails}.")
    return fitting[0]


def fitting_members(everyone: list[Member], text: str) -> list[Member]:
    """By address; failing that by name; failing that by first name, or by what comes before the @."""
    key = name_key(text)
    if "@" in key:
        # A name can be set to anything, so one that looks like an address never stands in for that address.
        return [member for member in everyone if member.email == text.strip().lower()]
    by_name = [member for member in everyone if name_key(member.name) == key]
    return by_name or [each for each in everyone if key in (each.email.partition("@")[0], _first_name(each))]


def _first_name(member: Member) -> str:
    return name_key(member.name).partition(" ")[0]


LIST = Kind("list name or id", find=find_list)
LABEL = Kind("label name", find=find_label)
MEMBER = Kind('email, name or "me"', find=find_member)
