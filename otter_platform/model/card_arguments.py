"""The arguments that plugins add to `add_card` and `edit_card`, besides single card fields."""

import re
import unicodedata
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema
from pydantic_core import from_json

from otter_platform.model.card_fields import CORE_NAMES, RESERVED, CardField, Option, check_name

_MOST_VALUES = 100
# In a schema, it marks an object with no fixed properties that may also be sent as JSON text.
ALSO_AS_TEXT = "x-also-as-text"


def _from_text(given: object) -> object:
    if not isinstance(given, str):
        return given
    try:
        return from_json(given.strip() or "{}", allow_inf_nan=False)
    except ValueError:
        raise ValueError('must be a JSON object, such as {"Size": "Large"}') from None


@dataclass(frozen=True)
class BoardField:
    """A field that one board has defined for itself. Its values are stored under its `id`."""

    id: str
    name: str
    type: Any
    options: Sequence[Option] = ()
    on_face: bool = False


@dataclass(frozen=True, eq=False)
class FieldGroup:
    """One argument that holds a board's own fields by name. `plugin.board_fields` makes one."""

    plugin: str
    name: str
    table: Any  # a SQLAlchemy table with a board_id
    define: Callable[[Sequence[Mapping[str, Any]]], Iterable[BoardField]]
    description: str = ""

    @property
    def annotation(self) -> Any:
        described = {"description": self.description} if self.description else {}
        schema = WithJsonSchema({"type": "object", ALSO_AS_TEXT: True, **described})
        return Annotated[dict[str, Any], Field(max_length=_MOST_VALUES), BeforeValidator(_from_text), schema]

    def fields(self, board_id: str, rows: Sequence[Mapping[str, Any]], taken: Container[str]) -> list[CardField]:
        """The fields that a board's rows define. Each gets a name for search and sorting that is not `taken`."""
        found: dict[str, CardField] = {}
        for each in self.define(rows):
            name = re.sub(r"\W+", "_", unicodedata.normalize("NFC", each.name.lower())).strip("_")
            while not name[:1].isalpha() or name in RESERVED or name in taken or name in found:
                name = f"field_{name}"
            found[name] = CardField(
                self.plugin,
                name,
                each.type,
                each.name,
                face=None if each.on_face else "",
                totalled=each.type in (int, float),
                board_options=each.options,
                within=self.name,
                id=each.id,
                board_id=board_id,
            )
        return list(found.values())

    def check(self) -> None:
        check_name(self.name, "group of fields", RESERVED)


@dataclass(frozen=True, eq=False)
class NewCardArgument:
    """An argument of `add_card` and `add_cards` that its plugin handles. `plugin.new_card_argument` makes one."""

    plugin: str
    name: str
    annotation: Any
    handle: Callable[..., object]  # takes a Context, the new Card and the value
    defaults: Callable[..., Mapping[str, Any]] | None = None  # takes a Context and the value

    def check(self) -> None:
        check_name(self.name, "argument for new cards", CORE_NAMES)


CardArgument = CardField | FieldGroup | NewCardArgument
