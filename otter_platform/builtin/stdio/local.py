"""Local data: the HTTP door on a loopback port, and a connection, for as long as the command runs."""

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from otter_platform.accounts.identity import Credentials, identify
from otter_platform.host.platform import Platform
from otter_platform.model.errors import NotFound, NotSignedIn, Unavailable
from otter_platform.model.records import Caller
from otter_platform.storage.people import active_person

# If the process is killed, it cannot close its connection, which then expires after this long. Nobody else has its
# token.
IDLE_MINUTES = 30 * 24 * 60


@contextmanager
def connected(platform: Platform, email: str, **scope: Any) -> Iterator[str]:
    """Gives a token. Whoever can run this can open the database anyway, so no password is asked."""
    caller = _caller(platform, email.strip().lower())
    made = platform.dispatcher.call(caller, "create_connection", {**scope, "idle_minutes": IDLE_MINUTES})
    try:
        yield made["token"]
    finally:
        with suppress(NotFound, NotSignedIn):  # it was closed in the browser
            platform.dispatcher.call(caller, "close_connection", {"id": made["id"]})


@contextmanager
def served(app: ASGIApp) -> Iterator[str]:
    """Gives the address. It is a real socket because a question to the person streams while its call waits."""
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    server = uvicorn.Server(
        uvicorn.Config(app, log_config=None, ws="none", proxy_headers=False, timeout_graceful_shutdown=2)
    )
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    try:
        while not server.started:
            if not thread.is_alive():
                raise Unavailable("The server did not start. The cause is above.")
            time.sleep(0.01)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
    finally:
        server.should_exit = True
        thread.join()


def _caller(platform: Platform, email: str) -> Caller:
    if email == platform.settings.dev_user:
        return identify(platform, Credentials(is_local=True))
    with platform.database.read() as conn:
        person = active_person(conn, email)
    if person is None:
        raise NotFound(f"no such person: {email}. `otter people list` shows who there is.")
    return Caller(person)
