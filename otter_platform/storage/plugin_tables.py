"""A plugin's tables. Each plugin has its own metadata and mappers, so that one's mistake cannot break another."""

import re
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Protocol

import sqlalchemy as sa
from sqlalchemy.orm import mapped_column, registry

from otter_platform.model.ids import new_id
from otter_platform.storage.columns import UtcTime, new_metadata

CORE_PARENTS = ("boards", "lists", "cards", "people")

# Keys to the core's rows. They cascade: a plugin's rows go when their card, list or board is erased.
BoardId = Annotated[str, mapped_column(sa.Text, sa.ForeignKey("boards.id", ondelete="CASCADE"), index=True)]
ListId = Annotated[str, mapped_column(sa.Text, sa.ForeignKey("lists.id", ondelete="CASCADE"), index=True)]
CardId = Annotated[str, mapped_column(sa.Text, sa.ForeignKey("cards.id", ondelete="CASCADE"), index=True)]
PersonId = Annotated[str, mapped_column(sa.Text, sa.ForeignKey("people.id", ondelete="CASCADE"), index=True)]
# The key of a row that callers name. It is filled in when the row is flushed.
RowId = Annotated[str, mapped_column(sa.Text, primary_key=True, default=partial(new_id, "r"))]


class TableOwner(Protocol):
    """What a table needs of its plugin."""

    name: str
    models: registry


class Table:
    """The base of a plugin's models: `class Vote(Table, plugin=plugin)` is stored in `votes_vote`."""

    __tablename__: ClassVar[str]
    __table__: ClassVar[sa.Table]
    __named_by__: ClassVar[Any]

    def __init_subclass__(
        cls, *, plugin: TableOwner, exported: bool = True, named_by: Callable[..., Any] | None = None
    ) -> None:
        """`exported=False` keeps a table out of a board's export: for secrets, caches and what is personal.

        With `named_by(db, board, text)`, which gives a row or None, callers can name a row as well as give its id.
        """
        if "__tablename__" not in cls.__dict__:
            cls.__tablename__ = f"{plugin.name}_{re.sub(r'(?<=[a-z0-9])(?=[A-Z])', '_', cls.__name__).lower()}"
        plugin.models.map_declaratively(cls)
        cls.__table__.info["exported"] = exported
        cls.__named_by__ = named_by

    if TYPE_CHECKING:

        def __init__(self, **values: Any) -> None: ...


def new_registry() -> registry:
    metadata = new_metadata()
    for name in CORE_PARENTS:
        # Only there for foreign keys to point at.
        sa.Table(name, metadata, sa.Column("id", sa.Text, primary_key=True))
    return registry(metadata=metadata, type_annotation_map={str: sa.Text, datetime: UtcTime})
