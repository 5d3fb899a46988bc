"""Reading an operation's arguments from its function's signature."""

import inspect
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from pydantic import Field
from pydantic.fields import FieldInfo

from otter_platform.model.argument_types import UNSET, Unset
from otter_platform.model.card_arguments import CardArgument, NewCardArgument
from otter_platform.model.errors import PluginError
from otter_platform.operations.references import kind_of
from otter_platform.operations.references.kind import Kind, Reference


@dataclass(frozen=True)
class Parameter:
    name: str  # as callers spell it
    keyword: str | None  # as the function does; none if the dispatcher keeps it for itself
    annotation: Any
    default: Any = ...
    kind: Kind | None = None
    refers_to: Any = None  # the class that a reference resolves to
    is_list: bool = False
    nullable: bool = False

    @property
    def required(self) -> bool:
        return self.default is ...

    @property
    def default_is_unset(self) -> bool:
        return self.default is UNSET

    @property
    def clearable(self) -> bool:
        return self.nullable and self.default_is_unset


@dataclass(frozen=True)
class ByCardFields:
    """In an annotation: the argument's real type depends on the card fields that plugins have declared."""

    type_for: Callable[[Sequence[CardArgument]], Any]


# `**values: FieldValue` stands for one argument for each card field.
FieldValue = Annotated[Any, "a card field's value"]
# The same, with the arguments that plugins take only for a new card.
NewCardValue = Annotated[Any, "a card field's value, or a plugin's argument"]


def parameters_of(function: Callable[..., Any], card_fields: Sequence[CardArgument] = ()) -> list[Parameter]:
    hints = get_type_hints(function, include_extras=True)
    declared = list(inspect.signature(function).parameters.values())
    of_fields = []
    if declared and (hint := hints.get(declared[-1].name)) in (FieldValue, NewCardValue):
        taken = (each for each in card_fields if hint == NewCardValue or not isinstance(each, NewCardArgument))
        of_fields = [Parameter(each.name, each.name, each.annotation, UNSET, nullable=True) for each in taken]
        declared.pop()
    if not declared or declared[0].name != "ctx":
        raise PluginError(f"{function.__name__} does not begin with ctx", "Make `ctx: Context` its first parameter")
    for each in declared[1:]:
        if each.name not in hints or each.kind not in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY):
            raise PluginError(
                f"{function.__name__} has a parameter, {each.name}, that callers cannot fill",
                "Give it a name and a type annotation",
            )
        if isinstance(each.default, FieldInfo):
            fix = f"Write `{each.name}: Annotated[..., Field(...)]`, with any default after the ="
            raise PluginError(
                f"{function.__name__} has Field() as the default of {each.name}, where it checks nothing", fix
            )
    return [*(_parameter(each, hints[each.name], card_fields) for each in declared[1:]), *of_fields]


def reference_type(kind: Kind) -> Any:
    return Annotated[Reference, Field(description=kind.help)]


def _parameter(declared: inspect.Parameter, hint: Any, card_fields: Sequence[CardArgument]) -> Parameter:
    hint, outer = _split_annotated(hint)
    options = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    nullable = NoneType in options
    plain, inner = _split_annotated(reduce(operator.or_, (each for each in options if each not in (NoneType, Unset))))
    alias, own_kind, extras = None, None, []
    for each in (*inner, *outer):
        if isinstance(each, FieldInfo) and each.alias:
            # The alias names the argument; left on its type, pydantic would warn that it does nothing there.
            alias = each.alias
            extras += [*each.metadata, *([Field(description=each.description)] if each.description else [])]
        elif isinstance(each, Kind):
            own_kind = each
        elif isinstance(each, ByCardFields):
            plain = each.type_for(card_fields)
        else:
            extras.append(each)

    many = get_origin(plain) is list
    item = get_args(plain)[0] if many else plain
    kind = own_kind or kind_of(item)
    if kind:
        plain = Annotated[list[Reference], Field(description=f"each: {kind.help}")] if many else reference_type(kind)
    return Parameter(
        name=alias or declared.name,
        keyword=declared.name,
        annotation=Annotated[plain, *extras] if extras else plain,
        default=... if declared.default is declared.empty else declared.default,
        kind=kind,
        refers_to=item if kind else None,
        is_list=many,
        nullable=nullable,
    )


def _split_annotated(hint: Any) -> tuple[Any, tuple[Any, ...]]:
    return (get_args(hint)[0], get_args(hint)[1:]) if get_origin(hint) is Annotated else (hint, ())


def depends_on_card_fields(function: Callable[..., Any]) -> bool:
    hints = get_type_hints(function, include_extras=True).values()
    return any(
        hint in (FieldValue, NewCardValue) or any(isinstance(each, ByCardFields) for each in get_args(hint))
        for hint in hints
    )
