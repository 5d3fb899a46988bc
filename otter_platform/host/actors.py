"""Who a plugin's work is done as, when no call is under way."""

from dataclasses import replace
from typing import Any

from sqlalchemy import select

from otter_platform.host.platform import Platform
from otter_platform.model.records import OPERATOR, PLUGIN_ID_PREFIX, Caller, Person
from otter_platform.operations.context import Work
from otter_platform.storage.people import PERSON_COLUMNS
from otter_platform.storage.schema import people


def plugin_work(
    platform: Platform, plugin: str, board_id: str | None, on_behalf_of: str | None = None, **options: Any
) -> Work:
    """A plugin with `acts_as` works as itself, and each Work is a run. Any other works for whoever made the change that
    it follows, given by id: a person or another plugin, in their role. With nobody to work for, it is a viewer."""
    caller = platform.plugin_caller(plugin, plugin, board_id)
    if not caller and on_behalf_of and on_behalf_of.startswith(PLUGIN_ID_PREFIX):
        caller = platform.plugin_caller(on_behalf_of.removeprefix(PLUGIN_ID_PREFIX), plugin, board_id)
    if not caller and on_behalf_of:
        with platform.database.read() as conn:
            row = conn.execute(select(*PERSON_COLUMNS).where(people.c.id == on_behalf_of)).first()
        caller = Caller(Person(*row), is_assistant=True, through=plugin) if row else None
    nobody = Caller(replace(OPERATOR.person, is_admin=False), through=plugin)
    # The work goes on even if the person who caused it has since left the board.
    return Work(platform, caller or nobody, board_id, plugin, _needs_membership=False, **options)
