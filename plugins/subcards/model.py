"""The plugin, its card field, and the query that pairs parents with their children."""

from sqlalchemy import FromClause, case, false, select, true

from otter_platform.api import Card, Plugin, card_rows, field_rows

MOST_LEVELS = 10  # as many as the core allows

plugin = Plugin(
    "subcards",
    title="Sub-cards",
    description="Split a card into cards of its own, and see how far along they are.",
    api=1,
    on_by_default=True,
    bare_names=True,
)

# The core refuses a loop, and a chain of more levels than it allows.
plugin.card_field("parent", Card, title="Parent", description="the card it is a sub-card of", icon="parent")


def children() -> FromClause:
    """Cards that have a parent, with `parent_id`.

    One `counts` towards progress unless it is cancelled, or was archived unfinished.
    """
    value, child, parent = field_rows(plugin.name, "parent"), card_rows(), card_rows()
    counts = ~child.c.cancelled & (child.c.done | ~child.c.archived)
    return (
        select(*child.c["id", "number", "done", "archived"], value.c.target.label("parent_id"), counts.label("counts"))
        .join_from(value, child, child.c.id == value.c.card_id)
        .join(parent, parent.c.id == value.c.target)
        # Given a bare equality, a database may join by it, and so pair each card with every other of its board.
        .where(case((child.c.board_id == parent.c.board_id, true()), else_=false()))
        .subquery()
    )
