"""Tools that a plugin makes while the server runs, each from a JSON Schema. They come and go by the group."""

import re
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import KW_ONLY, dataclass
from typing import Any

from otter_platform.builtin.runtime_tools.schemas import shape_of
from otter_platform.model.errors import NotFound, PluginError, Unavailable
from otter_platform.model.records import Caller, Person
from otter_platform.model.roles import ANYONE
from otter_platform.model.text import quoted
from otter_platform.operations.context import Context, Work
from otter_platform.operations.operation import TOOL_NAME, Declaration, ExternalOperation, Marks
from otter_platform.operations.registry import EXTERNAL_ROUTE, ExternalTools

# A worker runs four scripts at once. Only three may wait on one group, so that a hung group cannot block them all.
_SCRIPTS_AT_ONCE = 3
_PATIENCE_SECONDS = 20
_GROUP_NAME = re.compile(r"(?=.{1,30}$)[a-z][a-z0-9]*(_[a-z0-9]+)*")


@dataclass(frozen=True)
class RuntimeTool:
    """`function(work, arguments)` gives JSON. It holds no database connection, and may take its time."""

    name: str  # the full tool name is the group's name, two underscores, and this
    description: str
    schema: object
    function: Callable[[Work, dict[str, Any]], Any]
    _: KW_ONLY
    only_reads: bool = False
    destructive: bool = True
    listed: bool = True


class ToolGroup:
    """Tools with one prefix, one rule for who may use them, and threads of their own. Use it from any thread."""

    def __init__(self, name: str, plugin: str, allows: Callable[[Person], bool]) -> None:
        self.name, self.plugin, self.allows = name, plugin, allows
        self.operations: dict[str, RuntimeOperation] = {}
        self.changes = 0
        self._absence: str | None = f"{name} has not started."
        self._settled = threading.Event()
        self._scripts = threading.Semaphore(_SCRIPTS_AT_ONCE)
        self._settled.set()

    def offer(self, tools: Iterable[RuntimeTool]) -> None:
        """Offer these tools, in place of the group's previous ones."""
        made = [RuntimeOperation(self, tool) for tool in sorted(tools, key=lambda tool: tool.name)]
        operations = {each.name: each for each in made}
        if len(operations) < len(made):
            raise PluginError(f"two tools of {self.name} have the same name", "Give each its own")
        self.operations, self._absence = operations, None
        self.changes += 1
        self._settled.set()

    def withdraw(self, reason: str, *, coming: bool = False) -> None:
        """Remove the group's tools from the tool lists.

        A call then gets a 503 with the reason. With `coming`, the tools are expected back, and a call first waits a
        while for them.
        """
        had_some = bool(self.operations)
        if coming:
            self._settled.clear()
        self._absence, self.operations = reason, {}
        self.changes += had_some
        if not coming:
            self._settled.set()

    def get(self, name: str) -> "RuntimeOperation | None":
        """Find a tool by name.

        While the group is withdrawn, any valid name gets a placeholder, because another worker may have just listed it.
        """
        found = self.operations.get(name)
        if found or self._absence is None or not TOOL_NAME.fullmatch(name):
            return found
        return RuntimeOperation(self, RuntimeTool(name.partition("__")[2], "Away.", {}, lambda _work, _arguments: None))

    def call(self, work: Work, name: str, arguments: Mapping[str, Any], *, in_script: bool) -> Any:
        with self._place_for_a_script() if in_script else nullcontext():
            self._settled.wait(_PATIENCE_SECONDS)
            if operation := self.operations.get(name):
                return operation.tool.function(work, operation.shape.restored_object(dict(arguments), name))
        if reason := self._absence:
            raise Unavailable(reason)
        raise NotFound(f"no such tool: {quoted(name)}. discover_tools lists them all.")

    @contextmanager
    def _place_for_a_script(self) -> Iterator[None]:
        if not self._scripts.acquire(timeout=1):
            raise Unavailable(f"Too many scripts are waiting for {self.name}. Call its tool directly, or try later.")
        try:
            yield
        finally:
            self._scripts.release()


class RuntimeOperation(ExternalOperation):
    def __init__(self, group: ToolGroup, tool: RuntimeTool) -> None:
        def signature(ctx: object) -> None:
            """It has no typed parameters: the schema stands in their place."""

        name = f"{group.name}__{tool.name}"
        if not (tool.name and TOOL_NAME.fullmatch(name) and tool.description.strip()):
            fix = "Give it a description, and with its group's at most 64 lower-case letters, digits and underscores"
            raise PluginError(f"clients would refuse the tool {name!r}", fix)
        marks = Marks(role=ANYONE, name=name, writes=False, slow=True, listed=tool.listed)
        super().__init__(Declaration(signature, (f"POST {EXTERNAL_ROUTE}{name}",), marks), group.plugin)
        self.group, self.tool = group, tool
        self.description = tool.description
        self.destructive = tool.destructive and not tool.only_reads
        self.shape = shape_of(tool.schema)
        self.schema = self.shape.schema

    @property
    def only_reads(self) -> bool:
        return self.tool.only_reads

    def refusal(self, caller: Caller) -> str | None:
        # We cannot see what an outside tool does, so we could not enforce a read-only or one-board connection's limits.
        if caller.read_only:
            return f"This connection is read-only, so it cannot call {self.name}."
        if caller.only_board:
            return f"This connection is bound to one board, so it cannot call {self.name}."
        if not self.group.allows(caller.person):
            return f"You are not among those who may use {self.group.name}. The server's operator decides who is."
        return None

    def run(self, ctx: Context, arguments: Mapping[str, Any]) -> Any:
        in_script = bool(ctx.invocation.request and ctx.invocation.request.in_series)
        with ctx.outside() as work:
            return self.group.call(work, self.name, arguments, in_script=in_script)


class RuntimeTools(ExternalTools):
    """The groups of one worker."""

    def __init__(self, fixed_names: Iterable[str]) -> None:
        self.groups: dict[str, ToolGroup] = {}
        self._prefixes = {name.partition("__")[0] for name in fixed_names if "__" in name}

    def __iter__(self) -> Iterator[RuntimeOperation]:
        return (each for _, group in sorted(self.groups.items()) for each in group.operations.values())

    @property
    def changes(self) -> int:
        return sum(group.changes for group in list(self.groups.values()))

    def group_of(self, name: str) -> str | None:
        prefix, _, rest = name.partition("__")
        return prefix if rest and prefix in self.groups else None

    def get(self, name: str) -> RuntimeOperation | None:
        return self.groups[group].get(name) if (group := self.group_of(name)) else None

    def add(self, group: ToolGroup) -> None:
        if not _GROUP_NAME.fullmatch(group.name):
            fix = "Use up to 30 lower-case letters, digits and single underscores"
            raise PluginError(f"the name {group.name!r} cannot go in front of tools", fix)
        if group.name in self._prefixes or self.groups.setdefault(group.name, group) is not group:
            raise PluginError(f"other tools already begin with {group.name}__", "Choose another name")


class Toolbox:
    """What a plugin's `otter_lifespan` gets as `tools`."""

    def __init__(self, tools: RuntimeTools, plugin: str) -> None:
        self._tools, self._plugin = tools, plugin

    def group(self, name: str, *, allows: Callable[[Person], bool] = lambda person: person.is_admin) -> ToolGroup:
        """Claim the tool names that begin with `name__`. Raises PluginError if they are taken."""
        group = ToolGroup(name, self._plugin, allows)
        self._tools.add(group)
        return group
