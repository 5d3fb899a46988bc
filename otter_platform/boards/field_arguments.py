"""Reading what `add_card` and `edit_card` were sent for card fields and for plugins' own arguments."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import ValidationError
from sqlalchemy import Integer, Text, cast, func, literal, select

from otter_platform.boards.field_catalog import FieldCatalog, is_of
from otter_platform.boards.field_values import Value
from otter_platform.host.platform import platform_of
from otter_platform.model import limits
from otter_platform.model.card_arguments import FieldGroup, NewCardArgument
from otter_platform.model.card_fields import CardField
from otter_platform.model.errors import BadInput, Conflict, NotFound
from otter_platform.model.records import Card
from otter_platform.model.text import listed, name_key, quoted
from otter_platform.operations.context import Context
from otter_platform.operations.validation import check_storable, explained
from otter_platform.storage.schema.content import card_values


def sent_values(ctx: Context, arguments: Mapping[str, Any], card: Card | None = None) -> dict[str, Value]:
    """By field key. Refuses an argument whose plugin is off."""
    if not arguments:
        return {}
    catalog = FieldCatalog(ctx)
    values: list[Value] = []
    for each in platform_of(ctx).plugins.card_arguments:
        given = arguments.get(each.name)
        if each.plugin not in ctx.board.plugins:
            if given not in (None, {}, []) or (each.name in arguments and ctx.cause.undoes):
                off = f"belongs to the plugin {each.plugin}, which is switched off on this board"
                raise BadInput(f"{each.name}: {off}. An owner can switch it on.", field=each.name)
        elif isinstance(each, CardField) and each.name in arguments:
            values.append(_resolved(ctx, catalog, each, each.plain(given), card))
        elif isinstance(each, FieldGroup) and given:
            values += (_resolved(ctx, catalog, field, value, card) for field, value in _own(catalog, each, given))
    return {each.field.key: each for each in values}


def defaults_from_plugins(ctx: Context, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """What the plugins' arguments supply for a new card, such as a template's description. It is not validated yet."""
    defaults: dict[str, Any] = {}
    for each in _sent_to_plugins(ctx, arguments):
        defaults |= each.defaults(ctx.for_plugin(each.plugin), arguments[each.name]) if each.defaults else {}
    return defaults


def with_defaults(ctx: Context, arguments: Mapping[str, Any], defaults: Mapping[str, Any]) -> dict[str, Value]:
    """The values of a new card. A default for a field whose plugin is off is passed over."""
    read = {}
    for each in platform_of(ctx).plugins.card_arguments if defaults else ():
        if each.name in defaults and each.plugin in ctx.board.plugins and arguments.get(each.name) is None:
            try:
                read[each.name] = each.read(defaults[each.name]) if isinstance(each, CardField) else None
            except ValidationError as error:
                raise BadInput(f"{each.name}: {explained(error).message}", field=each.name) from None
        if isinstance(each, FieldGroup) and each.plugin in ctx.board.plugins:
            read[each.name] = defaults.get(each.name)
    values = sent_values(ctx, read)
    for key, value in sent_values(ctx, arguments).items():
        if value.stored is not None or value.field.within:
            values[key] = value
    return {key: each for key, each in values.items() if each.stored is not None}


def hand_to_plugins(ctx: Context, card_id: str, arguments: Mapping[str, Any]) -> None:
    """Let each plugin act on its argument for a card that has just been added."""
    for each in _sent_to_plugins(ctx, arguments):
        inner = Context(ctx.invocation, ctx.board.id, each.plugin, each.name, ctx.cause)
        each.handle(inner, ctx.card(card_id), arguments[each.name])
        ctx.txn.flush()


def _sent_to_plugins(ctx: Context, arguments: Mapping[str, Any]) -> Iterator[NewCardArgument]:
    for each in platform_of(ctx).plugins.card_arguments if arguments else ():
        is_sent = arguments.get(each.name) not in (None, {}, [])
        if isinstance(each, NewCardArgument) and is_sent and each.plugin in ctx.board.plugins:
            yield each


def _own(catalog: FieldCatalog, group: FieldGroup, given: Mapping[str, Any]) -> Iterator[tuple[CardField, Any]]:
    check_storable(given, group.name)  # as JSON text, it could hide a NUL in an escape
    fields = [each for each in catalog.own.values() if each.within == group.name]
    known = {each.name: each for each in fields} | {name_key(each.title): each for each in fields}
    seen = set()
    for name, value in given.items():
        field = catalog.own.get(name) or known.get(name_key(name))
        if field is None:
            has = f"It has {listed(quoted(each.title) for each in fields)}." if fields else "It has none of its own."
            raise BadInput(f"{group.name}: this board has no field {quoted(name)}. {has}", field=group.name)
        if field in seen:
            raise BadInput(f"{group.name}: names the field {quoted(field.title)} twice.", field=group.name)
        seen.add(field)
        try:
            yield field, None if value in (None, "") else field.read(value)
        except ValidationError as error:
            raise _refusal(field, explained(error).message) from None


def _resolved(ctx: Context, catalog: FieldCatalog, field: CardField, given: Any, card: Card | None) -> Value:
    if given is None:
        return Value(field, None, None)
    if field.kind == "card":
        try:
            target = ctx.card(given)
        except NotFound as error:
            raise NotFound(f"{field.name}: {error.message}", field=field.within or field.name) from None
        _check_chain(ctx, field, card, target)
        return Value(field, target.id, target.number)
    field = catalog.loaded(field)
    try:
        stored = field.chosen(given) if field.has_options else given
    except ValueError as error:
        raise _refusal(field, str(error)) from None
    return Value(field, stored, field.named(stored))


def _check_chain(ctx: Context, field: CardField, card: Card | None, target: Card) -> None:
    """A chain is followed through cards that have left the board too, because they can come back."""

    def chain(start: Card, source: Any, following: Any) -> Any:
        found = select(cast(start.id, Text).label("id"), literal(1, Integer).label("level")).cte(recursive=True)
        step = select(following, found.c.level + 1).where(source == found.c.id, is_of(field))
        return found.union_all(step.where(found.c.level <= limits.CARD_LEVELS))

    noun, row = field.title.lower(), card_values.c
    above = ctx.conn.scalars(select(chain(target, row.card_id, row.target).c.id)).all()
    if card and card.id in above:
        through = "" if card.id == target.id else f", through #{target.number}"
        raise Conflict(f"#{card.number} would become the {noun} of itself{through}. Choose another {noun}.")
    below = ctx.conn.scalar(select(func.max(chain(card, row.target, row.card_id).c.level))) if card else 1
    if len(above) + below > limits.CARD_LEVELS:
        raise Conflict(f"That would make more than {limits.CARD_LEVELS} levels of cards. Choose another {noun}.")


def _refusal(field: CardField, problem: str) -> BadInput:
    name = f"{field.within}.{field.title}" if field.within else field.name
    return BadInput(f"{name}: {problem}", field=field.within or field.name)
