"""Editing a card's fields. Each changed field is one entry of history, with its own undo."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field
from pydantic_core import to_jsonable_python

from otter_platform.boards import card_store
from otter_platform.boards.arguments import AtMostAssignees, LabelNames, chosen_assignees
from otter_platform.boards.card_details import details_of
from otter_platform.boards.field_arguments import sent_values
from otter_platform.boards.field_catalog import FieldCatalog, fields_on
from otter_platform.boards.field_values import Value, as_json, shown_value, store_values, values_in
from otter_platform.boards.timing import TimeChanges, time_changes
from otter_platform.boards.views import CardView, view_after
from otter_platform.host.core import core
from otter_platform.model import limits
from otter_platform.model.argument_types import UNSET, Day, Markdown, Title, Unset
from otter_platform.model.errors import BadInput, Conflict
from otter_platform.model.records import Card, Member
from otter_platform.model.roles import MEMBER
from otter_platform.model.text import name_key, quoted, shorten
from otter_platform.operations.calls import call
from otter_platform.operations.context import Context
from otter_platform.operations.signature import FieldValue

_COLUMNS = {"title": "title", "description": "description", "due_date": "due_date", "done": "ticked"}


@core.operation("PATCH /api/cards/{card}", role=MEMBER)
def edit_card(
    ctx: Context,
    card: Card,
    title: Title | Unset = UNSET,
    description: Markdown | Unset | None = UNSET,
    assignee: Member | Unset | None = UNSET,
    assignees: Annotated[list[Member] | Unset | None, AtMostAssignees] = UNSET,
    add_assignees: Annotated[list[Member] | None, AtMostAssignees] = None,
    remove_assignees: Annotated[list[Member] | None, AtMostAssignees] = None,
    due_date: Day | Unset | None = UNSET,
    labels: Annotated[LabelNames | Unset | None, Field(description="replaces all labels")] = UNSET,
    add_labels: LabelNames | None = None,
    remove_labels: LabelNames | None = None,
    done: Annotated[bool | None, Field(description="tick it off where it stands")] = None,
    version: Annotated[int | None, Field(ge=1, description="refuse if a field sent has changed since")] = None,
    **values: FieldValue,
) -> CardView:
    """Change a card. Only what is sent changes; "" clears a field."""
    people = chosen_assignees(assignee, assignees)
    of_fields = sent_values(ctx, values, card)
    sent = {
        "title": title,
        "description": description or "",
        "assignees": people if people is UNSET else [member.email for member in people],
        "due_date": due_date,
        "labels": labels or [],
        "done": UNSET if done is None else done,
        **{key: each.stored for key, each in of_fields.items()},
    }
    wanted: dict[str, Any] = {field: value for field, value in sent.items() if value is not UNSET}
    is_plain = wanted.keys() <= _COLUMNS.keys() and not (
        add_assignees or remove_assignees or add_labels or remove_labels
    )
    current = _columns_of(card) if is_plain else fields_of(ctx, card)
    current |= {key: None for key in of_fields if key not in current}
    if version is not None:
        _check_unchanged_since(ctx, card, version, {field: current[field] for field in wanted}, of_fields)
    if add_assignees or remove_assignees:
        leaving = {member.email for member in remove_assignees or ()}
        emails = [*wanted.get("assignees", current["assignees"]), *(member.email for member in add_assignees or ())]
        wanted["assignees"] = [email for email in dict.fromkeys(emails) if email not in leaving]
        if len(wanted["assignees"]) > limits.ASSIGNEES:
            raise BadInput(f"add_assignees: a card can have {limits.ASSIGNEES} assignees.", field="add_assignees")
    if add_labels or remove_labels:
        unwanted = {name_key(name) for name in remove_labels or ()}
        names = [*wanted.get("labels", current["labels"]), *(add_labels or ())]
        wanted["labels"] = [name for name in names if name_key(name) not in unwanted]
    if card.list_done and wanted.get("done") is False:
        raise Conflict(f"#{card.number} is done while it is in {quoted(card.list_name)}. Move it to another list.")
    if card.list_done and wanted.get("done"):
        del wanted["done"]
    return view_after(ctx, *change_fields(ctx, card, current, wanted))


def fields_of(ctx: Context, card: Card) -> dict[str, Any]:
    """A card field's value is as it is stored, under the field's key. A board's own fields are there only if set."""
    details = details_of(ctx, [card.id])
    tags, stored = details.tags[card.id], values_in(ctx, details.values)[card.id]
    return {
        "title": card.title,
        "description": card.description,
        "assignees": tags.get("assignees", []),
        "due_date": card.due_date,
        "labels": tags.get("labels", []),
        "done": card.ticked,
        **dict.fromkeys(fields_on(ctx)),
        **{key: each.stored for key, each in stored.items()},
    }


def _columns_of(card: Card) -> dict[str, Any]:
    """Those of its fields that need no further reading."""
    return {field: getattr(card, column) for field, column in _COLUMNS.items()}


