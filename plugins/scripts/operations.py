"""The one operation."""

from textwrap import dedent
from typing import Annotated, Any, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from otter_platform.api import ANYONE, BadInput, Context
from otter_plugins.scripts.declaration import LONGEST_CODE, Sandboxes, plugin
from otter_plugins.scripts.report import progress
from otter_plugins.scripts.running import Running, StoppedError

Code = Annotated[str, Field(max_length=LONGEST_CODE, examples=["return 1 + 2"])]


class Executed(TypedDict):
    result: Any
    calls: int
    changes: NotRequired[int]
    run: NotRequired[str]
    printed: NotRequired[str]


@plugin.operation("POST /api/scripts", role=ANYONE, writes=False, slow=True, makes_calls=True, destructive=True)
def execute(ctx: Context, code: Code) -> Executed:
    """Run a short Python script, to make many calls in one go. Each tool, listed or not, is a function with keyword
    arguments that returns its JSON: `return [c["id"] for c in find_cards(board="X", q="is:overdue")["cards"]]`. A list
    comes bare, with no "result" around it. A listed card lacks its unset fields, so use .get. No await, run_tool, files
    or network. Its changes are one run, for undo."""
    code = dedent(code).replace("\r\n", "\n").replace("\r", "\n")
    sandboxes = ctx.state(Sandboxes)
    with ctx.series(code) as series:
        running = Running(sandboxes, series, code)
        try:
            executed = Executed(result=running.result(), calls=series.calls)
        except StoppedError as stopped:
            done = progress(series, stopped.line)
            where = f" at line {stopped.line}" if stopped.line else ""
            printed = f" It printed: {running.printed}" if running.printed else ""
            cause = stopped.cause if stopped.cause.endswith((".", ".)", "?")) else f"{stopped.cause}."
            message = f"The script stopped{where}: {cause} {done.pop('summary')}{printed}"
            raise BadInput(message, **done) from None
    if series.changed:
        executed["changes"], executed["run"] = sum(series.changed.values()), series.run
    if running.printed:
        executed["printed"] = running.printed
    return executed
