"""Two servers of two workers each, on one PostgreSQL, behind nginx as the docs set it up."""

import re
import ssl
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from tests.e2e.outside import created, ok, refused, titles, welcome_path
from tests.e2e.test_live import listening
from tests.faults.waiting import eventually
from tests.interop import nginx
from tests.oauth.flow import App
from tests.support.certificates import write_certificate
from tests.support.process import PATIENCE_SECONDS, ServerProcess, free_port
from tests.support.receiver import Receiver

pytestmark = pytest.mark.interop

DOCS = Path(__file__).parents[2] / "docs/operating"
ACCOUNT = {"email": "ann@otter.test", "name": "Ann", "password": "a long password"}
# Calls take the servers in turn, and each server's workers by chance.
ROUNDS = range(12)


def site(servers):
    """The docs' two blocks, and a header that tells the test which server answered."""
    pool, front = (
        re.findall(r"```nginx\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)[0]
        for page in ("deploying.md", "proxy.md")
    )
    for number, server in enumerate(servers, 11):
        assert f"10.0.0.{number}:8000" in pool
        pool = pool.replace(f"10.0.0.{number}:8000", f"127.0.0.1:{server.port}")
    return f"```nginx\n{pool}{front}add_header X-Upstream $upstream_addr always;\n```"


@pytest.fixture(scope="module")
def cluster(postgres, tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("cluster"), free_port()
    url, certificate = f"https://localhost:{port}", write_certificate(folder / "site.pem", "localhost")
    settings = {"OTTER_DATABASE_URL": postgres.new_database(), "OTTER_BASE_URL": url, "OTTER_LOG_LEVEL": "info"}
    settings |= {"OTTER_LOG_FORMAT": "json", "OTTER_PRIVATE_TARGETS": "127.0.0.1"}
    with ExitStack() as stack:
        # They start at once, on an empty database, and share no folder.
        servers = [stack.push(ServerProcess(tmp_path_factory.mktemp("own"), settings, workers=2)) for _ in range(2)]
        for server in servers:
            server.wait_until_ready()
            eventually(lambda server=server: server.client().get("/health") and len(workers_of(server)) == 2)
        (folder / "site.md").write_text(site(servers))
        stack.enter_context(pytest.MonkeyPatch.context()).setattr(nginx, "DOCS", folder / "site.md")
        stack.enter_context(nginx.nginx(folder, "localhost", port, certificate, "http://otter"))
        options = {"verify": ssl.create_default_context(cafile=certificate), "timeout": PATIENCE_SECONDS}

        def client(**headers):
            return stack.enter_context(httpx.Client(base_url=url, headers=headers, trust_env=False, **options))

        ann = client()
        ann.post(welcome_path(servers[0].output.replace("https:", "http:")), data=ACCOUNT)
        yield SimpleNamespace(servers=servers, client=client, ann=ann)


def workers_of(server):
    return set(re.findall(r'"pid": (\d+), "message": "Answered"', server.output))


@pytest.fixture
def ann(cluster):
    return cluster.ann


@pytest.fixture
def board(ann):
    return "/api/boards/" + created(ann.post("/api/boards", json={"title": "Launch"}))["id"]


def test_starting_at_once_migrates_once(cluster, ann):
    """A second run of any revision would fail on its own tables, and leave an error or a broken plugin."""
    for _ in ROUNDS:
        assert {each["state"] for each in ok(ann.get("/api/plugins"))} == {"ok"}
    for server in cluster.servers:
        assert not re.findall(r'"level": "(?:warning|error)".*|Traceback', server.output)


def test_signing_in_and_out_and_oauth_hold_everywhere(cluster):
    browser = cluster.client()
    browser.post("/sign-in", data={"email": ACCOUNT["email"], "password": ACCOUNT["password"]})
    answers = [browser.get("/api/me") for _ in ROUNDS]
    assert {ok(each)["email"] for each in answers} == {ACCOUNT["email"]}
    assert len({each.headers["x-upstream"] for each in answers}) == 2

    app = App(cluster.client())
    tokens = ok(app.refresh(app.connect(browser)))
    assert all(app.works(tokens) for _ in ROUNDS)

    copy = cluster.client(Cookie=f"otter_sign_in={browser.cookies['otter_sign_in']}")
    ok(copy.get("/api/me"))
    browser.post("/sign-out")
    assert all(refused(copy.get("/api/me"), 401) for _ in ROUNDS)


def test_every_listener_hears_every_change(ann, board):
    with ExitStack() as stack:
        streams = [stack.enter_context(listening(ann, board)) for _ in range(6)]
        assert {next(each)[0] for each in streams} == {"hello"}
        for seq in range(2, 8):
            created(ann.post(f"{board}/cards", json={"title": "News"}))
            assert {next(each)[1]["seq"] for each in streams} == {seq}


def test_an_approval_answered_everywhere_at_once_runs_once(cluster, ann, board):
    ok(ann.put(f"{board}/assistants", json={"rule": "ask"}))
    robot = cluster.client(Authorization=f"Bearer {created(ann.post('/api/connections'))['token']}")
    path = "/api/approvals/" + ok(robot.post(f"{board}/cards", json={"title": "Asked"}), 202)["approval"]["id"]
    assert {ok(robot.get(path))["status"] for _ in ROUNDS} == {"pending"}
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: ann.post(f"{path}/answer", json={"action": "accept"}).status_code, range(6)))
    assert {200} <= set(answers) <= {200, 409}
    assert {ok(robot.get(path))["result"]["number"] for _ in ROUNDS} == {1}
    assert titles(ok(ann.get(f"{board}/cards"))["cards"]) == ["Asked"]


@pytest.mark.plugin("calendar")
def test_the_plugin_switch_holds_everywhere_at_once(ann, board):
    for enabled in (False, True, False):
        ok(ann.put(f"{board}/plugins/calendar", json={"enabled": enabled}))
        assert {ann.get(f"{board}/calendar").is_success for _ in ROUNDS} == {enabled}


@pytest.mark.plugin("webhooks")
def test_background_work_is_done_once_and_one_server_carries_on_alone(cluster, ann, board):
    with Receiver() as receiver:
        ok(ann.put(f"{board}/plugins/webhooks", json={"enabled": True}))
        created(ann.post(f"{board}/webhooks", json={"url": receiver.url, "events": ["card.added"]}))
        with ThreadPoolExecutor(6) as pool:
            list(pool.map(lambda _: created(ann.post(f"{board}/cards", json={"title": "Both"})), range(24)))
        cluster.servers[0].stop()
        for _ in range(6):
            created(ann.post(f"{board}/cards", json={"title": "One"}))
        eventually(lambda: len(receiver.requests) >= 30)
        assert sorted(each.json["data"]["card"]["number"] for each in receiver.requests) == list(range(1, 31))
