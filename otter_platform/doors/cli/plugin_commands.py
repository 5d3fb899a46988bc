"""`otter <plugin> ...`: the commands that plugins add."""

from contextlib import ExitStack
from copy import copy
from functools import cache
from typing import Any

import click

from otter_platform.doors.cli.startup import opened_platform, plain_errors, settings_with_data
from otter_platform.host.entry_points import EntryPoint, entered
from otter_platform.host.loading import import_plugin, installed_sources, sources_by_name
from otter_platform.host.platform import Platform


def plugin_commands(only: str | None = None) -> dict[str, click.Command]:
    """A group for each installed plugin that has commands, by the plugin's name."""
    groups: dict[str, click.Command] = {}
    for name, sources in sources_by_name(installed_sources()).items():
        if only not in (None, name):
            continue
        try:
            plugin = import_plugin(sources)
            found = [
                each for hook in plugin.implementations if hook.name == "otter_commands" for each in hook.function()
            ]
        except (Exception, SystemExit) as error:
            if only:
                raise click.ClickException(f"The plugin {name} cannot be loaded. `otter plugins` says why.") from error
            continue
        if found:
            commands = [_with_the_server(name, each) for each in found]
            groups[name] = click.Group(name, commands, help=plugin.description or plugin.title)
    return groups


def _with_the_server(plugin: str, command: click.Command) -> click.Command:
    """Wrap a plugin's command so that it can use `work_on`, and so that API errors are printed as plain messages."""
    callback, wrapped = command.callback, copy(command)

    def run(**arguments: Any) -> Any:
        assert callback
        with plain_errors(), ExitStack() as stack:

            @cache
            def platform() -> Platform:
                """Opened on first use, because a command may be a client of a server elsewhere."""
                opened = stack.enter_context(opened_platform(settings_with_data()))
                if (state := opened.plugins.entries[plugin].state) != "ok":
                    raise click.ClickException(f"The plugin {plugin} is {state}. `otter plugins` says why.")
                stack.enter_context(opened.lifespans.running(only=plugin))
                return opened

            with entered(EntryPoint(platform, plugin, by_operator=True)):
                return callback(**arguments)

    wrapped.callback = run if callback else None
    return wrapped
