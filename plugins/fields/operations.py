"""Adding, changing and removing a board's own fields."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NotRequired

from pydantic import BeforeValidator, Field
from sqlalchemy import select
from typing_extensions import TypedDict

from otter_platform.api import (
    MEMBER,
    VIEWER,
    BadInput,
    Conflict,
    Context,
    Name,
    NotFound,
    call,
    card_fields,
    name_key,
)
from otter_plugins.fields.model import MOST_CHOICES, MOST_FIELDS, WITH_CHOICES, Definition, Kind, new_choice, plugin

Choices = Annotated[list[Name] | None, Field(max_length=MOST_CHOICES, description="in order, for choice and choices")]
Named = Annotated[Name, Field(description="id or name")]


class Renaming(TypedDict):
    old: Name
    new: Name


def _as_list(given: object) -> object:
    return [given] if isinstance(given, dict) else given


Renamings = Annotated[list[Renaming], Field(max_length=MOST_CHOICES), BeforeValidator(_as_list)]


class FieldView(TypedDict):
    id: str
    name: str
    kind: str
    term: str
    choices: NotRequired[list[str]]
    on_face: bool


class Removed(TypedDict):
    id: str
    removed: bool


@plugin.operation("GET /api/boards/{board}/fields", role=VIEWER, listed=False)
def list_fields(ctx: Context) -> list[FieldView]:
    """A board's own (custom) fields. Cards take them in `fields`, by name. `term` is for search, sort and group_by."""
    terms = {each.id: each.name for each in card_fields(ctx)}
    views = []
    for each in _definitions(ctx):
        view = FieldView(id=each.id, name=each.name, kind=each.kind, term=terms[each.id], on_face=each.on_face)
        if each.kind in WITH_CHOICES:
            view["choices"] = _names(each.choices)
        views.append(view)
    return views


@plugin.operation("POST /api/boards/{board}/fields", role=MEMBER, creates=True, listed=False)
def add_field(
    ctx: Context,
    name: Name,
    kind: Kind,
    choices: Choices = None,
    on_face: Annotated[bool, Field(description="show it on the board too")] = False,
) -> FieldView:
    """Give a board a custom field of its own. add_card and edit_card then take fields={name: value}."""
    others = _definitions(ctx)
    _check_room(name, others)
    if kind in WITH_CHOICES and not choices:
        raise BadInput(f"choices: a field of the kind {kind} needs at least one.", field="choices")
    field = Definition(board_id=ctx.board.id, name=name, kind=kind, on_face=on_face, choices=[])
    field.position = max((each.position for each in others), default=-1) + 1
    field.choices = _new_choices(field, choices or [], {})
    ctx.db.add(field)
    ctx.db.flush()
    ctx.record(
        ctx.board,
        f'added the field "{name}"',
        after={"id": field.id, "name": name, "kind": kind},
        touches=[f"field.{field.id}"],
        undo=call(remove_field, field=field.id),
    )
    return _view(ctx, field)


@plugin.operation("PATCH /api/boards/{board}/fields/{field}", role=MEMBER, destructive=True, listed=False)
def edit_field(
    ctx: Context,
    field: Named,
    name: Name | None = None,
    choices: Annotated[Choices, Field(description="all of them, after any renaming")] = None,
    rename_choices: Renamings | None = None,
    on_face: bool | None = None,
    before: Annotated[str | None, Field(description='the field to put it above; "" for last')] = None,
    restore: Annotated[bool, Field(description="bring it back, with its values, after remove_field")] = False,
) -> FieldView:
    """Rename or move one of a board's own fields, or change its choices. Cards keep a choice that is renamed."""
    if restore:
        _restore(ctx, field)
    found, fields = _find(ctx, field), _definitions(ctx)
    order = [each for each in fields if each is not found]
    was: dict[str, Any] = {}
    actions = []
    if name not in (None, found.name):
        assert name
        _check_room(name, order)
        actions.append(f'renamed it to "{name}"')
        was["name"], found.name = found.name, name
    if choices is not None or rename_choices:
        old, renamed = (
            _names(found.choices),
            _renamings(found, {each["old"]: each["new"] for each in rename_choices or ()}),
        )
        new = [renamed.get(each, each) for each in old] if choices is None else choices
        if new != old or renamed:
            found.choices = _new_choices(found, new, renamed)
            actions.append("changed its choices")
            was |= {
                "choices": old,
                "rename_choices": [Renaming(old=to, new=of) for of, to in renamed.items() if to in new],
            }
    if on_face not in (None, found.on_face):
        actions.append("showed it on the board" if on_face else "hid it on the board")
        was["on_face"], found.on_face = found.on_face, bool(on_face)
    if before is not None and (neighbour := _find(ctx, before) if before else None) is not found:
        order.insert(order.index(neighbour) if neighbour else len(order), found)
        if order != fields:
            actions.append("moved it")
            was["before"] = next((each.id for each in fields[fields.index(found) + 1 :]), "")
            for position, each in enumerate(order):
                each.position = position
    if actions:
        ctx.record(
            ctx.board,
            f'changed the field "{was.get("name", found.name)}": {", ".join(actions)}',
            before={"id": found.id, **was},
            touches=[f"field.{found.id}"],
            undo=call(edit_field, field=found.id, **was),
        )
    return _view(ctx, found)


