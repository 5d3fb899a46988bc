"""What the core's templates and the plugins' are both rendered with."""

from functools import cache
from pathlib import Path

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader

from otter_platform.doors.web.formatting import FILTERS
from otter_platform.doors.web.text_links import linked_markdown
from otter_platform.model.roles import MEMBER, OWNER
from otter_platform.operations.context import Context

FOLDER = Path(__file__).parent


def rights(ctx: Context) -> dict[str, bool]:
    """Which controls to show. The dispatcher decides what is allowed."""
    is_open = not (ctx.board.archived or ctx.caller.read_only)
    return {"can_edit": is_open and ctx.board.role.covers(MEMBER), "is_owner": ctx.board.role is OWNER}


@cache
def templates_in(folder: Path, features: tuple[Path, ...] = ()) -> Environment:
    """Each plugin has an environment of its own, so none can replace another's template or the core's.

    The built-in features share the core's. A core template includes each feature's `templates/slots/NAME.html` with
    `feature_parts(NAME)`.
    """
    own = FileSystemLoader([each / "templates" for each in (folder, *features)])
    slots = PrefixLoader({each.name: FileSystemLoader(each / "templates/slots") for each in features}, delimiter=":")
    environment = Environment(loader=ChoiceLoader([own, slots]), autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.filters.update(FILTERS, markdown=linked_markdown)
    parts = slots.list_templates()
    environment.globals["feature_parts"] = lambda slot: [each for each in parts if each.endswith(f":{slot}.html")]
    return environment
