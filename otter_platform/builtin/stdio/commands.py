"""`otter mcp`."""

import logging
import os
import re
import signal
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import Any

import click
from flask import Flask

from otter_platform.builtin.stdio.local import connected, served
from otter_platform.doors.cli.startup import has_data, opened_platform, read_settings
from otter_platform.doors.router import Router
from otter_platform.settings import Settings


@click.command("mcp")
@click.option("--as", "email", metavar="EMAIL", help="Work on this machine's data as this person.")
@click.option("--name", help="With --as: the connection's name in history.  [default: otter mcp]")
@click.option("--board", help="With --as: the only board that it may see.")
@click.option("--read-only", is_flag=True, help="With --as: allow no changes.")
@click.option("--url", help="Work on the server at this address, with the token in OTTER_TOKEN.")
def serve_stdio(email: str | None, url: str | None, **scope: Any) -> None:
    """Serve MCP over stdio, for a client that starts a command."""
    scope = {name: value for name, value in scope.items() if value not in (None, False)}
    if url and (email or scope):
        raise click.UsageError("With --url, the token decides the person, the name and the scope. Leave them out.")
    door = nullcontext(_remote(url)) if url else _local(*_checked_local(email), scope)
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s: %(message)s")
    # Whatever a plugin prints goes to stderr, where it cannot spoil a message.
    lines, output = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    # Clients stop a server with SIGTERM, and the connection must still be closed.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))

    import anyio

    from otter_platform.builtin.stdio.relay import Relay

    with suppress(KeyboardInterrupt), door as (address, token):
        anyio.run(Relay(address, token, output).run, lines)


def _remote(url: str) -> tuple[str, str]:
    match = re.fullmatch(r"(https?://(?:[\w.-]+|\[[\da-fA-F:]+\])(?::(\d{1,5}))?)(/mcp(?:/all)?)?/*", url.strip())
    if not match or int(match[2] or 0) > 65535:
        raise click.UsageError("--url must be the server's address, such as https://boards.example.com.")
    # Not an option, which anyone could read in the list of processes.
    token = os.environ.get("OTTER_TOKEN", "").strip()
    if not re.fullmatch(r"[!-~]+", token):
        raise click.UsageError(f"Set OTTER_TOKEN to a token made at {match[1]}/connections.")
    return match[1] + (match[3] or "/mcp"), token


def _checked_local(email: str | None) -> tuple[Settings, str]:
    settings = read_settings()
    if not (email := email or settings.dev_user):
        raise click.UsageError("Give --as EMAIL for this machine's data, or --url and OTTER_TOKEN for a server.")
    if email != settings.dev_user and not has_data(settings):
        raise click.ClickException(
            f"There is no data in {settings.data_dir.resolve()}. "
            "In the client's configuration, set OTTER_DATA_DIR to its full path, or set OTTER_DATABASE_URL."
        )
    return settings, email


@contextmanager
def _local(settings: Settings, email: str, scope: dict[str, Any]) -> Iterator[tuple[str, str]]:

    with opened_platform(settings) as platform, connected(platform, email, **({"name": "otter mcp"} | scope)) as token:
        # This port serves no pages and must accept only tokens, so turn off the other ways to sign in.
        settings.dev_user = settings.proxy_header = None
        with served(Router(Flask("otter_platform", static_folder=None), platform)) as url:
            yield f"{url}/mcp", token


def otter_commands() -> list[click.Command]:
    return [serve_stdio]
