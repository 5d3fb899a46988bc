"""The `otter` command: the core's commands, the built-in features', and a group for each plugin that has some."""

import pkgutil
from importlib import import_module

import click

from otter_platform.app import create_platform, create_worker, feature_modules
from otter_platform.doors import cli
from otter_platform.doors.cli.plugin_commands import plugin_commands
from otter_platform.doors.cli.startup import Launcher


class _Otter(click.Group):
    """Plugins are imported only when their commands are wanted, so a broken one cannot get in the way of the rest."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted({*super().list_commands(ctx), *plugin_commands()})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return super().get_command(ctx, cmd_name) or plugin_commands(cmd_name).get(cmd_name)


_MODULES = [*map(import_module, (each.name for each in pkgutil.iter_modules(cli.__path__, f"{cli.__name__}.")))]
_MODULES += feature_modules("commands")


@click.group(cls=_Otter, commands=[each for module in _MODULES for each in getattr(module, "otter_commands", list)()])
@click.version_option(package_name="otter-boards")
@click.pass_context
def main(context: click.Context) -> None:
    """Otter Boards: a team task board for the browser and for assistants. Settings come from OTTER_* variables."""
    context.obj = Launcher(create_platform, f"{create_worker.__module__}:{create_worker.__name__}")
