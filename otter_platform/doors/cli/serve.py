"""`otter serve`."""

import logging.config
import os
import pkgutil
import socket
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import click
import uvicorn

from otter_platform.accounts.sign_in import has_admin, new_account_link
from otter_platform.doors.cli.startup import launcher, opened_platform, plain_errors, read_settings
from otter_platform.doors.router import Router
from otter_platform.host.loading import installed_sources
from otter_platform.host.platform import Platform
from otter_platform.operations.logs import log_config
from otter_platform.settings import is_loopback
from otter_platform.storage.shrinking import make_shrinkable

# How long calls in flight have to finish. With five more for background work, it fits the usual 30 before a kill.
SHUTDOWN_SECONDS = 20
# Longer than a load balancer's 60 s. If we closed first, it could send a request down a connection that is closing.
KEEP_ALIVE_SECONDS = 120
OPEN_FILES = 65_536


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
@click.option("--workers", default=1, show_default=True, type=click.IntRange(1), help="Processes that answer requests.")
@click.option("--reload", is_flag=True, help="For plugin authors: restart when a plugin's code changes.")
def serve(host: str, port: int, workers: int, reload: bool) -> None:
    """Migrate the database, then serve the board, the JSON API and MCP."""

    if reload and workers > 1:
        raise click.UsageError("--reload runs one worker. Leave out --workers.")
    if not os.environ.get("OTTER_BASE_URL"):
        os.environ["OTTER_BASE_URL"] = _served_address(host, port)  # workers read it from there too
    settings = read_settings()
    if settings.dev_user and not is_loopback(host):
        raise click.ClickException(f"OTTER_DEV_USER lets anyone in, so it works on loopback only, not on {host}.")
    _check_port_is_free(host, port)
    _allow_many_connections()
    logging.config.dictConfig(log_config(settings))

    app: Router | str = launcher().worker
    if workers == 1 and not reload:
        with plain_errors():
            worker: Router = pkgutil.resolve_name(launcher().worker)()
            make_shrinkable(worker.platform.database)
            _greet(worker.platform)
            app = worker
    else:
        with opened_platform(settings, migrating=True) as platform:
            make_shrinkable(platform.database)
            _greet(platform)
    uvicorn.run(
        app,
        factory=isinstance(app, str),
        host=host,
        port=port,
        workers=workers,
        reload=reload,
        reload_dirs=_plugin_folders() if reload else None,
        ws="none",
        lifespan="on",
        log_config=log_config(settings),  # for the workers
        log_level="warning",
        access_log=False,  # paths hold one-time links
        proxy_headers=False,  # a proxy is trusted by its real address, which this would hide
        server_header=False,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_worker_healthcheck=60,
    )


def _served_address(host: str, port: int) -> str:
    name = "127.0.0.1" if host in ("0.0.0.0", "::", "") else host
    return f"http://{f'[{name}]' if ':' in name else name}:{port}"


def _allow_many_connections() -> None:
    """Raise the limit on open files, because one caller's connections could use up the usual 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 < soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _plugin_folders() -> list[str]:
    """Found without importing them, because the one that fails to import is the one about to be edited."""

    specs = (find_spec(source.module.partition(".")[0]) for source in installed_sources())
    return sorted({str(Path(spec.origin).parent) for spec in specs if spec and spec.origin})


def _check_port_is_free(host: str, port: int) -> None:
    """Check the port before printing the start-up message, which would otherwise link to another program's server."""
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        raise click.ClickException(f"Cannot listen on {host}:{port}: {error.strerror}. Try another --port.") from None


def _greet(platform: Platform) -> None:

    settings = platform.settings
    click.echo(f"Otter Boards is starting at {settings.base_url}")
    if settings.dev_user:
        click.echo(f"Everyone on this machine is signed in as {settings.dev_user}.")
        return
    with platform.database.write() as conn:
        path = None if has_admin(conn) else new_account_link(conn, None)
    if path:
        click.echo(f"\nCreate the first account with this link. It works once:\n\n    {settings.base_url}{path}\n")


def otter_commands() -> list[click.Command]:
    return [serve]
