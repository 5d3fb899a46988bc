"""The `otter` command. Each module here lists its own in `COMMANDS`."""

import pkgutil
from importlib import import_module

import click

_MODULES = (import_module(each.name) for each in pkgutil.iter_modules(__path__, f"{__name__}."))


@click.group(commands=[command for module in _MODULES for command in getattr(module, "COMMANDS", ())])
@click.version_option(package_name="otter-boards")
def main() -> None:
    """Otter Boards: a team task board for the browser and for assistants. Settings come from OTTER_* variables."""