@plugin.operation("DELETE /api/boards/{board}/fields/{field}", role=MEMBER, destructive=True, listed=False)
def remove_field(ctx: Context, field: Named) -> Removed:
    """Remove one of a board's own fields from all its cards. undo brings it back with its values."""
    found = _find(ctx, field)
    found.removed = True
    ctx.record(
        ctx.board,
        f'removed the field "{found.name}"',
        before={"id": found.id, "name": found.name},
        touches=[f"field.{found.id}"],
        undo=call(edit_field, field=found.id, restore=True),
    )
    return Removed(id=found.id, removed=True)


def _restore(ctx: Context, reference: str) -> None:
    found = _find(ctx, reference, removed=True)
    _check_room(found.name, _definitions(ctx))
    found.removed = False
    ctx.record(
        ctx.board,
        f'restored the field "{found.name}"',
        after={"id": found.id, "name": found.name},
        touches=[f"field.{found.id}"],
        undo=call(remove_field, field=found.id),
    )


def _definitions(ctx: Context, *, removed: bool = False) -> list[Definition]:
    query = select(Definition).filter_by(board_id=ctx.board.id, removed=removed)
    return list(ctx.db.scalars(query.order_by(Definition.position, Definition.id)))


def _view(ctx: Context, field: Definition) -> FieldView:
    return next(each for each in list_fields(ctx) if each["id"] == field.id)


def _find(ctx: Context, reference: str, *, removed: bool = False) -> Definition:
    fields = _definitions(ctx, removed=removed)
    found = [each for each in fields if reference == each.id or name_key(reference) == name_key(each.name)]
    if len(found) > 1:
        raise BadInput(f"field: more than one fits. Give an id: {', '.join(each.id for each in found)}.", field="field")
    if not found:
        names = ", ".join(f'"{each.name}"' for each in fields) or "none"
        raise NotFound(f"no such field. The board's {'removed' if removed else 'own'} fields are: {names}.")
    return found[0]


def _check_room(name: str, others: Sequence[Definition]) -> None:
    if any(name_key(each.name) == name_key(name) for each in others):
        raise Conflict(f'The board already has a field named "{name}". Choose another name.')
    if len(others) >= MOST_FIELDS:
        raise Conflict(f"A board can have {MOST_FIELDS} fields of its own. Remove one first.")


def _names(choices: Sequence[Mapping[str, Any]]) -> list[str]:
    return [each["name"] for each in choices if not each.get("removed")]


def _renamings(field: Definition, given: Mapping[str, str]) -> dict[str, str]:
    names = {name_key(each): each for each in _names(field.choices)}
    for old in given:
        if name_key(old) not in names:
            known = ", ".join(names.values()) or "none"
            raise BadInput(f'rename_choices: "{old}" is not a choice. They are: {known}.', field="rename_choices")
    return {names[name_key(old)]: new for old, new in given.items() if names[name_key(old)] != new}


def _new_choices(field: Definition, names: Sequence[str], renamed: Mapping[str, str]) -> list[dict[str, Any]]:
    """A choice keeps its id, also when it was removed and is listed again, so that its cards have it once more."""
    if names and field.kind not in WITH_CHOICES:
        raise BadInput(f"choices: a field of the kind {field.kind} has none. Leave them out.", field="choices")
    if len(set(map(name_key, names))) < len(names):
        raise BadInput("choices: two of them have the same name. Give each once.", field="choices")
    # Of two with one name, a renamed one wins, and then one that is not removed.
    known = sorted(field.choices, key=lambda each: 0 if each.get("removed") else 1 + (each["name"] in renamed))
    ids = {
        name_key(each["name"] if each.get("removed") else renamed.get(each["name"], each["name"])): each["id"]
        for each in known
    }
    kept = [{"id": ids[name_key(name)], "name": name} if name_key(name) in ids else new_choice(name) for name in names]
    kept_ids = {each["id"] for each in kept}
    gone = [each | {"removed": True} for each in reversed(known) if each["id"] not in kept_ids]
    return kept + gone[:MOST_CHOICES]
