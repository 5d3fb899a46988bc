"""The conformance check: what the platform expects of every plugin, tried against the real server."""

import re
import warnings
from collections.abc import Callable, Collection, Mapping
from contextlib import ExitStack
from typing import Any

import pytest
from sqlalchemy import inspect

from otter_platform.host.blueprints import public_routes
from otter_platform.host.loading import Source, revisions_of
from otter_platform.model.records import OPERATOR
from otter_platform.model.roles import ANYONE
from otter_platform.operations.operation import Operation
from otter_platform.operations.schemas import portable_schema, schema_faults
from otter_platform.storage.revise import differences
from otter_platform.testing.round_trip import data_survives_export_and_import
from otter_platform.testing.scene import PRIVATE, Scene, Team
from otter_platform.testing.server import Server
from otter_platform.testing.trial import Subject, Trial, changed, steady
from otter_platform.testing.undo_checks import writes_record_history_and_can_be_undone

MORE_CARDS = 12


def conformance(
    name: str,
    *,
    examples: Mapping[str, Mapping[str, Any]] | None = None,
    viewer_writes: Collection[str] = (),
    sources: Collection[Source] = (),
) -> Callable[..., None]:
    """A test for each check: `test_conformance = conformance("votes")`.

    `examples` gives arguments, by operation, that cannot be guessed from their types. `viewer_writes` names the writes
    that viewers are meant to make, such as watching a card.
    """

    shared: dict[object, Server] = {}

    @pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
    def test(
        check: Callable[[Subject], None],
        tmp_path_factory: pytest.TempPathFactory,
        new_database: Callable[[], str | None],
        request: pytest.FixtureRequest,
    ) -> None:
        def subject(running: Server | None = None) -> Subject:
            folder, url = tmp_path_factory.mktemp(name), None if running else new_database()
            return Subject(name, folder, url, examples or {}, viewer_writes, tuple(sources), running)

        if check is purge_leaves_nothing:  # it uninstalls the plugin
            check(subject())
            return
        if new_database not in shared:
            stack = ExitStack()
            shared[new_database] = stack.enter_context(subject().server())
            stack.callback(shared.pop, new_database)
            request.node.parent.addfinalizer(stack.close)
        check(subject(shared[new_database]))

    return test


def migrations_match_models(subject: Subject) -> None:
    with subject.trial() as trial:
        found = differences(trial.server.platform.database, revisions_of(trial.plugin)) if trial.plugin.tables else []
    assert not found, f"The models differ from the migrations. Run `otter plugins revision {subject.name}`.\n{found}"


def off_means_absent(subject: Subject) -> None:
    with subject.trial() as trial:
        if not trial.plugin.per_board:
            pytest.skip("it has no switch")
        scene, owner = trial.scene(), trial.team.owner
        calls = {each: scene.arguments(each) for each in trial.entry.operations if not scene.needs_a_row(each)}

        def switch(enabled: bool) -> dict[str, str]:
            owner.call("set_plugin", board=scene.board, name=subject.name, enabled=enabled)
            return trial.boardless_replies(owner, scene)

        untouched = switch(False)
        switch(True)
        trial.fill(scene)
        leak = changed(untouched, switch(False))
        assert not leak, f"With the plugin off, its data still shows. Read only from `ctx.boards()`.{leak}"
        for operation, arguments in calls.items():
            if operation.on_board:
                assert owner.request(operation.name, **arguments).status_code == 404, f"{operation.name} still runs."
        tools = owner.mcp(path="/mcp/all").tools()
        assert not [each.name for each in trial.entry.operations if each.name in tools], "Its tools are still listed."
        # A page and the top bar are the person's, and stay if the plugin is on by default.
        pages = [page.partition("</header>")[2] for path, page in trial.pages(scene).items() if "/pages/" not in path]
        shown = [page for page in pages if f'data-plugin="{subject.name}"' in page]
        assert not shown, "Its panels still show."


