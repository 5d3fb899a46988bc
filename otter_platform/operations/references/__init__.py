"""Turning what a caller typed (an id, a number, a name) into the thing, among what they may see."""

from typing import Any

from otter_platform.model.records import Board, BoardList, Card, Label, Member
from otter_platform.operations.references.boards import BOARD
from otter_platform.operations.references.cards import CARD
from otter_platform.operations.references.kind import Kind
from otter_platform.operations.references.named import LABEL, LIST, MEMBER
from otter_platform.operations.references.rows import row_kind
from otter_platform.storage.plugin_tables import Table

_KINDS: dict[type, Kind] = {Board: BOARD, Card: CARD, BoardList: LIST, Member: MEMBER, Label: LABEL}


def kind_of(annotation: Any) -> Kind | None:
    if not isinstance(annotation, type):
        return None
    return _KINDS.get(annotation) or (row_kind(annotation) if Table in annotation.__mro__ else None)
