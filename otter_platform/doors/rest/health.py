"""The health checks, and the metrics."""

from typing import Any

from flask import Flask, Response, request
from prometheus_client.exposition import choose_encoder
from sqlalchemy import select

from otter_platform.accounts.identity import identify
from otter_platform.background.runner import Runner
from otter_platform.doors.metrics import Metrics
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
        queue = platform.shared(Runner).state()
        status = {"status": "healthy"} if queue == "ok" else {"status": "degraded", "queue": queue}
        # A stuck queue is the same for every server, so a load balancer must not drop them for it.
        return json_response(status | _for_admins(platform), 503 if queue == "stopped" else 200)

    @app.get("/metrics")
    def metrics() -> Response:
        platform.dispatcher.call(identify(platform, current_visit().credentials), "server_health", {})  # admins only
        encode, content_type = choose_encoder(request.headers.get("Accept", ""))
        text = encode(platform.shared(Metrics).registry)
        return Response(text, headers={"Cache-Control": "no-store"}, content_type=content_type)


def _for_admins(platform: Platform) -> dict[str, Any]:
    credentials = current_visit().credentials
    try:
        return dict(platform.dispatcher.call(identify(platform, credentials), "server_health", {}))
    except (Forbidden, NotSignedIn) as error:
        # A monitor must learn that its token has stopped working.
        if isinstance(error, NotSignedIn) and credentials.bearer_token is not None:
            raise
        return {}
