"""`otter import` and `otter export`."""

import json
import shlex
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from shutil import copyfileobj
from typing import IO, Any

import click

from otter_platform.builtin.import_export.command_line import OperatorImport, export_as_operator
from otter_platform.builtin.import_export.import_plan import Report
from otter_platform.builtin.import_export.progress import AlreadyImported
from otter_platform.doors.cli.startup import has_data, opened_platform, read_settings
from otter_platform.doors.transfers import temporary_file
from otter_platform.host.platform import Platform
from otter_platform.model.errors import OtterError
from otter_platform.model.text import quoted

_STEPS = 1_000


def _pairs(_ctx: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    if any("=" not in each for each in given):
        raise click.BadParameter("write it as NAME=VALUE")
    return {each.rpartition("=")[0]: each.rpartition("=")[2] for each in given}


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--owner", required=True, metavar="EMAIL", help="Who owns the new board.")
@click.option("--title", help="The board's title, in place of the file's.")
@click.option("--time-zone", default="UTC", show_default=True, help="The board's, where the file names none.")
@click.option("--option", "options", multiple=True, callback=_pairs, metavar="NAME=VALUE", help="How to read the file.")
@click.option("--map", "mapping", multiple=True, callback=_pairs, metavar="COLUMN=FIELD", help="Where a column goes.")
@click.option("--again", is_flag=True, help="Make another copy of a file that was imported before.")
@click.option("--dry-run", is_flag=True, help="Report what would be imported, and change nothing.")
@click.option("--json", "as_json", is_flag=True, help="Print the report, or the error, as JSON.")
def import_board(file: Path, again: bool, dry_run: bool, as_json: bool, **request: Any) -> None:
    """Import FILE as a new board: an export of Otter Boards or of another tool, or a spreadsheet."""

    settings = read_settings()
    if not has_data(settings):
        click.echo(f"There was no data in {settings.data_dir.resolve()}, so this starts a new database.", err=True)
    with opened_platform(settings) as platform, _seekable(file, platform) as stream:
        try:
            job = OperatorImport(platform, stream, file.name, **request)
            report = job.preview()
            if not dry_run:
                if (earlier := report.get("imported_before")) and not again and not as_json and sys.stdin.isatty():
                    question = f"This file was already imported, as {earlier['title']!r}. Make another copy?"
                    again = click.confirm(question, abort=True)
                with ExitStack() as stack:
                    report = job.run(again=again, on_progress=_progress_bar(stack))
        except OtterError as error:
            error.message = _with_the_flag(error)
            if not as_json:
                raise click.ClickException(_printable(error.message)) from None
            click.echo(json.dumps(error.as_json()))
            click.get_current_context().exit(1)
    click.echo(json.dumps(report) if as_json else _printable(_described(report)))


@click.command("export")
@click.argument("board")
@click.argument("file", default="-", type=click.Path(dir_okay=False, allow_dash=True))
def export_board(board: str, file: str) -> None:
    """Write BOARD, given by its id or title, to FILE: as an archive if its name ends in .zip, else as JSON.

    Without FILE, print the JSON.
    """

    settings = read_settings()
    if not has_data(settings):
        raise click.ClickException(f"There is no data in {settings.data_dir.resolve()}. Set OTTER_DATA_DIR.")
    # FILE is not touched until the export is whole.
    with opened_platform(settings) as platform, temporary_file(platform) as whole:
        left_out = export_as_operator(platform, board, whole, archive=file.lower().endswith(".zip"))
        whole.seek(0)
        with click.open_file(file, "wb", atomic=Path(file).is_file()) as out:
            copyfileobj(whole, out)
    for sentence in left_out:
        click.echo(f"Warning: {sentence}", err=True)


@contextmanager
def _seekable(path: Path, platform: Platform) -> Iterator[IO[bytes]]:
    """The file, or a copy of what comes through a pipe."""
    with path.open("rb") as given:
        if given.seekable():
            yield given
            return
        with temporary_file(platform) as copy:
            copyfileobj(given, copy)
            copy.seek(0)
            yield copy


def _progress_bar(stack: ExitStack) -> Any:
    bar = stack.enter_context(
        click.progressbar(length=_STEPS, label="Importing", file=sys.stderr, hidden=not sys.stderr.isatty())
    )
    return lambda written, total: bar.update(written * _STEPS // max(total, 1) - bar.pos)


def _with_the_flag(error: OtterError) -> str:
    if "option" in error.details and "choices" in error.details:
        name, choices = error.details["option"], error.details["choices"].items()
        lines = (f"\n  --option {shlex.quote(f'{name}={value}')}  {label}" for value, label in choices)
        return f"{error.message} Run it again with one of:{''.join(lines)}"
    if isinstance(error, AlreadyImported):
        return f"This file was already imported, as {quoted(error.details['title'])}. For another copy, use --again."
    return error.message


def _described(report: Report) -> str:
    counts = [f"{name.replace('_', ' ')} {count:,}" for name, count in report["counts"].items() if count]
    counts += [f"{each['title'].lower()} {each['rows']:,}" for each in report["plugins"]]
    verb = "Imported" if report["board_id"] else "Would import"
    lines = [f'{verb} "{report["title"]}" ({report["format"]}): {", ".join(counts)}.']
    if report["card_fields"]:
        filled = (f"{each['title']} {each['cards']:,}" for each in report["card_fields"])
        lines.append(f"Cards with a value: {', '.join(filled)}.")
    if report["columns"]:
        lines.append(f"Columns (--map COLUMN=FIELD takes {', '.join(each['value'] for each in report['fields'])}):")
        lines += [f"  {each['name']} = {each['field']}" for each in report["columns"]]
    chosen = (f"{each['name']}={each['value']}" for each in report["options"] if each["value"])
    lines += [f"Read with --option {shlex.quote(each)}" for each in chosen]
    lines += [f"Warning: {each}" for each in report["warnings"]]
    if "imported_before" in report and not report["board_id"]:
        lines.append(f'Warning: this file was already imported, as "{report["imported_before"]["title"]}".')
    return "\n".join([*lines, report["url"] or "Nothing was changed."])


def _printable(text: str) -> str:
    """Replace control characters, so that text from a file cannot send escape sequences to the terminal."""
    return "".join(each if each.isprintable() or each == "\n" else " " for each in text)


def otter_commands() -> list[click.Command]:
    return [import_board, export_board]
