"""Host, Origin and Sec-Fetch-Site, for every credential that a browser sends by itself."""

import pytest

from otter_platform.doors.requests import COOKIE
from otter_platform.testing import Server
from otter_platform.testing.clients import PROXY_HEADER
from tests.accounts.browsers import new_account

FOREIGN = [
    {"Origin": "https://elsewhere.test"},
    {"Origin": "http://127.0.0.1:1"},
    {"Origin": "null"},
    {"Sec-Fetch-Site": "cross-site"},
    {"Sec-Fetch-Site": "same-site"},
]
WAYS_IN = [("cookie", "/api"), ("proxy", "/api"), ("proxy", "/mcp"), ("dev", "/api"), ("dev", "/mcp")]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), dev_user="dev@otter.test") as running:
        yield running


@pytest.fixture(scope="module")
def callers(server):
    return {"cookie": new_account(server), "proxy": server.person(), "dev": server.client()}


def make_board(who, door, headers):
    if door == "/api":
        return who.http.post("/api/boards", json={"title": "New"}, headers=headers)
    params = {"name": "create_board", "arguments": {"title": "New"}}
    message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
    return who.http.post(door, json=message, headers={"Accept": "application/json, text/event-stream", **headers})


@pytest.mark.parametrize(("credential", "door"), WAYS_IN)
def test_only_our_own_pages_and_programs_can_write(server, callers, credential, door):
    who = callers[credential]
    before = len(who.call("my_boards"))
    for headers in [*FOREIGN, {"Origin": server.url, "Sec-Fetch-Site": "cross-site"}]:
        assert make_board(who, door, headers).status_code == 403, headers
    for headers in ({}, {"Origin": server.url, "Sec-Fetch-Site": "same-origin"}):
        assert make_board(who, door, headers).is_success
    assert len(who.call("my_boards")) == before + 2


@pytest.mark.parametrize(("credential", "door"), WAYS_IN)
def test_a_name_that_is_not_ours_is_not_answered(callers, credential, door):
    for host in ("elsewhere.test", "localhost.elsewhere.test", "127.0.0.1.elsewhere.test:80", "[", ""):
        response = make_board(callers[credential], door, {"Host": host, "Origin": f"http://{host}"})
        assert (response.status_code, response.json()["error"]["code"]) == (421, "wrong_host")
    assert make_board(callers[credential], door, {"Host": "localhost:9", "Origin": "http://localhost:9"}).is_success


def test_reads_check_the_host_and_share_nothing_with_other_sites(callers):
    for path in ("/", "/api/me", "/static/app.js"):
        assert callers["dev"].http.get(path, headers={"Host": "elsewhere.test"}).status_code == 421
    for method in ("GET", "OPTIONS"):
        response = callers["dev"].http.request(method, "/api/me", headers=FOREIGN[0])
        assert "access-control-allow-origin" not in response.headers


def test_a_cookie_does_not_open_mcp(callers):
    assert make_board(callers["cookie"], "/mcp", {}).status_code == 401
    assert make_board(callers["dev"], "/mcp", {"Cookie": f"{COOKIE}=wrong"}).status_code == 401


def test_a_header_spelt_with_underscores_is_dropped(server):
    sneaking = server.client({PROXY_HEADER.replace("-", "_"): "ann@otter.test"})
    assert sneaking.call("whoami")["email"] == sneaking.mcp().call("whoami")["email"] == "dev@otter.test"


def test_behind_https_links_and_origins_are_the_public_ones(tmp_path):
    with Server(tmp_path, base_url="https://boards.otter.test", trusted_proxies="127.0.0.1") as server:
        ann, host = server.person(), {"Host": "boards.otter.test", "X-Forwarded-Host": "elsewhere.test"}
        made = make_board(ann, "/api", host | {"Origin": "https://boards.otter.test"})
        assert made.json()["url"].startswith("https://boards.otter.test/")
        assert make_board(ann, "/api", host | {"Origin": "http://boards.otter.test"}).status_code == 403


@pytest.mark.parametrize("door", ["/api", "/mcp", "/mcp/all"])
def test_a_401_points_to_the_resources_metadata(server, door):
    for headers in ({"Authorization": "Bearer wrong"}, {"X-Forwarded-For": "192.0.2.1"}):
        response = make_board(server.client(), door, headers)
        assert (response.status_code, response.json()["error"]["code"]) == (401, "not_signed_in")
        metadata = f"{server.url}/.well-known/oauth-protected-resource"
        resource = door.replace("/api", "/mcp")
        assert response.headers["www-authenticate"] == f'Bearer resource_metadata="{metadata}{resource}"'
    assert server.client().http.get(metadata + resource).json()["resource"] == server.url + resource
    assert server.client().http.get(metadata).json()["resource"] == f"{server.url}/mcp"