def viewers_cannot_write(subject: Subject) -> None:
    with subject.trial() as trial:
        for operation in trial.writes:
            if operation.role is ANYONE or {operation.name, operation.short_name} & set(subject.viewer_writes):
                continue
            status = trial.team.viewer.request(operation.name, **trial.scene().arguments(operation)).status_code
            assert status == 403, (
                f"A viewer got {status} from {operation.name}. Give it role=MEMBER, or if viewers are meant to call "
                f"it, pass viewer_writes=['{operation.short_name}']."
            )


def strangers_see_nothing(subject: Subject) -> None:
    with subject.trial() as trial:
        # The stranger has the plugin on a board of their own, where a query that forgets its board would show.
        theirs, ours = trial.scene(Team.on(trial.server)), trial.scene()
        stranger = theirs.team.owner

        def view() -> dict[str, str]:
            pages = {path: steady(page) for path, page in trial.pages(theirs).items()}
            return trial.seen(theirs) | trial.boardless_replies(stranger, theirs) | pages

        before = view()
        trial.fill(ours)
        leak = changed(before, view())
        assert not leak, (
            f"Writing on one board changed what a stranger sees. Narrow each query to its board.{leak[:3000]}"
        )
        for operation in trial.entry.operations:
            _check_ids_as_text(trial, operation, theirs, ours)
            if operation.on_board:
                response = trial.team.stranger.request(operation.name, **ours.arguments(operation))
                assert (response.status_code, PRIVATE in response.text) == (404, False), f"{operation.name} answers."


def routes_need_a_sign_in_unless_public(subject: Subject) -> None:
    """It prints the public ones, which `pytest -rP` shows."""
    with subject.trial() as trial:
        app, public = trial.entry.flask_app, public_routes(trial.plugin, trial.entry.flask_app)

        print("Routes that need no sign-in:", *public or ["none"], sep="\n  ")
        scene, nobody = trial.scene(), trial.server.client()
        for rule in app.url_map.iter_rules() if app else ():
            path = re.sub(r"<(\w+:)?board>", scene.board, rule.rule)
            path = re.sub(r"<[^>]+>", "1", path)
            for method in sorted((rule.methods or set()) - {"HEAD", "OPTIONS"}):
                with nobody.http.stream(method, path) as response:
                    if f"{method} {rule}" not in public:
                        assert response.status_code in (401, 404), f"{method} {rule} answers without a sign-in."
                    elif "content-length" in response.headers and PRIVATE.encode() in response.read():
                        warnings.warn(f"{method} {rule} shows a board to anyone who knows its id.", stacklevel=1)


def schemas_are_portable(subject: Subject) -> None:
    with subject.trial() as trial:
        for operation in trial.entry.operations:
            schema = portable_schema(operation)
            faults = [] if operation.in_person else schema_faults(schema) + _shapeless(schema["properties"])
            assert not faults, f"Some MCP clients would refuse {operation.name}: {'; '.join(faults)}."


def nothing_raises(subject: Subject) -> None:
    """The trial itself fails on what this makes the server log."""
    with subject.trial() as trial:
        scene, owner = trial.scene(), trial.team.owner
        for has_data in (False, True):
            if has_data:
                trial.fill(scene)
            trial.pages(scene)
            for read in trial.reads:
                owner.request(read.name, **scene.arguments(read))
            for each in trial.entry.filters:
                owner.request("find_cards", board=scene.board, q=each.term + "3" * each.term.endswith(":"))

        card = {"card": scene.cards[0]}
        owner.request("edit_card", **card, title="Edited", assignee="me", done=True)
        owner.request("move_card", **card, list_name="Doing")
        for name in ("archive_card", "restore_card", "erase_card"):
            owner.request(name, **card)


def statements_do_not_grow_with_cards(subject: Subject) -> None:
    with subject.trial() as trial:
        scene = trial.scene()
        trial.fill(scene)
        few = _statement_counts(trial, scene)
        # A second board, whose cards come before the plugin's data, because that may be a rule against more cards.
        scene = trial.scene(Team.on(trial.server))
        added = scene.team.owner.call("add_cards", board=scene.board, cards=[f"More {n}" for n in range(MORE_CARDS)])
        trial.fill(scene, [card["id"] for card in added["cards"]])
        many = _statement_counts(trial, scene)
    grown = changed({place: count for place, count in few.items() if many[place] > count}, many)
    assert not grown, f"More cards took more SQL statements. Ask for all of them at once.{grown}"


