"""Which card fields a board has: those that plugins declare, and those that it has defined for itself."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from sqlalchemy import ColumnElement, exists, select

from otter_platform.host.platform import platform_of
from otter_platform.model.card_arguments import FieldGroup
from otter_platform.model.card_fields import CardField, Option
from otter_platform.model.errors import BadInput
from otter_platform.model.text import listed, name_key, quoted
from otter_platform.operations.context import Context
from otter_platform.storage.schema.content import card_values


class FieldCatalog:
    """The fields of this call's board, or of all the caller's. It reads from the database only what it is asked for."""

    def __init__(self, ctx: Context, *, even_off: bool = False) -> None:
        self._ctx = ctx
        self._host = platform_of(ctx).plugins
        self._loaded: dict[CardField, CardField] = {}
        self._on = {board.id: self._host.entries if even_off else board.plugins for board in ctx.boards()}
        anywhere = {name for names in self._on.values() for name in names}
        self.declared = {each.name: each for each in self._host.card_fields if each.plugin in anywhere}
        self.groups = [each for each in self._host.field_groups if each.plugin in anywhere]

    @cached_property
    def own(self) -> dict[str, CardField]:
        """By key: the fields that the boards have defined."""
        return {field.key: field for group in self.groups for field in self._defined(group)}

    def every(self) -> list[CardField]:
        """Over several boards, only the declared fields."""
        own = self.own.values() if self._ctx.board_id else ()
        return [self.loaded(each) for each in (*self.declared.values(), *own)]

    def get(self, key: str, plugin: str | None = None) -> CardField | None:
        """The field whose values are stored under this key."""
        field = self.declared.get(key)
        if field is None and any(plugin in (None, each.plugin) for each in self.groups):
            field = self.own.get(key)
        return self.loaded(field) if field and plugin in (None, field.plugin) else None

    def named(self, name: str) -> list[CardField]:
        """For a search term, an order or a grouping. Several boards can each have a field of one name."""
        if name in self.declared:
            return [self.loaded(self.declared[name])]
        if name in self._host.taken_terms:
            return []
        key = name_key(name)
        found = [each for each in self.own.values() if key == name_key(each.name)]
        found = found or [each for each in self.own.values() if key == name_key(each.title)]
        return [self.loaded(each) for each in found]

    def boards_with(self, field: CardField) -> list[str]:
        return [each for each, on in self._on.items() if field.plugin in on and field.board_id in ("", each)]

    def loaded(self, field: CardField) -> CardField:
        """The field with the options that it has on these boards."""
        if field.kind != "person" and not field.list_options:
            return field
        if field not in self._loaded:
            contexts = (self._ctx.on(self._ctx.txn.boards[each]) for each in self.boards_with(field))
            listing = field.list_options or _members
            options = {each.id: each for ctx in contexts for each in listing(ctx.for_plugin(field.plugin))}
            self._loaded[field] = replace(field, board_options=list(options.values()))
        return self._loaded[field]

    def _defined(self, group: FieldGroup) -> list[CardField]:
        ids = [each for each, on in self._on.items() if group.plugin in on]
        rows: dict[str, list[Mapping[Any, Any]]] = defaultdict(list)
        self._ctx.txn.flush()
        for row in self._ctx.conn.execute(select(group.table).where(group.table.c.board_id.in_(ids))).mappings():
            rows[row["board_id"]].append(row)
        return [field for each in rows for field in group.fields(each, rows[each], self._host.taken_terms)]


def fields_on(ctx: Context) -> dict[str, CardField]:
    """By name: the declared fields of the plugins that are on, without a board's options. It reads nothing."""
    return FieldCatalog(ctx).declared


def card_fields(ctx: Context, *, in_use: bool = False) -> list[CardField]:
    """The fields of this call's board, its own too. With `in_use`, without the declared ones that no card has."""
    catalog = FieldCatalog(ctx)
    if not in_use:
        return catalog.every()
    questions: list[ColumnElement[bool]] = [
        exists().where(is_of(each), card_values.c.board_id.in_(catalog.boards_with(each)))
        for each in catalog.declared.values()
    ]
    if ctx.board_id:
        questions += [exists().where(each.table.c.board_id == ctx.board_id) for each in catalog.groups]
    answers: Sequence[bool] = ctx.conn.execute(select(*questions)).one() if questions else ()
    used = [each for each, is_used in zip(catalog.declared.values(), answers, strict=False) if is_used]
    own = catalog.own.values() if any(answers[len(catalog.declared) :]) else ()
    return [catalog.loaded(each) for each in (*used, *own)]


def field_to_order_by(ctx: Context, name: str, argument: str, core_names: Sequence[str]) -> CardField | None:
    """The field that `sort` or `group_by` names, or None for one of the core's names."""
    if name in core_names:
        return None
    catalog = FieldCatalog(ctx)
    found = catalog.named(name)
    if len(found) > 1:
        raise BadInput(f"{argument}: more than one board has a field {quoted(name)}. Give board.", field=argument)
    if found:
        return found[0]
    field = next((each for each in platform_of(ctx).plugins.card_fields if each.name == name), None)
    if field and not ctx.boards():
        return field
    known = listed([*core_names, *catalog.declared, *dict.fromkeys(each.name for each in catalog.own.values())], 60)
    problem = f"{name} belongs to the plugin {field.plugin}, which is switched off here" if field else ""
    raise BadInput(f"{argument}: {problem or f'must be one of {known}'}.", field=argument)


def fields_in_use(ctx: Context) -> list[CardField]:
    return card_fields(ctx, in_use=True)


def is_of(field: CardField) -> ColumnElement[bool]:
    return (card_values.c.plugin == field.plugin) & (card_values.c.field == field.key)


def _members(ctx: Context) -> list[Option]:
    options = []
    for each in sorted(ctx.members(), key=lambda each: name_key(each.name or each.email)):
        aliases = [*filter(None, [each.name]), *["me"] * (each.id == ctx.person.id)]
        options.append(Option(each.email, each.email, aliases, each.name or each.email))
    return options
