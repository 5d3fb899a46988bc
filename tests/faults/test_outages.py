"""A database that goes away, a disk that fills, and a server that is asked to stop."""

import json
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

import pytest

from otter_platform.testing import CallError, Server
from tests.e2e.outside import created, ok
from tests.faults.waiting import eventually
from tests.support.model_server import ModelServer
from tests.support.postgres import Postgres
from tests.support.process import PATIENCE_SECONDS, ServerProcess
from tests.support.receiver import Receiver

pytestmark = pytest.mark.interop


@pytest.mark.plugin("webhooks")
def test_postgresql_stopped_and_started(tmp_path):
    with ExitStack() as stack:
        stack.callback((postgres := Postgres()).stop)
        receiver = stack.enter_context(Receiver())
        server = Server(tmp_path, database_url=postgres.new_database(), private_targets="127.0.0.1")
        server.app.runs_background_work = True
        ann = stack.enter_context(server).person("ann")
        board = ann.call("create_board", title="Launch")["id"]
        ann.call("set_plugin", board=board, name="webhooks", enabled=True)
        ann.call("add_card", board=board, title="Before")
        ann.call("add_webhook", board=board, url=receiver.url)
        robot = ann.connect()
        assistant = robot.mcp()
        stream = stack.enter_context(ann.http.stream("GET", "/live"))
        events = (line for line in stream.iter_lines() if line.startswith("event:"))
        assert next(events) == "event: hello"

        postgres.halt()
        try:
            nobody = server.client().http
            for response in (
                ann.request("add_card", board=board, title="Meanwhile"),
                robot.request("show_board", board=board),
                robot.http.post("/mcp", json={"jsonrpc": "2.0", "id": 1, "method": "ping"}),
                ann.http.get(f"/boards/{board}"),
                ann.http.get("/live"),
                nobody.get("/health"),
                nobody.post("/sign-in", data={"email": ann.email, "password": "any password"}),
                nobody.post(
                    "/oauth/token", data={"grant_type": "refresh_token", "refresh_token": "r", "client_id": "c"}
                ),
            ):
                assert (response.status_code, response.headers["retry-after"]) == (503, "5"), response.url
                assert "The database" in response.text
            assert ok(nobody.get("/healthz")) == {"ok": True}
        finally:
            postgres.start()

        assert assistant.call("add_card", board=board, title="After")["number"] == 2
        assert next(events) == "event: change"
        assert eventually(lambda: receiver.requests)[0].json["data"]["card"]["title"] == "After"
        assert ok(nobody.get("/health"))["status"] == "healthy"


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_full_disk_gives_a_clear_error_and_does_no_damage(small_disk, kind, monkeypatch):
    with ExitStack() as stack:
        url = None
        if kind == "postgresql":
            with monkeypatch.context() as patch:
                patch.setattr(tempfile, "tempdir", small_disk)
                stack.callback((postgres := Postgres()).stop)
            url = postgres.new_database()
        server = stack.enter_context(Server(f"{small_disk}/data", database_url=url))
        ann, random = server.person("ann"), Random(0)
        board, robot = ann.call("create_board", title="Launch")["id"], ann.connect()
        assistant, kept = robot.mcp(), {}

        def add(caller):
            text = random.randbytes(40_000).hex()
            kept[caller.call("add_card", board=board, title="Large", description=text)["id"]] = text

        add(ann)
        with tempfile.TemporaryFile(dir=small_disk) as ballast:
            disk = os.statvfs(small_disk)
            os.posix_fallocate(ballast.fileno(), 0, disk.f_bavail * disk.f_frsize)
            with pytest.raises(CallError, match="no disk space left") as failure:  # noqa: PT012
                for _ in range(100):  # the database's files have some room in them
                    add(ann)
            assert failure.value.status == 503
            with pytest.raises(CallError, match="no disk space left"):
                add(assistant)
            assert robot.call("find_cards", board=board)["total"] == len(kept)
            assert ann.http.get(f"/boards/{board}").status_code == 200

        add(assistant)
        whole = ann.request("export_board", board=board).json()
        assert {card["id"]: card["description"] for card in whole["cards"]} == kept
        assert whole["last_number"] == len(kept) == sum(each["type"] == "card.added" for each in whole["history"])
        with server.platform.database.read() as conn:
            assert url or conn.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"


@pytest.mark.plugin("ai_extras")
@pytest.mark.plugin("checklists")
@pytest.mark.parametrize("workers", [1, 2])
def test_a_call_in_flight_finishes_when_the_server_is_stopped(tmp_path, workers):
    settings = {"OTTER_DEV_USER": "dev@otter.test", "OTTER_LOG_FORMAT": "json", "OTTER_LOG_LEVEL": "info"}
    with ModelServer() as model, ThreadPoolExecutor(1) as pool:
        settings |= {"OTTER_MODELS_URL": f"{model.url}", "OTTER_CHAT_MODEL": "chat", "OTTER_MODELS_KEY": "hush"}
        with ServerProcess(tmp_path, settings, workers=workers) as server:
            dev, model.mode = server.client(), "hanging"
            created(dev.post("/api/boards", json={"title": "Launch"}))
            created(dev.post("/api/boards/Launch/cards", json={"title": "Plan"}))
            call = pool.submit(dev.post, "/api/cards/1/checklist/suggest")
            assert model.hung.acquire(timeout=PATIENCE_SECONDS)
            with dev.stream("GET", "/live") as stream:
                server.ask_to_stop()
                stream.read()  # it ends once the server has begun to stop
            model.released.set()
            assert ok(call.result())["suggested_checklist"]

            request = call.result().headers["x-request-id"]
            (line,) = eventually(lambda: [each for each in server.output.splitlines() if request in each])
            assert json.loads(line).items() >= {"operation": "suggest_checklist", "status": 200}.items()
            assert "hush" not in server.output
            assert model.url not in server.output
