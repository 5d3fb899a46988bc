"""Adding cards."""

from collections.abc import Mapping, Sequence
from datetime import date
from types import GenericAlias
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, create_model, model_validator
from sqlalchemy import insert
from typing_extensions import TypedDict

from otter_platform.boards import card_store
from otter_platform.boards.arguments import After, AtMostAssignees, Before, LabelNames, OptionalList, chosen_assignees
from otter_platform.boards.field_arguments import defaults_from_plugins, hand_to_plugins, with_defaults
from otter_platform.boards.field_values import as_json, store_values
from otter_platform.boards.placement import Placement, find_place
from otter_platform.boards.views import CardView, ListedCard, listed_cards, view_after
from otter_platform.host.core import core
from otter_platform.model import limits
from otter_platform.model.argument_types import UNSET, Day, Markdown, Title, Unset
from otter_platform.model.card_arguments import CardArgument
from otter_platform.model.card_times import Standing, Times, advance
from otter_platform.model.errors import OtterError
from otter_platform.model.ids import new_id
from otter_platform.model.records import BoardList, Card, Member
from otter_platform.model.roles import MEMBER
from otter_platform.operations.calls import call
from otter_platform.operations.context import Context
from otter_platform.operations.references.kind import Reference
from otter_platform.operations.references.named import find_list, find_member
from otter_platform.operations.signature import ByCardFields, NewCardValue
from otter_platform.storage.schema import cards

_INSERT = insert(cards)


class NewCard(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    title: Title
    description: Markdown = ""
    list_name: Reference | None = None
    assignee: Reference | None = None
    assignees: Annotated[list[Reference], AtMostAssignees] = []
    due_date: Day | None = None
    labels: LabelNames = []

    @model_validator(mode="before")
    @classmethod
    def _title_alone_or_without_blanks(cls, value: object) -> object:
        if isinstance(value, dict):
            return {key: each for key, each in value.items() if each not in (None, "") or key == "title"}
        return {"title": value} if isinstance(value, str) else value


def _new_cards(fields: Sequence[CardArgument]) -> Any:
    more: dict[str, Any] = {each.name: (each.annotation | None, None) for each in fields}
    return GenericAlias(list, create_model("NewCard", __base__=NewCard, **more))


class AddedCards(TypedDict):
    cards: list[ListedCard]


@core.operation("POST /api/boards/{board}/cards", role=MEMBER, creates=True, keyed=True)
def add_card(
    ctx: Context,
    title: Title,
    description: Markdown = "",
    board_list: OptionalList = None,
    assignee: Member | Unset | None = UNSET,
    assignees: Annotated[list[Member] | Unset | None, AtMostAssignees] = UNSET,
    due_date: Day | Unset | None = UNSET,
    labels: LabelNames | None = None,
    before: Before = None,
    after: After = None,
    **values: NewCardValue,
) -> CardView:
    """Add a card, last in its list (by default the first list). Unknown labels are created."""
    place = find_place(ctx, board_list, before=before, after=after)
    people = chosen_assignees(assignee, assignees)
    due = None if due_date is UNSET else due_date
    seq = ctx.txn.latest_seq(ctx.board.id) + 1
    return view_after(ctx, _add(ctx, place, title, description, people, due, labels or [], values), seq)


@core.operation("POST /api/boards/{board}/cards/batch", role=MEMBER, creates=True, keyed=True)
def add_cards(
    ctx: Context,
    cards: Annotated[list[NewCard], ByCardFields(_new_cards), Field(min_length=1, max_length=limits.BATCH)],
    board_list: OptionalList = None,
) -> AddedCards:
    """Add many cards in one call, in order: all of them, or none. list_name is for those that name no list."""
    added = []
    for index, new in enumerate(cards):
        try:
            added.append(_add_new(ctx, new, board_list))
        except OtterError as error:
            raise error.about(f"cards[{index}]") from None
    return AddedCards(cards=listed_cards(ctx, added))


def _add_new(ctx: Context, new: NewCard, default_list: BoardList | None) -> str:
    board_list = default_list if new.list_name is None else find_list(ctx.txn, ctx.board.id, new.list_name)
    one = None if new.assignee is None else find_member(ctx.txn, ctx.board.id, new.assignee)
    people = chosen_assignees(one, [find_member(ctx.txn, ctx.board.id, each) for each in new.assignees])
    place, values = find_place(ctx, board_list), {name: each for name, each in new if name not in NewCard.model_fields}
    return _add(ctx, place, new.title, new.description, people, new.due_date, new.labels, values).id


def _add(
    ctx: Context,
    place: Placement,
    title: str,
    description: str,
    assignees: Sequence[Member] | Unset,
    due_date: date | None,
    label_names: Sequence[str],
    arguments: Mapping[str, Any],
) -> Card:
    if defaults := defaults_from_plugins(ctx, arguments):
        usual = NewCard(title=title, **{name: defaults[name] for name in ("description", "labels") if name in defaults})
        description, label_names = description or usual.description, [*usual.labels, *label_names]
    stored_values = with_defaults(ctx, arguments, defaults).values()
    values = as_json(stored_values, with_ids=True)
    card_id, board_list = new_id("c"), place.board_list
    people = () if assignees is UNSET else assignees
    labels = card_store.labels_named(ctx, label_names)
    written = {"title": title, "description": description, "due_date": due_date, "list_id": board_list.id}
    row: dict[str, Any] = {"id": card_id, "board_id": ctx.board.id, "number": card_store.next_number(ctx), **written}
    row |= {"position": place.position, "ticked": False, "version": 1, "field_versions": {}}
    row |= {"created_at": ctx.now, **advance(Times(), Standing(), Standing(board_list.kind), ctx.now)._asdict()}
    stored = {"archived": False, "updated_at": ctx.now}
    ctx.conn.execute(_INSERT, row | stored | card_store.text_columns(title, description))
    card_store.set_assignees(ctx, card_id, [each.id for each in people], is_new=True)
    card_store.set_labels(ctx, card_id, labels, is_new=True)
    store_values(ctx, card_id, stored_values, is_new=True)
    card_store.count_card(ctx, board_list.id, +1)
    tags = {"assignees": [each.email for each in people], "labels": [each.name for each in labels]}
    row |= {"list_name": board_list.name, "list_done": board_list.done, "list_kind": board_list.kind}
    card = Card(**row, list_archived=False, self_archived=False)
    ctx.record(
        card,
        f"added the card to {board_list.name}",
        type="card.added",
        after={**written, **tags, **values, "list": board_list.name, "kind": board_list.kind, "done": board_list.done},
        touches=["archived"],
        undo=call("archive_card", card=card_id),
    )
    hand_to_plugins(ctx, card_id, arguments)
    return card
