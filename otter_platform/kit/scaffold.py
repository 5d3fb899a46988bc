"""Writing a new plugin's package from the files in `template`."""

from pathlib import Path

from jinja2 import Environment, StrictUndefined

from otter_platform.host.checks import check_name
from otter_platform.host.loading import installed_sources
from otter_platform.model.errors import PluginError

TEMPLATE = Path(__file__).parent / "template"
# Not Jinja's own brackets, because one of the files is itself a Jinja template.
_JINJA = Environment(
    "<%", "%>", "<<", ">>", "<#", "#>", undefined=StrictUndefined, keep_trailing_newline=True, autoescape=False
)


def plugin_name(typed: str) -> str:
    """People type the folder's name as often as the plugin's: otter-time-log is time_log."""
    return typed.lower().replace("-", "_").removeprefix("otter_")


def write_package(typed: str, parent: Path) -> Path:
    name = plugin_name(typed)
    check_name(name)
    if name in ("platform", "plugins", "migrations", "boards"):
        raise PluginError(f"otter_{name} is part of Otter Boards", "Choose another name")
    if any(source.name == name for source in installed_sources()):
        raise PluginError(f"a plugin named {name} is already installed", "Choose another name")
    folder = parent / (typed if typed.startswith("otter-") else f"otter-{typed}")
    if folder.exists():
        raise PluginError(f"{folder} already exists", "Move it away, or choose another name")

    values = {"name": name, "slug": name.replace("_", "-"), "title": name.replace("_", " ").capitalize()}
    for source in sorted(TEMPLATE.rglob("*.jinja")):
        relative = source.relative_to(TEMPLATE).with_suffix("").as_posix()
        target = folder / relative.replace("package/", f"otter_{name}/")
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(_JINJA.from_string(source.read_text(encoding="utf-8")).render(values), encoding="utf-8")
    return folder
