"""The health checks."""

from typing import Any

from flask import Flask, Response
from sqlalchemy import select

from otter_platform.accounts.identity import identify
from otter_platform.doors.requests import current_visit
from otter_platform.doors.rest.replies import json_response
from otter_platform.host.platform import Platform
from otter_platform.model.errors import Forbidden, NotSignedIn
from otter_platform.storage.schema import boards


def install(app: Flask, platform: Platform) -> None:
    @app.get("/healthz")
    def alive() -> Response:
        return json_response({"ok": True})

    @app.get("/health")
    def healthy() -> Response:
        with platform.database.read() as conn:
            conn.execute(select(boards.c.id).limit(1))
        return json_response({"status": "healthy", **_for_admins(platform)})


def _for_admins(platform: Platform) -> dict[str, Any]:
    credentials = current_visit().credentials
    try:
        return dict(platform.dispatcher.call(identify(platform, credentials), "server_health", {}))
    except (Forbidden, NotSignedIn) as error:
        # A monitor must learn that its token has stopped working.
        if isinstance(error, NotSignedIn) and credentials.bearer_token is not None:
            raise
        return {}
