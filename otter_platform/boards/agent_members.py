"""Members that are programs. Each has a token for one board, and a sponsor: the person who answers for it."""

import re

from sqlalchemy import insert, select, update

from otter_platform.accounts.addresses import check_still_theirs
from otter_platform.boards.members import add_membership, remove_member
from otter_platform.model import limits
from otter_platform.model.errors import BadInput, Conflict, Forbidden
from otter_platform.model.ids import new_id, new_token, token_hash
from otter_platform.model.records import AGENT_DOMAIN, Member
from otter_platform.model.roles import MEMBER, OWNER
from otter_platform.model.text import fold, name_key, quoted
from otter_platform.operations.calls import call
from otter_platform.operations.context import Context
from otter_platform.operations.references.named import fitting_members
from otter_platform.storage.schema import connections, people


def add_agent_member(ctx: Context, name: str) -> Member:
    """Put a program on the board as a member. The caller, an owner in the browser, becomes its sponsor."""
    if not (ctx.caller.in_person and ctx.board.role is OWNER):
        raise Forbidden("Only an owner, signed in to the browser, can add an agent.")
    name, person_id = " ".join(name.split()), new_id("p")
    handle = "-".join(re.findall(r"[a-z0-9]+", fold(name)))[:40].rstrip("-")
    _check_name(ctx, name, handle)
    email = f"{handle or f'agent-{person_id[-4:]}'}@{person_id[2:10]}.{AGENT_DOMAIN}"
    row = {"id": person_id, "email": email, "name": name, "verified": True, "sponsor_id": ctx.person.id}
    ctx.conn.execute(insert(people), {**row, "created_at": ctx.now})
    member = add_membership(ctx, person_id, email, MEMBER, by_address=False)
    after = {"email": email, "role": member.role}
    undo = call(remove_member, email=email)
    ctx.record(member, f"added the agent {name}", type="member.added", after=after, undo=undo)
    return member


def issue_agent_token(ctx: Context, agent: Member) -> str:
    """A token that acts as the agent, on this board alone. It replaces any earlier one. For its sponsor only."""
    if not (ctx.caller.in_person and agent.sponsor_id == ctx.person.id):
        raise Forbidden(f"Only the person who answers for {agent.name} can make its token, in the browser.")
    check_still_theirs(ctx.conn, ctx.person)
    token = new_token("otter_")
    secret = {"token_hash": token_hash(token)}
    # The connection keeps its id, so that the agent keeps its claims and its waiting approvals.
    if existing := ctx.conn.scalar(select(connections.c.id).where(connections.c.person_id == agent.id)):
        ctx.conn.execute(update(connections).where(connections.c.id == existing).values(secret))
        return token
    row = {"id": new_id("k"), "person_id": agent.id, "board_id": ctx.board.id, "name": agent.name, **secret}
    rest = {"read_only": False, "unattended": False, "created_at": ctx.now, "last_activity": ctx.now}
    ctx.conn.execute(insert(connections), row | rest)
    return token


def _check_name(ctx: Context, name: str, handle: str) -> None:
    """The name must lead to the agent alone, as an assignee and as a mention, and take over nobody else's."""
    if not 0 < len(name) <= limits.NAME or "@" in name or name_key(name) in ("me", "none"):
        raise BadInput(f"name: {quoted(name)} cannot name an agent. Use a plain name, such as Builder.", field="name")
    members = ctx.members()
    if taken := fitting_members(members, name) or (handle and fitting_members(members, handle)):
        other = taken[0].name or taken[0].email
        raise Conflict(f"name: {quoted(name)} already stands for {other} on this board. Choose another.", field="name")
