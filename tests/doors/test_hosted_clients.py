"""What the hosted Claude and ChatGPT, and the load balancers in front of us, need of /mcp."""

import pytest
import uvicorn
from click.testing import CliRunner

from otter_platform.cli import main
from tests.support.process import free_port

FOREIGN = {"Origin": "https://claude.ai", "Accept": "application/json, text/event-stream"}
PING = {"jsonrpc": "2.0", "id": 1, "method": "ping"}


@pytest.mark.parametrize("path", ["/mcp", "/mcp/", "/mcp/all"])
def test_a_token_is_good_from_any_origin_and_none_starts_the_sign_in(server, owner, path):
    assert owner.connect().http.post(path, json=PING, headers=FOREIGN).status_code == 200
    assert owner.http.post(path, json=PING, headers=FOREIGN).status_code == 403  # by the proxy's header
    nobody = server.client().http
    refused = nobody.post(path, json=PING, headers=FOREIGN)
    assert refused.status_code == 401
    metadata = refused.headers["WWW-Authenticate"].split('"')[1]
    assert nobody.get(metadata).json()["resource"] == server.url + path


def test_the_dev_user_is_not_lent_to_another_site(server, monkeypatch):
    monkeypatch.setattr(server.platform.settings, "dev_user", "dev@otter.test")
    nobody = server.client().http
    assert nobody.post("/mcp", json=PING, headers=FOREIGN).status_code == 403
    assert nobody.post("/mcp", json=PING, headers=FOREIGN | {"Authorization": "Bearer bad"}).status_code == 401


def test_our_tools_say_that_they_reach_nothing_outside(assistant):
    assert {tool.annotations.open_world_hint for tool in assistant.tools().values()} == {False}


def test_idle_connections_outlast_a_load_balancers(tmp_path, monkeypatch):
    options = {}
    monkeypatch.setattr("logging.config.dictConfig", lambda _config: None)
    monkeypatch.setattr(uvicorn, "run", lambda _app, **given: options.update(given))
    env = {"OTTER_DATA_DIR": str(tmp_path), "OTTER_DATABASE_URL": "", "OTTER_BASE_URL": "http://127.0.0.1:8000"}
    CliRunner().invoke(main, ["serve", "--port", str(free_port()), "--workers", "2"], env=env)
    assert options["timeout_keep_alive"] > 60
