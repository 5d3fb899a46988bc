"""An operation: one typed function that becomes a route, a tool and the target of a form."""

import inspect
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Required, TypedDict, cast, get_args, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, create_model

from otter_platform.model.card_arguments import CardArgument
from otter_platform.model.errors import PluginError
from otter_platform.model.files import File
from otter_platform.model.records import Caller
from otter_platform.model.roles import ADMIN, BOARD_ROLES, VIEWER, Role
from otter_platform.operations.references.boards import BOARD
from otter_platform.operations.signature import Parameter, parameters_of, reference_type

TOOL_NAME = re.compile(r"[a-z][a-z0-9_]{0,63}")
_ROUTE = re.compile(r"(GET|POST|PUT|PATCH|DELETE) (/api(?:/(?:[\w.-]+|\{\w+\}))+)", re.ASCII)
_KEY = Annotated[str, Field(description="any unique text; a repeat with the same key happens once")]


class Marks(TypedDict, total=False):
    role: Required[Role]
    name: str  # when it is not the function's
    writes: bool  # when the route's method does not tell
    creates: bool  # answers 201
    destructive: bool  # takes something away; DELETE routes do by default
    irreversible: bool  # has no undo
    # An assistant needs its person's approval. A function of `ctx` and any of the arguments gives the sentence to put
    # to them, or None for a call that needs none. By default: deleting for good, and an admin's writes.
    confirm: bool | Callable[..., str | None]
    gives_access: bool  # that approval can be given only in the browser
    makes_calls: bool  # a slow operation that runs others, in `ctx.series()`, and so may change things
    # False keeps it out of the default tool list. A function of the plugin's server settings decides at start.
    listed: bool | Callable[[Any], bool]
    listed_for_agents: bool  # in an agent's tool list, though it is not listed for others
    heartbeat: bool  # on an ask-first board, a call that records nothing needs no approval
    in_person: bool  # never by a token or a tool
    # A read that waits on something outside, in `ctx.outside()`; it has threads of its own. With an argument's name,
    # only the calls that send that argument do.
    slow: bool | str
    prompt: bool  # a read that gives text, offered over MCP as a prompt and not as a tool
    keyed: bool  # the tool takes idempotency_key
    secret: bool  # the reply is never stored
    vetoable: bool  # False: no plugin may stand in its way
    on_archived: bool  # may change an archived board
    or_self: str  # any role may call it when this Member argument is the caller
    # Gets a Context and the least size that an upload can have, before it is read. It raises to refuse that.
    check_upload: Callable[..., None]
    largest_upload_mb: Callable[[Any], int]  # from the server's settings, in place of OTTER_MAX_UPLOAD_MB for a form
    yields: bool  # it came after the first release, so a plugin that has its name or its route keeps that


@dataclass(frozen=True)
class Declaration:
    function: Callable[..., Any]
    routes: tuple[str, ...]
    marks: Marks


@dataclass(frozen=True)
class Route:
    method: str
    path: str

    @property
    def placeholders(self) -> list[str]:
        return re.findall(r"\{(\w+)\}", self.path)

    def __str__(self) -> str:
        return f"{self.method} {self.path}"


