"""Who a plugin's work is done as, when no call is under way."""

from dataclasses import replace
from typing import Any

from otter_platform.host.platform import Platform
from otter_platform.model.ids import new_id
from otter_platform.model.records import OPERATOR, PLUGIN_DOMAIN, PLUGIN_ID_PREFIX, Caller, Person, PluginRights
from otter_platform.operations.context import Work


def plugin_work(
    platform: Platform, plugin: str, board_id: str | None, on_behalf_of: Person | None = None, **options: Any
) -> Work:
    """A plugin with `acts_as` works as itself, and each Work is a run. Any other works for the person whose change it
    follows, in their role, or else as a viewer who is nobody."""
    entry = platform.plugins.entries[plugin]
    if board_id and entry.plugin and entry.plugin.acts_as:
        itself = Person(f"{PLUGIN_ID_PREFIX}{plugin}", f"{plugin}@{PLUGIN_DOMAIN}", entry.title, False, False)
        rights = PluginRights(entry.plugin.acts_as, board_id)
        caller = Caller(itself, is_assistant=True, through=plugin, run=new_id("run"), as_plugin=rights)
    elif on_behalf_of:
        caller = Caller(on_behalf_of, is_assistant=True, through=plugin)
    else:
        caller = Caller(replace(OPERATOR.person, is_admin=False), through=plugin)
    # The work goes on even if the person who caused it has since left the board.
    return Work(platform, caller, board_id, plugin, _needs_membership=False, **options)
