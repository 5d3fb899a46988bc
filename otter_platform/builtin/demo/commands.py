"""`otter demo`."""

import sys
from contextlib import ExitStack

import click
from pydantic import TypeAdapter, ValidationError

from otter_platform.builtin.demo.people import admins, owner_at
from otter_platform.builtin.demo.sample_board import fill_sample_board
from otter_platform.doors.cli.startup import opened_platform, read_settings
from otter_platform.model.argument_types import Email
from otter_platform.model.records import OPERATOR

_NOBODY_YET = "you@example.com"


@click.command()
@click.option("--owner", metavar="EMAIL", help="Whose board it is. By default the dev user's, or the one admin's.")
def demo(owner: str | None) -> None:
    """Fill a sample board, and print the way to it."""

    settings = read_settings()
    owner = None if owner is None else _address(owner)
    with opened_platform(settings) as platform:
        present = admins(platform)
        by_password = settings.passwords and not settings.proxy_header
        email = owner or _address(settings.dev_user or _usual_owner(present, by_password))
        caller, has_password = owner_at(platform, email)
        with ExitStack() as started:
            # Only those that add samples, since another may start a program or download a model.
            for name in {hook.plugin for hook in platform.plugins.server_hooks("otter_demo")}:
                started.enter_context(platform.lifespans.running(only=name))
            board = fill_sample_board(platform, caller)
        for plugin, cause in board.failures.items():
            click.echo(f"The plugin {plugin} could not add all its samples. {cause}", err=True)

        click.echo(f'Made the board "{board.title}" for {email}.')
        steps = ["Start the server, unless it is running: otter serve"]
        if by_password and not has_password and email != (settings.dev_user or "").lower():
            link = platform.dispatcher.call(OPERATOR, "create_password_link", {"email": email})
            steps.append(f"Choose a password, with this link that works once: {link['url']}")
            # Make the first person an admin. Otherwise the server would offer a second link, for creating its first
            # account.
            if not present and email != _NOBODY_YET:
                platform.dispatcher.call(OPERATOR, "edit_person", {"email": email, "admin": True})
                click.echo("That is the first account here, so it is the server's admin.")
        click.echo()
        for number, step in enumerate([*steps, f"Open the board: {board.url}"], 1):
            click.echo(f"  {number}. {step}")


def _usual_owner(admins: list[str], by_password: bool) -> str:
    if admins[1:]:
        raise click.UsageError(f"Say whose board it is with --owner. The admins are {', '.join(admins)}.")
    if admins:
        return admins[0]
    if not by_password:
        raise click.UsageError("Give the address that you sign in with as --owner.")
    if not sys.stdin.isatty():
        return _NOBODY_YET
    return str(click.prompt("Your email address, to sign in with", default=_NOBODY_YET, value_proc=_address))


def _address(text: str) -> str:

    try:
        return TypeAdapter(Email).validate_python(text)
    except ValidationError:
        raise click.UsageError(f"{text!r} is not an email address, such as bo@example.com.") from None


def otter_commands() -> list[click.Command]:
    return [demo]
