"""The Git plugin against a real Gitea, and against the payloads that GitHub's own library publishes as examples."""

import json
import os
import shutil
import subprocess
from base64 import b64encode
from collections import Counter
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from tests.faults.waiting import eventually
from tests.support.git_hosts import deliver
from tests.support.process import PATIENCE_SECONDS, free_port
from tests.support.programs import missing

pytestmark = [pytest.mark.interop, pytest.mark.plugin("git")]

EXAMPLES = Path(__file__).with_name("node_modules") / "@octokit/webhooks-examples/api.github.com/index.json"
USER, PASSWORD = "ann", "a long password"
SETTINGS = """
RUN_USER = {user}
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[webhook]
ALLOWED_HOST_LIST = loopback
DELIVER_TIMEOUT = 60
[cron.update_checker]
ENABLED = false
"""


@pytest.fixture
def board_plugins():
    return ["git"]


@pytest.fixture(scope="module")
def gitea(tmp_path_factory):
    """A client of its API, signed in."""
    if not (program := shutil.which("gitea")):
        missing("Gitea")
    home, port = tmp_path_factory.mktemp("gitea"), free_port()
    (home / "app.ini").write_text(SETTINGS.format(user=home.owner(), port=port))
    # conda-forge puts a git beside it.
    path = f"{Path(program).resolve().parent}{os.pathsep}{os.environ['PATH']}"
    options = {"env": {"PATH": path, "HOME": str(home), "USER": home.owner()}, "cwd": home}
    command = [program, "--work-path", home, "--config", home / "app.ini"]
    new_user = ["admin", "user", "create", "--username", USER, "--password", PASSWORD, "--email", "ann@otter.test"]
    for step in (["migrate"], [*new_user, "--admin"]):
        done = subprocess.run([*command, *step], capture_output=True, text=True, timeout=PATIENCE_SECONDS, **options)
        assert done.returncode == 0, done.stdout + done.stderr
    address = f"http://127.0.0.1:{port}/api/v1"
    with (
        (home / "output").open("w") as output,
        subprocess.Popen([*command, "web"], stdout=output, stderr=output, **options) as process,
        httpx.Client(base_url=address, auth=(USER, PASSWORD), timeout=PATIENCE_SECONDS, trust_env=False) as http,
    ):

        def answers():
            assert process.poll() is None, (home / "output").read_text()
            with suppress(httpx.TransportError):
                return http.get("/user").is_success

        try:
            eventually(answers)
            yield http
        finally:
            process.kill()


def test_a_card_follows_a_pull_request_in_gitea(gitea, owner, board, card):
    owner.call("edit_board", board=board, key="OPS")
    hook = owner.call("add_git_hook", board=board, host="gitea", opened_list="Doing")
    name, branch = f"site-{board}", "ops-1-write-the-announcement"

    def post(path, **body):
        return gitea.post(f"/repos/{USER}/{name}{path}", json=body).raise_for_status().json()

    def shown():
        return owner.call("show_card", card=card)

    def links():
        return {each["kind"]: each for each in shown().get("git_links", ())}

    gitea.post("/user/repos", json={"name": name, "auto_init": True, "default_branch": "trunk"}).raise_for_status()
    config = {"url": hook["url"], "secret": hook["secret"], "content_type": "json"}
    post("/hooks", type="gitea", active=True, config=config, events=["push", "delete", "pull_request", "status"])
    post("/branches", new_branch_name=branch)
    commit = post("/contents/news.md", branch=branch, message="Draft OPS-1", content=b64encode(b"News").decode())
    eventually(lambda: set(links()) == {"branch", "commit"})
    assert gitea.get(links()["branch"]["url"]).is_success
    assert shown()["list"] == "To do"

    pull = post("/pulls", head=branch, base="trunk", title="The announcement", body="Closes OPS-1")
    eventually(lambda: shown()["list"] == "Doing")
    assert (links()["pull_request"]["state"], links()["pull_request"]["url"]) == ("open", pull["html_url"])
    post(f"/statuses/{commit['commit']['sha']}", context="tests", state="success")
    eventually(lambda: links()["pull_request"]["checks"] == "passed")

    # It refuses until it has worked out that the branches do not conflict.
    merging = {"Do": "merge", "delete_branch_after_merge": True}
    eventually(lambda: gitea.post(f"/repos/{USER}/{name}/pulls/{pull['number']}/merge", json=merging).is_success)
    eventually(lambda: shown()["list"] == "Done")
    eventually(lambda: links()["branch"]["state"] == "deleted")
    assert links()["pull_request"]["state"] == "merged"
    moves = [
        (each["who"], each["action"]) for each in owner.call("card_history", card=card) if each["type"] == "card.moved"
    ]
    assert moves == [("Git", "moved from To do to Doing"), ("Git", "moved from Doing to Done")]


@pytest.fixture(scope="module")
def examples():
    if not EXAMPLES.exists():
        missing("@octokit/webhooks-examples (make test-interop)")
    return {each["name"]: each["examples"] for each in json.loads(EXAMPLES.read_text())}


def test_every_example_of_github_is_taken(server, owner, board, examples):
    hook, http = owner.call("add_git_hook", board=board, host="github"), server.client().http
    read = {"pull_request", "push", "delete", "check_run", "workflow_run", "status", "ping"}
    # Of the events that are only acknowledged, one example is enough.
    chosen = [
        (event, each) for event, payloads in examples.items() for each in payloads[: None if event in read else 1]
    ]
    replies = [(event, deliver(http, hook, event, each)) for event, each in chosen]
    assert [(event, reply.text) for event, reply in replies if reply.status_code != 200] == []
    used = Counter(event for event, reply in replies if "not used" not in reply.text)
    assert set(used) == read - {"delete"}  # its examples are all of tags
    assert used["pull_request"] == len(examples["pull_request"])


def test_every_pull_request_example_links_the_card_that_it_names(server, owner, board, add, examples):
    owner.call("edit_board", board=board, key="OPS")
    hook, http = owner.call("add_git_hook", board=board, host="github"), server.client().http
    for number, example in enumerate(examples["pull_request"], 1):
        card, pull = add("Work"), example["pull_request"] | {"title": f"OPS-{number}", "number": number}
        deliver(http, hook, "pull_request", example | {"pull_request": pull}).raise_for_status()
        (link,) = owner.call("show_card", card=card)["git_links"]
        state = "draft" if pull["draft"] and pull["state"] == "open" else pull["state"]
        assert (link["state"], link["url"]) == (state, pull["html_url"]), example["action"]
