"""The API's description is valid and true, and the manual keeps up with it."""

from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from otter_platform.model import limits
from otter_platform.testing import Server

MANUAL = Path(__file__).parents[2] / "docs/assistants/api.md"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def description(owner):
    return owner.http.get("/api/openapi.json").json()


@pytest.fixture
def entries(description):
    return {
        f"{method.upper()} {path}": entry
        for path, methods in description["paths"].items()
        for method, entry in methods.items()
    }


def test_it_is_valid_and_has_every_operation_with_every_argument(server, description, entries):
    validate(description)
    operations = {str(route): operation for operation in server.platform.registry for route in operation.routes}
    assert set(entries) == set(operations)
    for route, entry in entries.items():
        names = {each["name"] for each in entry["parameters"] if each["in"] != "header"}
        if "requestBody" in entry:
            names |= set(entry["requestBody"]["content"]["application/json"]["schema"]["properties"])
        assert names == set(operations[route].parameters), route
        assert ("201" in entry["responses"]) == operations[route].creates, route


def test_real_replies_fit_it(server, description, entries, owner, board, add):
    card = add("Full", assignee="me", due_date="2001-01-01", labels=["bug"])
    known = {"board": board, "card": card}
    waiting = owner.connect().call("erase_card", card=card)
    Draft202012Validator(description["components"]["schemas"]["Pending"]).validate(waiting)
    reads = [
        each for each in server.platform.registry if each.only_reads and not each.plugin and each.role.value != "admin"
    ]
    reads = [each for each in reads if not (each.gives_file or each.file_arguments)]
    ids = {"connections": owner.call("create_connection")["id"], "approvals": waiting["approval"]["id"]}
    assert reads
    for operation in reads:
        route = operation.routes[0]
        schema = entries[str(route)]["responses"]["200"]["content"]["application/json"]["schema"]
        named = known | {"id": ids.get(route.path.split("/")[2])}
        if not all(map(named.get, route.placeholders)):
            continue  # it names something that only its own tests can make
        reply = owner.call(operation.name, **{name: named[name] for name in route.placeholders})
        validator = Draft202012Validator(schema | {"components": description["components"]})
        assert [error.message for error in validator.iter_errors(reply)] == [], operation.name


def test_the_manual_has_every_core_operation(server):
    rows = [row for page in MANUAL.parents[1].rglob("*.md") for row in page.read_text().splitlines()]
    for operation in server.platform.registry:
        if operation.plugin is None:
            routes = ", ".join(f"`{route}`" for route in operation.routes)
            start = f"| `{operation.name}` | {routes} | {operation.role.value} |"
            assert any(row.startswith(start) for row in rows), start


def test_the_manual_has_every_limit():
    manual = MANUAL.read_text()
    for name, value in vars(limits).items():
        if name.isupper():
            assert f"| `{name}` | {value:,} |" in manual