def purge_leaves_nothing(subject: Subject) -> None:
    with subject.server(installed=False) as server:
        before = _structure(server)
    with subject.trial() as trial:
        trial.fill(trial.scene())
    with subject.server(installed=False) as server:
        server.platform.dispatcher.call(OPERATOR, "purge_plugin", {"name": subject.name})
        left = sorted(before ^ _structure(server))
    assert not left, f"After a purge the database still differs: {left}. Give each table a model; alter no other's."


CHECKS = (
    migrations_match_models,
    off_means_absent,
    viewers_cannot_write,
    strangers_see_nothing,
    routes_need_a_sign_in_unless_public,
    schemas_are_portable,
    writes_record_history_and_can_be_undone,
    nothing_raises,
    statements_do_not_grow_with_cards,
    data_survives_export_and_import,
    purge_leaves_nothing,
)


def _check_ids_as_text(trial: Trial, operation: Operation, theirs: Scene, ours: Scene) -> None:
    """An argument that is plain text, and is used as an id, has had no check of whose row it names."""
    properties = portable_schema(operation)["properties"]
    texts = [
        name for name, each in operation.parameters.items() if not each.kind and properties[name]["type"] == "string"
    ]
    if not texts or theirs.needs_a_row(operation):
        return
    arguments, rows = theirs.arguments(operation), {row for table in trial.rows().values() for row in table}
    ours_alone = sorted(row for row in rows if ours.board in row or any(card in row for card in ours.cards))
    # An earlier write of the stranger's may have stored one of our ids, as text, in a row of their own.
    ours_alone = [row for row in ours_alone if not any(each in row for each in (theirs.board, *theirs.cards))]
    for name in texts:
        for real in dict.fromkeys([ours.cards[0], *re.findall(r"r_[a-z2-7]{13}", " ".join(ours_alone))]):
            made_up = f"{real[:2]}{'a' * 13}"
            replies = [
                theirs.team.owner.request(operation.name, **{**arguments, name: each}) for each in (real, made_up)
            ]
            kept = set(ours_alone) <= {row for table in trial.rows().values() for row in table}
            # An earlier write here may have made a row with each of these texts as its name, and so with two ids.
            alike = operation.writes or steady(replies[0].text.replace(real, made_up)) == steady(replies[1].text)
            assert kept and alike, (  # noqa: PT018
                f"{operation.name} reaches another board's row through its argument {name}. "
                "Type that argument as a Card, or as your table."
            )


def _statement_counts(trial: Trial, scene: Scene) -> dict[str, int]:
    owner, board = scene.team.owner, {"board": scene.board}
    calls = {"show_board": ("show_board", board), "find_cards": ("find_cards", board)}
    calls |= {
        each.term: ("find_cards", {**board, "q": each.term}) for each in trial.entry.filters if each.term[-1] != ":"
    }
    calls |= {read.name: (read.name, scene.arguments(read)) for read in trial.reads}
    counts = {}
    for place, (name, arguments) in calls.items():
        with trial.server.statements() as statements:
            owner.request(name, **arguments)
        counts[place] = len(statements)
    with trial.server.statements() as statements:
        trial.pages(scene)
    return counts | {"the pages": len(statements)}


def _shapeless(properties: Mapping[str, Any]) -> list[str]:
    faults = []
    for name, schema in properties.items():
        while "items" in schema:
            schema = schema["items"]
        if schema["type"] == "object" and not schema.get("properties"):
            faults.append(f"{name} is an object with no named properties, so give it a model")
        faults += _shapeless(schema.get("properties", {}))
    return faults


def _structure(server: Server) -> set[str]:
    database = inspect(server.platform.database.engine)
    found = {f"view {name}" for name in database.get_view_names()}
    for table in database.get_table_names():
        found |= {f"column {table}.{column['name']}" for column in database.get_columns(table)}
        found |= {f"index {index['name']}" for index in database.get_indexes(table)}
    return found
