"""Every argument of every operation, given values that no database or parser likes."""

import json
from urllib.parse import quote

import pytest
from sqlalchemy import update

from otter_platform.model.errors import OtterError
from otter_platform.model.records import Caller
from otter_platform.operations.schemas import flat_schema
from otter_platform.storage.people import find_person
from otter_platform.storage.schema import people
from tests.boards.helpers import state

UNSTORABLE = ["a\x00b", "a\ud800b"]
ODD_TEXT = [
    "",
    " ",
    "9" * 30,
    "#" + "9" * 30,
    "2027-02-30",
    "0001-01-01",
    "²",
    "%_\\'\"",
    "x" * 3000,
    "b_x.9999999999999999999",
]
WRONG_TYPES = [
    None,
    True,
    -1,
    2**31,
    2**63,
    10**30,
    1.5,
    float("nan"),
    float("inf"),
    [],
    [None],
    [[1]],
    [10**30],
    {"a": {}},
]


@pytest.fixture
def valid_calls(server, owner, member):
    """Makes a board, and gives it with arguments that would work there, so that each bad value is the only fault."""
    with server.platform.database.write() as conn:
        conn.execute(update(people).where(people.c.email == owner.email).values(is_admin=True))

    def make(operation):
        board = owner.call("create_board", title="Scratch")["id"]
        owner.call("add_member", board=board, email=member.email)
        card, second = owner.call("add_cards", board=board, cards=[{"title": "A", "labels": ["bug"]}, "B"])["cards"]
        known = {"board": board, "card": card["id"], "blocked_by": second["id"], "list_name": "Doing", "label": "bug"}
        known |= {"email": member.email, "role": "viewer", "cards": ["C"], "enabled": True, "settings": {}}
        if "to_board" in operation.parameters:
            known["to_board"] = owner.call("create_board", title="Other")["id"]
        if "plugin" in operation.name:
            known["name"] = next(iter(server.platform.plugins.switchable), "none")
        return board, {name: known.get(name, "Text") for name, each in operation.parameters.items() if each.required}

    return make


def send(client, operation, arguments):
    """As `Client.request`, but able to carry what is not valid UTF-8."""

    def escaped(value):
        return quote(str(value).encode(errors="surrogatepass"), safe="")

    route, rest = operation.routes[0], dict(arguments)
    path = route.path.format_map({key: escaped(rest.pop(key)) for key in route.placeholders})
    if route.method == "GET":
        return client.http.get(path + "?" + "&".join(f"{key}={escaped(value)}" for key, value in rest.items()))
    return client.http.request(
        route.method, path, content=json.dumps(rest), headers={"Content-Type": "application/json"}
    )


@pytest.mark.interop
def test_text_that_cannot_be_stored_is_refused_in_every_argument_and_changes_nothing(server, owner, valid_calls):
    for operation in server.platform.registry:
        board, valid = valid_calls(operation)
        valid |= {"board": board} if "board" in operation.parameters else {}
        before = state(owner, board)
        for name, schema in flat_schema(operation.model)["properties"].items():
            # Bytes in a URL that are not UTF-8 are decoded to other characters, so only a body can carry a surrogate.
            in_url = operation.routes[0].method == "GET" or name in operation.routes[0].placeholders
            for text in UNSTORABLE[:1] if in_url else UNSTORABLE:
                value = {"array": [text], "object": {text: text}}.get(schema["type"], text)
                response = send(owner, operation, valid | {name: value})
                assert response.status_code == 400, (operation.name, name, text, response.text)
                assert name in response.json()["error"]["message"]
        assert state(owner, board) == before


@pytest.mark.interop
def test_no_value_in_any_argument_is_a_server_error(server, owner, valid_calls):
    """Straight to the dispatcher, as MCP does it: a URL would turn most of these into text."""
    with server.platform.database.read() as conn:
        caller = Caller(find_person(conn, owner.email))
    failures = []
    for operation in server.platform.registry:
        _, valid = valid_calls(operation)
        for name in operation.parameters:
            for value in [*UNSTORABLE, *ODD_TEXT, *([each] for each in ODD_TEXT), *WRONG_TYPES]:
                try:
                    server.platform.dispatcher.call(caller, operation.name, valid | {name: value})
                except OtterError as error:
                    if error.status not in (400, 403, 404, 409, 429) and "Models are not set up" not in error.message:
                        failures.append((operation.name, name, value, error.__cause__))
                else:
                    assert value not in UNSTORABLE
    assert failures == []


@pytest.mark.parametrize("number", [10**29, "9" * 30, "#" + "9" * 30, 2**31, 0, -1, "%ED%A0%80"])
def test_a_card_number_that_cannot_exist_is_not_found(owner, add, number):
    add("Plan")
    response = owner.http.get(f"/api/cards/{str(number).replace('#', '%23')}")
    assert response.status_code in (400, 404)
    assert owner.mcp().request("archive_card", card=number).is_error
