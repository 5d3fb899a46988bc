"""Schemathesis, seeded, on the server's own OpenAPI description."""

from collections import Counter
from random import Random

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode
from schemathesis.core.control import SkipTest
from sqlalchemy import update

from otter_platform.model.files import File
from otter_platform.storage.schema import people
from otter_platform.testing import Server

pytestmark = pytest.mark.interop

EXAMPLES = 5  # that fit the description, and as many that do not, for each route
QUICK = settings(
    max_examples=EXAMPLES,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    """Made once for both databases, since that takes longer than sending them."""
    with Server(tmp_path_factory.mktemp("described")) as server:
        description = server.person().http.get("/api/openapi.json").json()
    del description["security"], description["servers"]  # the test signs in, and names the server
    made = {}
    for each in schemathesis.openapi.from_dict(description).get_all_operations():
        operation = each.ok()
        made[operation.label] = [case for mode in GenerationMode for case in examples(operation, mode, len(made))]
    return made


def examples(operation, mode, number):
    made = []

    @seed(number)
    @QUICK
    @given(operation.as_strategy(generation_mode=mode))
    def collect(case):
        made.append(case)

    try:
        collect()
    except (Unsatisfiable, SkipTest):
        assert mode is GenerationMode.NEGATIVE  # a route that takes anything, or nothing, has no wrong input
    return made


def furnished(server):
    """An admin, and real things for made-up requests to name: without them, nearly all would stop at a 404."""
    ann, bo = server.person("ann"), server.person("bo")
    with server.platform.database.write() as conn:
        conn.execute(update(people).where(people.c.email == ann.email).values(is_admin=True))
    board = ann.call("create_board", title="Launch")["id"]
    ann.call("add_member", board=board, email=bo.email)
    card, other = ann.call("add_cards", board=board, cards=[{"title": "Plan", "labels": ["bug"]}] * 2)["cards"]
    things = {"board": board, "to_board": ann.call("create_board", title="Other")["id"], "card": card["id"]}
    things |= {"blocked_by": other["id"], "list_name": "Doing", "label": "bug", "email": bo.email, "name": "calendar"}
    for plugin in ("webhooks", "wip_limits"):
        ann.request("set_plugin", board=board, name=plugin, enabled=True)
    for name, operation, arguments in (
        ("comment", "add_comment", {"card": card["id"], "text": "Hello"}),
        ("attachment", "attach_file", {"card": card["id"], "file": File.of("a.txt", "Hello").model_dump()}),
        ("webhook", "add_webhook", {"board": board, "url": "https://hooks.invalid/otter"}),
    ):
        if server.platform.registry.get(operation):
            things[name] = ann.call(operation, **arguments)["id"]
    if server.platform.registry.get("save_checklist"):
        things["item"] = ann.call("save_checklist", card=card["id"], items=["Step"])["checklist"][0]["id"]
    return ann, things


def test_no_request_made_from_the_description_gives_a_500(cases, new_database, tmp_path, caplog):
    random, statuses, failures = Random(0), Counter(), []
    # Background work does not run, so the addresses that are made up for webhooks are never called.
    with Server(tmp_path, database_url=new_database()) as server, requests.Session() as session:
        session.trust_env = False
        ann, things = furnished(server)
        for label, made in cases.items():
            for case in made:
                for part in (case.path_parameters, case.query, case.body):
                    for name in sorted(things.keys() & part.keys()) if isinstance(part, dict) else ():
                        if random.random() < 0.8 and (name != "name" or part is case.path_parameters):
                            part[name] = things[name]
                response = case.call(server.url, session, ann.headers, allow_redirects=False, timeout=120)
                statuses[response.status_code] += 1
                if response.status_code == 500:
                    failures.append(f"{label} {case.path_parameters} {case.query} {case.body!r:.300}")
            if label.startswith("DELETE") or label.endswith(("/archive", "/transfer")):
                ann, things = furnished(server)
    assert failures == []
    assert [each.getMessage() for each in caplog.records if each.levelname == "ERROR"] == []
    assert statuses[200] + statuses[201] > statuses.total() / 5, f"too few reach their operation: {statuses}"
