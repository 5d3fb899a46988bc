"""`otter plugins`: for operators, and for authors."""

import logging
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from otter_platform.doors.cli.startup import as_operator, has_data, plain_errors, read_settings
from otter_platform.host.loading import import_plugin, installed_sources
from otter_platform.kit.revision import next_revision
from otter_platform.kit.scaffold import plugin_name, write_package


@click.group(invoke_without_command=True)
@click.pass_context
def plugins(context: click.Context) -> None:
    """List, start and look after plugins."""
    if context.invoked_subcommand is None:
        context.invoke(list_plugins)


@plugins.command("list")
def list_plugins() -> None:
    """Show each plugin with its version and state, why it is broken, and the data of removed ones."""
    found = _server_plugins()
    width = max((len(each["name"]) for each in found), default=0)
    for each in found:
        rows = f"{_rows(sum(each['rows'].values()))} in {', '.join(each['rows'])}" if each["rows"] else "no tables"
        note = {
            "ok": f"{'on' if each['on_by_default'] else 'off'} by default",
            "broken": f"{each['cause']}. {each['fix']}.",
            "off": f"left out by OTTER_PLUGINS_OFF; keeps {rows}",
            "removed": f"left {rows}; `otter plugins purge {each['name']}` drops its data",
        }[each["state"]]
        click.echo(f"{each['name']:{width}}  {each['version']:8}  {each['state']:7}  {note}")
    if not found:
        click.echo("No plugins are installed.")


@plugins.command()
@click.argument("name")
def new(name: str) -> None:
    """Write a working plugin, as an installable package, into ./otter-NAME."""

    with plain_errors():
        folder = write_package(name, Path())
    click.echo(f"Wrote {folder}/. Next:\n\n    pip install -e ./{folder} pytest\n    pytest {folder}")
    click.echo("    otter serve --reload\n\nThen switch it on in a board's settings.")


@plugins.command()
@click.argument("name")
@click.option("-m", "--message", default="Change the tables", help="What changes; it names the file.")
def revision(name: str, message: str) -> None:
    """Write the migration that brings the tables of plugin NAME in line with its models."""

    installed = installed_sources()
    sources = [each for each in installed if each.name in (name, plugin_name(name))]
    if not sources:
        names = ", ".join(each.name for each in installed) or "none"
        raise click.ClickException(f"No plugin named {name} is installed ({names} are). Use `pip install -e` on it.")
    with plain_errors():
        path = next_revision(import_plugin(sources), message)
    if path and "raise RuntimeError" in path.read_text(encoding="utf-8"):
        click.echo(
            "It could lose data, or fail on rows that exist, so it begins with a `raise` that says what to decide."
        )
    if path:
        click.echo(f"Wrote {path}\nRead it, then restart the server to run it.")
    else:
        click.echo("The migrations already match the models.")


@plugins.command()
@click.argument("name")
@click.option("-y", "--yes", is_flag=True, help="Do not ask first.")
def purge(name: str, yes: bool) -> None:
    """Drop for good the data that plugin NAME left. Its package is not needed."""
    left = next((each for each in _server_plugins() if each["name"] == name), None)
    # Ask for confirmation only if the plugin can be purged. Otherwise purge_plugin raises an error that says why not.
    if left and left["state"] in ("off", "removed") and not yes:
        tables = "".join(f"\n  {table}: {_rows(count)}" for table, count in left["rows"].items())
        click.confirm(f"This drops the settings and tables of {name}, on every board.{tables}\nGo on?", abort=True)
    dropped = as_operator("purge_plugin", name=name)["rows"]
    click.echo(f"Purged {name}: {_rows(sum(dropped.values()))} dropped.")


def _server_plugins() -> list[dict[str, Any]]:
    settings = read_settings()
    # Silence the loader's log, because the listing already shows why each plugin failed.
    loading = logging.getLogger("otter_platform.host.loading")
    loading.disabled = True
    try:
        with TemporaryDirectory() as scratch:
            # Before the first `otter serve` there is no database, and a listing should not leave one behind.
            where = settings if has_data(settings) else settings.model_copy(update={"data_dir": Path(scratch)})
            return list(as_operator("server_plugins", where))
    finally:
        loading.disabled = False


def _rows(count: int) -> str:
    return "1 row" if count == 1 else f"{count:,} rows"


def otter_commands() -> list[click.Command]:
    return [plugins]
