"""Starting, stopping and refusing to start."""

import socket
from contextlib import ExitStack

import pytest

from otter_platform.testing import McpClient
from tests.e2e.outside import PROXY_HEADER, created, ok, refused, titles
from tests.support.process import ServerProcess, free_port, run_otter

DEV = {"OTTER_DEV_USER": "dev@otter.test"}


@pytest.mark.interop
def test_servers_start_at_once_on_an_empty_database(new_database, tmp_path):
    settings = {"OTTER_DATABASE_URL": new_database(), "OTTER_PROXY_HEADER": PROXY_HEADER}
    with ExitStack() as stack:
        servers = [stack.push(ServerProcess(tmp_path, settings)) for _ in range(3)]
        for count, server in enumerate(servers, 1):
            server.wait_until_ready()
            ann = server.client({PROXY_HEADER: "ann@otter.test"})
            created(ann.post("/api/boards", json={"title": f"Board {count}"}))
            assert len(ok(ann.get("/api/boards"))) == count
            assert "blockers" in ok(ann.get("/api/boards/Board 1"))["plugins"]


@pytest.mark.interop
def test_data_and_tokens_survive_a_crash_and_a_restart(new_database, tmp_path):
    settings = {"OTTER_DATABASE_URL": new_database(), "OTTER_DATA_DIR": tmp_path / "kept", **DEV}
    with ServerProcess(tmp_path, settings) as server:
        dev = server.client()
        token = created(dev.post("/api/connections"))["token"]
        created(dev.post("/api/boards", json={"title": "Launch"}))
        created(dev.post("/api/boards/Launch/cards", json={"title": "Before"}))
        server.kill()
    with ServerProcess(tmp_path, settings) as server:
        script = server.client({"Authorization": f"Bearer {token}"})
        assert created(script.post("/api/boards/Launch/cards", json={"title": "After"}))["number"] == 2
        assert titles(ok(script.get("/api/cards"))["cards"]) == ["Before", "After"]
    assert not (tmp_path / "otter-data").exists()


def test_the_dev_user_needs_no_sign_in(tmp_path):
    with ServerProcess(tmp_path, DEV) as server, McpClient(f"{server.url}/mcp", {}) as robot:
        assert "dev@otter.test" in server.output
        assert ok(server.client().get("/api/me"))["email"] == robot.call("whoami")["email"] == "dev@otter.test"
        assert refused(server.client({"Authorization": "Bearer wrong"}).get("/api/me"), 401)
        assert server.client().get("/").status_code == 200


@pytest.mark.parametrize(
    ("settings", "options", "message"),
    [
        (DEV, ["--host", "0.0.0.0"], "OTTER_DEV_USER lets anyone in"),
        (DEV | {"OTTER_BASE_URL": "https://boards.otter.test"}, [], "OTTER_DEV_USER lets anyone in"),
        ({"OTTER_PROXY_HEADER": "X-User", "OTTER_BASE_URL": "https://boards.otter.test"}, [], "OTTER_TRUSTED_PROXIES"),
        ({"OTTER_BASE_URL": "boards.otter.test"}, [], "OTTER_BASE_URL must be"),
        ({"OTTER_DATABASE_URL": "mysql://ann:hunter2@/otter"}, [], "OTTER_DATABASE_URL must look like"),
        ({"OTTER_DATABASE_URL": "postgresql://ann:hunter2@/otter?host={folder}"}, [], "database cannot be reached"),
        ({"OTTER_DATA_DIR": "{folder}/file"}, [], "a file is in the way"),
    ],
)
@pytest.mark.interop
def test_bad_settings_stop_it_with_a_plain_message(tmp_path, settings, options, message):
    (tmp_path / "file").touch()
    env = {name: value.format(folder=tmp_path) for name, value in settings.items()}
    done = run_otter("serve", "--port", str(free_port()), *options, cwd=tmp_path, env=env)
    assert done.returncode == 1
    assert message in done.stdout
    assert "Traceback" not in done.stdout
    assert "hunter2" not in done.stdout


@pytest.mark.interop
def test_a_port_in_use_is_named_and_no_link_is_printed(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = run_otter("serve", "--port", port, cwd=tmp_path)
    assert done.returncode == 1
    assert port in done.stdout
    assert "/welcome/" not in done.stdout
