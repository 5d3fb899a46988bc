"""The command line."""

import logging
import os
import shutil
import signal
from contextlib import suppress

import click
import httpx

from otter_plugins.agents.model import plugin
from otter_plugins.agents.runner.loop import Options, Runner
from otter_plugins.agents.runner.server import Refused, Server


@plugin.command("run")
@click.option(
    "--url",
    envvar=["OTTER_URL", "OTTER_BASE_URL"],
    default="http://127.0.0.1:8000",
    show_default=True,
    help="The server's address.",
)
@click.option("--allow", multiple=True, metavar="EMAIL", help="Also take work from this member, or from this plugin.")
@click.option("--list", "list_name", help="Move a finished card to this list.  [default: Review, if there is one]")
@click.option("--timeout", type=click.FloatRange(min=0, min_open=True), metavar="MINUTES", help="End a longer command.")
@click.option("--heartbeat", type=click.IntRange(1, 600), default=30, metavar="SECONDS", show_default=True,
              help="How often to tell the board that the command is alive.")  # fmt: skip
@click.option("--once", is_flag=True, help="Exit after one card.")
@click.argument("command", nargs=-1, required=True)
def run(
    url: str,
    allow: tuple[str, ...],
    list_name: str | None,
    timeout: float | None,
    heartbeat: int,
    once: bool,
    command: tuple[str, ...],
) -> None:
    """Run COMMAND for each card that an agent is given. The agent's token is in OTTER_TOKEN.

    The command gets the card on standard input, and OTTER_MCP_URL and OTTER_TOKEN in its environment.
    """
    token = os.environ.get("OTTER_TOKEN", "").strip()
    if not (token and token.isascii() and token.isprintable()):
        raise click.UsageError("Set OTTER_TOKEN to an agent's token. An owner adds an agent on the Assistants page.")
    if not url.startswith(("http://", "https://")):
        raise click.UsageError("--url must begin with http:// or https://.")
    if shutil.which(command[0]) is None:
        raise click.UsageError(f"There is no command {command[0]} to run.")
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    logging.getLogger(__package__).setLevel(logging.INFO)
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    options = Options(command, allow, list_name, timeout and timeout * 60, heartbeat, once)
    try:
        with suppress(KeyboardInterrupt):
            Runner(Server(url.rstrip("/").removesuffix("/mcp"), token), options).run()
    except Refused as refusal:
        raise click.ClickException(str(refusal)) from None
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise click.ClickException(f"{url} does not answer as an Otter Boards server: {error}") from None
