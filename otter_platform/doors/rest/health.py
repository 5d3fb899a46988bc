"""The health checks."""

from flask import Flask, Response
from sqlalchemy import select

from otter_platform.doors.rest.replies import json_response
from otter_platform.kernel.platform import Platform
from otter_platform.storage.schema import boards


def install(app: Flask, platform: Platform) -> None:
    @app.get("/healthz")
    def alive() -> Response:
        return json_response({"ok": True})

    @app.get("/health")
    def healthy() -> Response:
        with platform.database.read() as conn:
            conn.execute(select(boards.c.id).limit(1))
        return json_response({"status": "healthy"})
