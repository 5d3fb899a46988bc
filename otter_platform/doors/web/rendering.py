"""What the core's templates and the plugins' are both rendered with."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from otter_platform.doors.web.formatting import FILTERS
from otter_platform.kernel.context import Context
from otter_platform.kernel.roles import MEMBER, OWNER

FOLDER = Path(__file__).parent


def rights(ctx: Context) -> dict[str, bool]:
    """Which controls to show. The dispatcher decides what is allowed."""
    is_open = not (ctx.board.archived or ctx.caller.read_only)
    return {"can_edit": is_open and ctx.board.role.covers(MEMBER), "is_owner": ctx.board.role is OWNER}


@cache
def templates_in(folder: Path) -> Environment:
    """Each folder has an environment of its own, so no plugin can replace another's template or the core's."""
    environment = Environment(
        loader=FileSystemLoader(folder / "templates"), autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(FILTERS)
    return environment
