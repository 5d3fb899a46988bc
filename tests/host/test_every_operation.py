"""Every operation in the registry, as each kind of caller. A new one is covered by being registered.

`make test` calls them all through the dispatcher, and a sample at each door. `make test-interop` tries the rest there.
"""

import tempfile
from functools import partial
from pathlib import Path

import pytest

from otter_platform.api import OtterError
from otter_platform.app import create_platform
from otter_platform.model.records import Caller
from otter_platform.model.roles import ADMIN, ANYONE, BOARD_ROLES, OWNER, VIEWER
from otter_platform.settings import Settings
from otter_platform.storage import schema
from otter_platform.storage.people import find_person
from otter_platform.testing import CallError, Server
from otter_platform.testing.scene import PRIVATE, Scene, Team, stored_rows
from tests.examples import EXAMPLES, NAMED_THINGS, REFUSALS
from tests.support.admin import make_admin
from tests.support.sample_plugins import dial, new_plugin


def registered():
    with tempfile.TemporaryDirectory() as folder:
        platform = create_platform(Settings(data_dir=Path(folder), database_url=None))
        platform.database.close()
    return list(platform.registry)


OPERATIONS = registered()
SAMPLE = {"show_board", "add_card", "add_member", "delete_board", "list_people", "create_connection", "add_comment"}
CALLS = [
    pytest.param(each, door, id=f"{each.name}-{door}", marks=[pytest.mark.interop] * (not is_quick))
    for each in OPERATIONS
    for door in ("dispatcher", "api", "mcp")
    for is_quick in [door == "dispatcher" or each.name in SAMPLE]
]


class Direct:
    """A person at the dispatcher, with no door between."""

    def __init__(self, server, person):
        self._dispatcher = server.platform.dispatcher
        with server.platform.database.read() as conn:
            self._caller = Caller(find_person(conn, person.email))

    def call(self, name, /, **arguments):
        try:
            return self._dispatcher.call(self._caller, name, arguments)
        except OtterError as error:
            raise CallError(error.message, error.status) from None


@pytest.fixture(scope="module")
def server(new_database, tmp_path_factory):
    options = {"plugins": [dial(), new_plugin("retired")], "plugins_off": {"retired", *Settings().plugins_off}}
    with Server(tmp_path_factory.mktemp("walk"), database_url=new_database(), **options) as running:
        yield running


@pytest.fixture(scope="module")
def team(server):
    return Team.on(server)


@pytest.fixture(scope="module")
def admin(server):
    return make_admin(server, server.person("ada"))


@pytest.fixture(scope="module")
def doors(server, team, admin):
    people = (team.stranger, team.viewer, team.member, team.owner, admin)
    ways = {"dispatcher": partial(Direct, server), "api": lambda person: person, "mcp": lambda person: person.mcp()}
    return {door: {each: way(each) for each in people} for door, way in ways.items()}


def expected_refusal(operation, role, door):
    """The status and the phrase that the contract gives, or None. `role` is None for a stranger."""
    if operation.in_person and door == "mcp":
        return 403, "browser"
    if operation.role is ADMIN:
        return None if role is ADMIN else (403, "admin")
    if operation.role is ANYONE:
        return None
    if role not in BOARD_ROLES:  # an admin is no member either
        return 404, "no such"
    if not role.covers(operation.role):
        return 403, "owner" if operation.role is OWNER else "viewers"
    return None


@pytest.mark.parametrize(("operation", "door"), CALLS)
def test_each_caller_gets_what_their_role_allows(server, team, admin, doors, operation, door):
    operation = server.platform.registry.find(operation.name)
    scene = None
    for role, person in [(None, team.stranger), (ADMIN, admin), *((each, team.holding(each)) for each in BOARD_ROLES)]:
        scene = scene or Scene(server, team, (operation.plugin,) if operation.plugin else (), EXAMPLES)
        arguments = scene.arguments(operation) | NAMED_THINGS.get(operation.name, lambda *_: {})(scene, person)
        refusal = expected_refusal(operation, role, door)
        if refusal is None and operation.name in REFUSALS:
            with pytest.raises(CallError, match=REFUSALS[operation.name]):
                doors[door][person].call(operation.name, **arguments)
            continue
        if refusal is None:
            reply = doors[door][person].call(operation.name, **arguments)
            if door == "mcp" and operation.confirm:
                reply = person.approved(reply)
            operation.reply.validate_python(reply)
            if role not in BOARD_ROLES and operation.name == "accept_invitation":
                person.call("remove_member", board=scene.board, email="me")
            elif role is None:
                assert PRIVATE not in str(reply)
            scene = None if operation.writes else scene
            continue

        with server.statements() as statements, pytest.raises(CallError) as refused:
            doors[door][person].call(operation.name, **arguments)
        assert refused.value.status == (None if door == "mcp" else refusal[0])
        assert refusal[1] in refused.value.message
        assert role in BOARD_ROLES or PRIVATE not in refused.value.message
        assert not [each for each in statements if each.startswith(("INSERT", "UPDATE", "DELETE"))]


def test_no_operation_lets_a_viewer_change_a_board():
    open_to_viewers = {each.name for each in OPERATIONS if each.writes and each.role is VIEWER}
    assert open_to_viewers == {"watch_card", "create_connection", "add_calendar_feed", "save_view", "remove_view"}


def test_people_and_settings_are_for_owners():
    owners_only = {each.name for each in OPERATIONS if each.role is OWNER}
    assert owners_only >= {"add_member", "change_role", "remove_member", "create_invitation", "erase_card"}
    assert owners_only >= {"edit_board", "archive_board", "restore_board", "delete_board", "set_plugin"}


@pytest.mark.parametrize("operation", [each for each in OPERATIONS if each.writes], ids=lambda each: each.name)
def test_a_read_only_connection_cannot_write(server, team, operation):
    reader = team.owner.connect(read_only=True)
    placeholders = dict.fromkeys(operation.routes[0].placeholders, "1")
    before = stored_rows(server, schema.metadata, frozenset({"boards"}))
    assert reader.request(operation.name, **placeholders).status_code == 403
    assert stored_rows(server, schema.metadata, frozenset({"boards"})) == before
