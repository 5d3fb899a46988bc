"""The plugin and its tables."""

from sqlalchemy.orm import Mapped

from otter_platform.api import BoardId, PersonId, Plugin, RowId, Table

plugin = Plugin(
    "views",
    title="Views",
    description="Group cards into lanes, choose a table's columns, and save a view for yourself or the board.",
    api=1,
    on_by_default=True,
    bare_names=True,
)

MOST_VIEWS = 50  # of a board's, and of each person's own there


class View:
    """A filter, a layout, a sort and a grouping, under a name. Empty text means the layout's default."""

    id: Mapped[RowId]
    board_id: Mapped[BoardId]
    name: Mapped[str]
    q: Mapped[str]
    layout: Mapped[str]
    sort: Mapped[str]
    group_by: Mapped[str]
    columns: Mapped[str]  # names, one on each line
    weeks: Mapped[int | None]


class SharedView(View, Table, plugin=plugin):
    """One that everyone on the board has."""


class OwnView(View, Table, plugin=plugin, exported=False):
    """One that only its person sees. It has a table of its own, so that an export cannot carry it."""

    person_id: Mapped[PersonId]
