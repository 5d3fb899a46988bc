"""Mistakes in a plugin that would otherwise show only in use, or take more than that plugin down."""

import re
from collections.abc import Iterable
from typing import get_args

from pydantic import BaseModel, ValidationError

from otter_platform.host.contributions import Slot
from otter_platform.host.plugin import Plugin
from otter_platform.host.plugin_host import Entry
from otter_platform.model.errors import PluginError
from otter_platform.model.event_types import CORE_EVENTS
from otter_platform.model.roles import MEMBER, VIEWER
from otter_platform.operations.schemas import flat_schema
from otter_platform.storage import schema

_NAME = re.compile(r"(?=.{1,30}$)[a-z][a-z0-9]*(_[a-z0-9]+)*")
_TERM = re.compile(r"[a-z_]+:[a-z_-]*")


def check_name(name: str) -> None:
    if not _NAME.fullmatch(name):
        fix = "Use up to 30 lower-case letters, digits and single underscores, such as time_log"
        raise PluginError(f"the name {name!r} cannot go in front of tools and tables", fix)
    # A plugin's events begin with its name, and must not pass for the core's.
    if name in ("core", *CORE_EVENTS):
        raise PluginError(f"the name {name} belongs to the core", "Choose another")


def check_own_role(plugin: Plugin) -> None:
    if not any(plugin.acts_as is role for role in (None, VIEWER, MEMBER)):
        fix = "A plugin is at most a member. Write acts_as=MEMBER or acts_as=VIEWER, without quotes"
        raise PluginError(f"it cannot act as {plugin.acts_as}", fix)


def check_tables(plugin: Plugin, others: Iterable[Entry]) -> None:
    owners = dict.fromkeys(schema.metadata.tables, "the core")
    for other in others:
        if other.name != plugin.name:
            owners |= dict.fromkeys(other.tables, f"the plugin {other.name}")
    for name in sorted(plugin.tables):
        if name in owners:
            raise PluginError(f"the table {name} of {plugin.name} is already taken by {owners[name]}", "Rename it")
        for key in plugin.models.metadata.tables[name].foreign_keys:
            if key.column.table.name not in plugin.tables and (key.ondelete or "").upper() != "CASCADE":
                fix = "Use CardId, ListId, BoardId or PersonId, which cascade"
                raise PluginError(f"{key.parent} would stop the core from erasing its rows", fix)
    plugin.models.configure()


def check_types(entry: Entry) -> None:
    for operation in entry.operations:
        # Types that cannot be described would otherwise break the tool list and the API's description for all.
        operation.model.model_json_schema()
        operation.reply.json_schema(mode="serialization")


def check_contributions(entry: Entry) -> None:
    for field in entry.card_arguments:
        field.check()
    for each in entry.filters:
        if not _TERM.fullmatch(each.term):
            raise PluginError(f"{each.term!r} is not a search term", "Write it like is:blocked, or like votes:")

    for panel in entry.panels:
        if panel.slot not in get_args(Slot):
            raise PluginError(f"there is no slot named {panel.slot}", f"Use one of {', '.join(get_args(Slot))}")


def check_board_settings(model: type[BaseModel]) -> None:
    """Every board's settings page shows the defaults, even where the plugin is off."""
    for name, field in model.model_fields.items():
        if field.alias or field.validation_alias or field.serialization_alias:
            raise PluginError(f"its board setting {name} has an alias", "Remove it; a description labels the field")
        if "Secret" in repr(field.annotation):
            raise PluginError(f"its board setting {name} is secret, but members can read them all", "Use a table")
    try:
        model().model_dump(mode="json")
    except ValidationError as error:
        problem = error.errors()[0]
        cause = f"its board settings are not valid by default ({'.'.join(map(str, problem['loc']))} {problem['msg']})"
        raise PluginError(cause, "Give each a default that passes") from None
    flat_schema(model)


def read_server_settings(plugin: Plugin) -> object:
    if plugin.server_settings is None:
        return None
    try:
        return plugin.server_settings()
    except ValidationError as error:
        # pydantic's own text would quote the value, which may be a key.
        problem = error.errors()[0]
        prefix = plugin.server_settings.model_config.get("env_prefix", "")
        name = f"{prefix}{problem['loc'][0]}".upper() if problem["loc"] else "one of its settings"
        raise PluginError(f"{name} is wrong: {problem['msg']}", "Correct it, and restart") from None