class Operation:
    def __init__(
        self, declared: Declaration, plugin: str | None, prefix: str = "", card_fields: Sequence[CardArgument] = ()
    ) -> None:
        marks = declared.marks
        if unknown := set(marks) - set(Marks.__annotations__):
            known = ", ".join(Marks.__annotations__)
            raise PluginError(f"{declared.function.__name__} has the unknown mark {min(unknown)}", f"Use: {known}")
        if isinstance(role := cast(object, marks.get("role")), str) and not isinstance(role, Role):
            fix = f"Import {role.upper()} from otter_platform.api, and write role={role.upper()}"
            fix = fix if role.upper() in Role.__members__ else "Write role=VIEWER, MEMBER or OWNER, without quotes"
            raise PluginError(f'{declared.function.__name__} has the text "{role}" as its role', fix)
        if not isinstance(marks.get("role"), Role):
            raise PluginError(f"{declared.function.__name__} has no role", "Add role=VIEWER, MEMBER or OWNER")
        self.function = declared.function
        self.plugin = plugin
        self.short_name = marks.get("name", declared.function.__name__)
        self.name = prefix + self.short_name
        self.description = " ".join((inspect.getdoc(declared.function) or "").split())
        self.routes = [_parse_route(route) for route in declared.routes]
        self.role = marks["role"]
        self.writes = marks.get("writes", any(route.method != "GET" for route in self.routes))
        self.creates = marks.get("creates", False)
        self.irreversible = marks.get("irreversible", False)
        self.destructive = marks.get("destructive", any(route.method == "DELETE" for route in self.routes))
        self.gives_access = marks.get("gives_access", self.writes and self.role is ADMIN)
        self.confirm = marks.get("confirm", self.gives_access or (self.irreversible and self.destructive))
        self.makes_calls = marks.get("makes_calls", False)
        self.listed = marks.get("listed", True)
        self.listed_for_agents = marks.get("listed_for_agents", False)
        self.heartbeat = marks.get("heartbeat", False)
        self.in_person = marks.get("in_person", False)
        slow = marks.get("slow", False)
        self.slow, self.slow_argument = bool(slow), slow if isinstance(slow, str) else None
        self.prompt = marks.get("prompt", False)
        self.keyed = marks.get("keyed", False)
        self.secret = marks.get("secret", False)
        self.vetoable = marks.get("vetoable", True)
        self.on_archived = marks.get("on_archived", False)
        self.or_self = marks.get("or_self")
        self.check_upload = marks.get("check_upload")
        self.largest_upload_mb = marks.get("largest_upload_mb")
        self.yields = marks.get("yields", False)
        self._declared, self._card_fields = declared, tuple(card_fields)
        self._with_fewer_fields: dict[tuple[CardArgument, ...], Operation] = {}

        declared_parameters = parameters_of(declared.function, card_fields)
        # The first reference that can be found without a board tells which board the call is on.
        single = (each for each in declared_parameters if each.required and not each.is_list)
        self.locator = next(
            (each for each in single if each.kind and each.kind.locate and each.kind is not BOARD), None
        )
        self.parameters = {p.name: p for p in self._with_the_dispatchers_own(declared_parameters)}
        self.second_boards = [p for p in declared_parameters if p.kind is BOARD and p.name != "board"]
        self._check()

    @property
    def on_board(self) -> bool:
        return self.role in BOARD_ROLES

    @property
    def purpose(self) -> str:
        """The first sentence of its description."""
        return self.description.partition(". ")[0].rstrip(".") + "."

    @property
    def only_reads(self) -> bool:
        return not self.writes and not self.makes_calls

    @property
    def can_be_rehearsed(self) -> bool:
        """Whether it may be run and rolled back, to show what it would do. What a plugin wants confirmed never is."""
        return self.writes and not self.irreversible and not (self.plugin and self.confirm)

    def is_slow_with(self, arguments: Mapping[str, Any]) -> bool:
        return self.slow and (not self.slow_argument or bool(arguments.get(self.slow_argument)))

    @cached_property
    def file_arguments(self) -> list[str]:
        return [name for name, each in self.parameters.items() if File in (each.annotation, *get_args(each.annotation))]

    @cached_property
    def gives_file(self) -> bool:
        return get_type_hints(self.function).get("return") is File

    @cached_property
    def reply(self) -> TypeAdapter[Any]:
        return TypeAdapter(get_type_hints(self.function, include_extras=True).get("return", Any))

    def as_offered(self, plugins: Container[str]) -> "Operation":
        """For a list of tools: without the card fields of the plugins that are off."""
        kept = tuple(each for each in self._card_fields if each.plugin in plugins)
        if kept != self._card_fields and kept not in self._with_fewer_fields:
            self._with_fewer_fields[kept] = Operation(self._declared, self.plugin, card_fields=kept)
        return self._with_fewer_fields.get(kept, self)

    def _with_the_dispatchers_own(self, parameters: list[Parameter]) -> list[Parameter]:
        result = list(parameters)
        if self.on_board and all(each.name != "board" for each in parameters):
            board = Parameter("board", None, reference_type(BOARD), None if self.locator else ..., BOARD)
            result.insert(len(result) if self.locator else 0, board)
        if self.keyed:
            result.append(Parameter("idempotency_key", None, _KEY, None))
        return result

    def _check(self) -> None:
        def fail(cause: str, fix: str) -> PluginError:
            return PluginError(f"the operation {self.name} {cause}", fix)

        if not TOOL_NAME.fullmatch(self.name):
            raise fail("has a name that clients refuse", "Use at most 64 lower-case letters, digits and underscores")
        if not self.description:
            raise fail("has no docstring", "Write one: it is the tool's description")
        if inspect.iscoroutinefunction(self.function):
            raise fail("is async", "Make it a plain function")
        if self.writes and (self.slow or self.prompt):
            raise fail("is marked slow or prompt, and so cannot hold a write's lock", "Mark it writes=False")
        if self.slow_argument and self.slow_argument not in self.parameters:
            raise fail(f"is slow with {self.slow_argument}, which is not among its parameters", "Spell them alike")
        if self.makes_calls and not self.slow:
            raise fail("makes calls that have transactions of their own", "Mark it slow=True")
        if self.gives_access and not self.confirm:
            raise fail("gives access without asking", "Leave out confirm=False")
        if callable(self.confirm):
            known = inspect.signature(self.function).parameters
            if unknown := set(inspect.signature(self.confirm).parameters) - set(known):
                raise fail(f"has no {min(unknown)} to give its confirm function", "Name the parameters alike")
        if not self.routes:
            raise fail("has no route", 'Give it one, such as "POST /api/cards/{card}/votes"')
        for route in self.routes:
            if unknown := set(route.placeholders) - set(self.parameters):
                raise fail(f"has {{{min(unknown)}}} in its route but not among its parameters", "Spell them alike")
            if len(set(route.placeholders)) < len(route.placeholders):
                raise fail("has the same placeholder twice in its route", "Give each its own parameter")
            if route.method == "GET" and self.writes:
                raise fail("writes on a GET, which other sites can trigger", "Use POST")
        references = [each for each in self.parameters.values() if each.kind]
        if references and not self.on_board:
            raise fail(f"takes {references[0].name}, so it is on a board", "Use role=VIEWER, MEMBER or OWNER")
        if self.on_board and not self.locator and not self.parameters["board"].required:  # noqa: SIM102
            if self.role is not VIEWER or len(references) > 1:
                raise fail("may be called with no board, where no role can be checked", "Make board required")

    @cached_property
    def model(self) -> type[BaseModel]:
        """Validates its arguments. It is built on first use, since most operations are rarely called."""
        fields: dict[str, Any] = {}
        for index, each in enumerate(self.parameters.values()):
            default = each.default if isinstance(each.default, str | int | float) or each.required else None
            annotation = each.annotation | None if each.nullable else each.annotation
            # Numbered, so that no argument's name can collide with an attribute of BaseModel.
            fields[f"argument_{index}"] = (annotation, Field(default, alias=each.name))
        return create_model(self.name, __config__=ConfigDict(extra="forbid", allow_inf_nan=False), **fields)


class ExternalOperation(Operation, ABC):
    """A tool that comes and goes while the server runs. It has a JSON Schema in place of a typed signature, and it
    changes nothing of ours, so it takes no lock and asks for no approval."""

    schema: dict[str, Any]

    @abstractmethod
    def refusal(self, caller: Caller) -> str | None:
        """Why this caller may not use it."""

    @abstractmethod
    def run(self, ctx: Any, arguments: Mapping[str, Any]) -> Any:
        """`ctx` is the call's Context. The arguments have not been validated."""


def _parse_route(text: str) -> Route:
    if not isinstance(text, str) or not (match := _ROUTE.fullmatch(text)):
        raise PluginError(f"{text!r} is not a route", 'Write a method and a path under /api: "GET /api/cards/{card}/x"')
    return Route(match[1], match[2])