def change_fields(ctx: Context, card: Card, current: Mapping[str, Any], wanted: Mapping[str, Any]) -> tuple[Card, int]:
    """Gives the changed card, and the number that the board's latest entry has unless a hook has added any."""
    new, seq = dict(wanted), ctx.txn.latest_seq(card.board_id)
    labels = card_store.labels_named(ctx, new.get("labels", ()))
    if "labels" in new:
        new["labels"] = [label.name for label in labels]
    changed = [field for field in current if field in new and new[field] != current[field]]
    if not changed:
        return card, seq
    if "labels" in changed:
        card_store.set_labels(ctx, card.id, labels)
    if "assignees" in changed:
        ids = {member.email: member.id for member in ctx.members(new["assignees"])}
        card_store.set_assignees(ctx, card.id, [ids[email] for email in new["assignees"]])
    catalog = FieldCatalog(ctx)
    card_fields = filter(None, (catalog.get(key) for key in changed if key not in {*_COLUMNS, "labels", "assignees"}))
    values = {each.key: shown_value(ctx, each, new[each.key]) for each in card_fields}
    store_values(ctx, card.id, values.values())
    written = {_COLUMNS[each]: new[each] for each in changed if each in _COLUMNS}
    times = time_changes(ctx, card, card.list_kind, ticked=new["done"]) if "done" in changed else None
    saved = card_store.save(ctx, card, changed=changed, **written, **times.after if times else {})
    for field in changed:
        if field in values:
            _record_value(ctx, card, shown_value(ctx, values[field].field, current[field]), values[field])
        else:
            record_edit(ctx, card, field, current[field], new[field], times if field == "done" else None)
    return saved, seq + len(changed)


def record_edit(ctx: Context, card: Card, field: str, old: Any, new: Any, times: TimeChanges | None = None) -> None:
    """For one of the core's own fields."""
    ctx.record(
        card,
        _sentence(field, old, new),
        type="card.ticked" if field == "done" else "card.edited",
        before={field: old} | (times.before if times else {}),
        after={field: new} | (times.after if times else {}),
        touches=[field],
        undo=call(edit_card, card=card, **{field: old}),
    )


def _record_value(ctx: Context, card: Card, old: Value, new: Value) -> None:
    field = new.field
    name = field.title if field.within else field.name.replace("_", " ")
    if field.kind == "flag":
        action = f"{'ticked' if new.shown else 'unticked'} {name}"
    else:
        was, now = (each.shown and f"#{each.shown}" if field.kind == "card" else each.shown for each in (old, new))
        action = _change_of(name, was, now)
    ctx.record(
        card,
        action,
        type="card.edited",
        before=as_json([old], with_ids=True),
        after=as_json([new], with_ids=True),
        touches=[field.key],
        # With ids, so that it still works after a field or an option has been renamed.
        undo=call(
            edit_card, card=card, **{field.within or field.key: {field.key: old.stored} if field.within else old.stored}
        ),
    )


def _check_unchanged_since(
    ctx: Context, card: Card, version: int, current: Mapping[str, Any], sent: Mapping[str, Value]
) -> None:
    if version > card.version:
        raise BadInput(f"version: the card is only at version {card.version}. Send the one you read.", field="version")
    stale = {field: value for field, value in current.items() if card.field_versions.get(field, 1) > version}
    if stale:
        values = [shown_value(ctx, sent[key].field, stale.pop(key)) for key in sent if key in stale]
        plain = to_jsonable_python(stale | as_json(values))
        named = stale | {each.field.title if each.field.within else each.field.name: each.shown for each in values}
        now = "; ".join(f'{field} is now "{shorten(_spelt(value), 500)}"' for field, value in named.items())
        raise Conflict(
            f"Someone changed this card after version {version}: {now}. To overwrite, send version {card.version}.",
            current=plain,
            version=card.version,
        )


def _sentence(field: str, old: Any, new: Any) -> str:
    if field == "done":
        return "ticked the card off" if new else "reopened the card"
    if field == "description":
        return f"{'changed' if old and new else 'added' if new else 'cleared'} the description"
    if field in ("assignees", "labels"):
        gained, lost = ("assigned", "unassigned") if field == "assignees" else ("added label", "removed label")
        parts = {gained: [each for each in new if each not in old], lost: [each for each in old if each not in new]}
        return " and ".join(f"{verb} {_spelt(items)}" for verb, items in parts.items() if items) or f"reordered {field}"
    return _change_of(field.replace("_", " "), old, new)


def _change_of(name: str, old: Any, new: Any) -> str:
    if new is None:
        return f"cleared {name} (was {_spelt(old)})"
    return f"set {name} to {_spelt(new)}" if old is None else f"changed {name} from {_spelt(old)} to {_spelt(new)}"


def _spelt(value: object) -> str:
    return ", ".join(value) if isinstance(value, list) else "" if value is None else str(value)
