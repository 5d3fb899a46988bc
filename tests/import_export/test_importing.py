import json
from hashlib import sha256
from random import Random

import pytest
from click.testing import CliRunner
from sqlalchemy import select

from otter_platform.api import Document, NeedsChoice, Reading
from otter_platform.builtin.import_export import limits, progress
from otter_platform.builtin.import_export.import_plan import plan_file
from otter_platform.builtin.import_export.stand_in_cleanup import forget_stand_ins
from otter_platform.cli import main
from otter_platform.model.errors import Conflict
from otter_platform.model.import_files import ImportFile
from otter_platform.model.records import Caller
from otter_platform.storage import schema
from otter_platform.storage.people import find_person
from otter_platform.storage.schema import activity
from otter_platform.storage.schema.imports import imports
from otter_platform.testing import CallError, Server
from otter_platform.testing.round_trip import exported, imported
from tests.import_export.helpers import document, random_board, row_totals, sqlite_in_the_slow_run, sqlite_only
from tests.support.sample_plugins import new_plugin


def preview(person, text, **arguments):
    return person.call("preview_import", file={"name": "board.json", "text": text}, **arguments)


def run_import(server, owner, text, halfway):
    platform, data = server.platform, text.encode()
    with platform.database.write() as conn:
        caller = Caller(find_person(conn, owner.email))
        started = progress.begin(conn, caller, sha256(data).hexdigest(), again=False)
    plan = plan_file(platform, ImportFile(data), owner.email, None)
    return progress.run(platform, started, lambda: plan, lambda written, _total: written == 500 and halfway(started))


def test_an_interrupted_import_leaves_nothing_and_a_second_copy_is_asked_for(server, owner, board):
    text, before = document(600, people=[{"id": "p", "name": "Bo"}]), row_totals(server)

    def interrupt(started):
        assert owner.call("show_import", id=started.id)["state"] == "running"
        assert owner.request("show_board", board=started.board_id).status_code == 404
        assert owner.call("find_cards")["total"] == 0
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run_import(server, owner, text, interrupt)
    assert row_totals(server) == before

    first = imported(owner, text)["board_id"]
    assert row_totals(server)["jobs"] <= before["jobs"] + 1  # for the marks of insights, and none for a card
    assert owner.call("find_cards", board=first)["total"] == 600
    assert preview(owner, text)["imported_before"]["id"] == first
    with pytest.raises(CallError, match="already imported") as refused:
        imported(owner, text)
    assert (refused.value.status, refused.value.details["board_id"]) == (409, first)
    second = imported(owner, text, again=True, title="Twice")["board_id"]
    assert [each["title"] for each in owner.call("my_boards")] == ["Launch", "Brought in", "Twice"]
    for each in (first, second):
        owner.call("delete_board", board=each)
    assert "imported_before" not in preview(owner, text)


@sqlite_in_the_slow_run
def test_a_file_sent_again_replaces_its_unfinished_import(server, owner, add):
    def meanwhile(_started):
        add("Other boards can be written to")
        imported(owner, document(600))

    before = row_totals(server)
    with pytest.raises(Conflict, match="sent again"):
        run_import(server, owner, document(600), meanwhile)
    assert [each["title"] for each in owner.call("my_boards")] == ["Launch", "Brought in"]
    assert row_totals(server)["cards"] == before["cards"] + 601


@sqlite_in_the_slow_run
def test_the_sweep_removes_what_a_dead_import_left(server, owner, stranger, time_travel):
    before = row_totals(server)

    def fall_silent(started):
        progress.sweep(server.platform)
        assert row_totals(server)["cards"] == before["cards"] + 500
        time_travel(minutes=6)
        progress.sweep(server.platform)
        assert row_totals(server) == before
        assert "interrupted" in owner.call("show_import", id=started.id)["error"]["message"]
        assert stranger.request("show_import", id=started.id).status_code == 404

    with pytest.raises(Conflict, match="interrupted"):
        run_import(server, owner, document(600), fall_silent)
    assert row_totals(server) == before


def test_people_get_no_access_and_get_their_cards_when_they_join(server, owner, stranger):
    people = [{"id": "me", "email": owner.email.upper()}, {"id": "ann", "name": "Ann Lee"}]
    people.append({"id": "stan", "email": stranger.email, "name": "Stan", "role": "owner"})
    cards = [{"id": "c", "list_id": "l", "title": "Shared", "assignees": ["stan", "me", "ann"]}]
    history = [{"at": "2026-01-02T03:04:05Z", "who": stranger.email, "action": "approved it", "card_id": "c"}]
    report = imported(owner, json.dumps(json.loads(document(people=people, history=history)) | {"cards": cards}))
    board = report["board_id"]
    assert '"Ann Lee", "Stan"' in report["warnings"][0]
    assert stranger.call("my_boards") == []
    assert [each["email"] for each in owner.call("list_members", board=board)] == [owner.email]
    card = owner.call("show_card", board=board, card=1)
    assert (card["assignees"], card["imported_assignees"]) == ([owner.email], ["Stan", "Ann Lee"])
    (entry,) = owner.call("card_history", card=card["id"])
    assert (entry["who"], entry["imported"]) == (stranger.email, True)

    owner.call("add_member", board=board, email=stranger.email)
    assert owner.call("show_card", card=card["id"])["assignees"] == [stranger.email, owner.email]
    (ann,) = owner.call("list_imported_people", board=board)
    bo = server.person("bo")
    owner.call("add_member", board=board, email=bo.email)
    assert owner.call("match_imported_person", board=board, id=ann["id"], member=bo.email) == {"cards": 1}
    card = owner.call("show_card", card=card["id"])
    assert (card["assignees"][2], card.get("imported_assignees")) == (bo.email, None)
    assert owner.call("list_imported_people", board=board) == []


@pytest.mark.storage
@pytest.mark.parametrize("is_erased", [False, True])
def test_a_match_is_undone_and_made_again(server, owner, is_erased):
    people = [{"id": "ann", "name": "Ann Lee"}, {"id": "me", "email": owner.email}]
    cards = [{"id": str(len(who)), "list_id": "l", "title": "A", "assignees": who} for who in (["ann"], ["ann", "me"])]
    board = imported(owner, json.dumps(json.loads(document(people=people)) | {"cards": cards}))["board_id"]

    def assigned():
        shown = (owner.call("show_card", board=board, card=number) for number in (1, 2))
        return [(card["assignees"], card.get("imported_assignees")) for card in shown]

    def undo_the_latest():
        entry = owner.call("board_activity", board=board)["entries"][-1]
        assert owner.call("undo", board=board, entry=entry["id"])["skipped"] == []

    before, (ann,) = assigned(), owner.call("list_imported_people", board=board)
    owner.call("match_imported_person", board=board, id=ann["id"], member="me")
    assert assigned() == [([owner.email], None)] * 2
    if is_erased:
        forget_stand_ins(server.platform)
    undo_the_latest()
    assert assigned() == before == [([], ["Ann Lee"]), ([owner.email], ["Ann Lee"])]
    assert [each["cards"] for each in owner.call("list_imported_people", board=board)] == [2]
    undo_the_latest()
    assert assigned() == [([owner.email], None)] * 2


def test_the_preview_counts_archived_cards_apart_from_their_list(owner):
    cards = [{"id": str(each), "list_id": "l", "title": "A", "archived": each > 0} for each in range(3)]
    (shown,) = preview(owner, json.dumps(json.loads(document()) | {"cards": cards}))["lists"]
    assert (shown["cards"], shown["archived_cards"]) == (1, 2)


@sqlite_only
def test_no_key_of_a_file_reaches_another_board(server, owner, stranger):
    theirs = exported(stranger, random_board(server, Random(3), stranger, [], steps=0))
    ours = exported(owner, random_board(server, Random(4), owner, [], steps=0))
    tables = theirs["plugins"]["ledger"]["tables"]
    for table, column in [
        ("ledger_book", "board_id"),
        *(("ledger_line", c) for c in ("card_id", "person_id", "book_id")),
    ]:
        forged = json.loads(json.dumps(ours))
        forged["plugins"]["ledger"]["tables"][table][0][column] = tables[table][0][column]
        with pytest.raises(CallError, match=rf"{table}\[0\].{column}: .* is not among the file's"):
            preview(owner, json.dumps(forged))

    ours["plugins"]["ledger"]["tables"]["ledger_line"][0]["extra"] = {"card": theirs["cards"][0]["id"]}
    assert theirs["cards"][0]["id"] not in json.dumps(exported(owner, imported(owner, json.dumps(ours))["board_id"]))
    imported(owner, json.dumps(theirs))  # with the very ids of a board that exists
    assert exported(stranger, theirs["id"]) == theirs


@sqlite_only
def test_a_row_that_hangs_on_no_board_neither_comes_in_nor_is_copied(server, owner):
    def with_rule(**keys):
        cards = [{"id": "c", "list_id": "l", "title": "Old", "archived": True}]
        plugins = {"ledger": {"tables": {"ledger_rule": [keys]}}}
        return json.dumps(json.loads(document(plugins=plugins)) | {"cards": cards})

    with pytest.raises(CallError, match=r"ledger_rule\[0\]: belongs to no board"):
        preview(owner, with_rule(board_id=None))
    owner.call("copy_board", board=imported(owner, with_rule(card_id="c"))["board_id"], title="Without that card")
    with server.platform.database.read() as conn:
        assert conn.exec_driver_sql("SELECT card_id IS NOT NULL FROM ledger_rule").all() == [(1,)]


@sqlite_only
def test_history_names_the_connection_that_imported_or_copied(server, owner, board):
    script = owner.connect(name="Nightly")
    made = [imported(script, document())["board_id"], script.call("copy_board", board=board, title="Copy")["id"]]
    with server.platform.database.read() as conn:
        ours = select(activity.c.via).where(activity.c.board_id.in_(made), ~activity.c.imported)
        assert conn.scalars(ours).all() == ["Nightly", "Nightly"]


def test_imported_names_go_with_their_board_unless_a_card_has_taken_them_along(server, owner, board):
    people = [{"id": name, "name": f"{name} of {board}"} for name in ("Stays", "Goes")]
    cards = [{"id": each["id"], "list_id": "l", "title": each["id"], "assignees": [each["id"]]} for each in people]
    source = imported(owner, json.dumps(json.loads(document(people=people)) | {"cards": cards}))["board_id"]
    owner.call("move_card_to_board", board=source, card="Stays", to_board=board)

    def remembered():
        forget_stand_ins(server.platform)
        progress.sweep(server.platform)
        with server.platform.database.read() as conn:
            names = conn.scalars(select(schema.people.c.name).where(schema.people.c.name.contains(board)))
            reports = conn.scalars(select(imports.c.id).where(imports.c.board_id == source)).all()
            return sorted(name.split()[0] for name in names), len(reports)

    assert remembered() == (["Goes", "Stays"], 1)
    owner.call("delete_board", board=source)
    assert remembered() == (["Stays"], 0)
    assert owner.call("show_card", board=board, card="Stays")["imported_assignees"] == [people[0]["name"]]


@pytest.mark.plugin("webhooks", "checklists")
def test_what_is_left_out_or_changed_is_reported(owner):
    items = [{"card_id": "c0", "position": n, "text": "x" * 501, "done": False, "colour": 1} for n in range(201)]
    plugins = {
        "gantt": {"tables": {"gantt_bar": [{}, {}]}},
        "webhooks": {"enabled": True, "tables": {"webhooks_webhook": [{"url": "https://example.com"}]}},
        "ledger": {"revision": "0099", "settings": {"rate": 0}, "tables": {"ledger_book": [{}]}},
        "checklists": {"tables": {"checklists_item": items}},
    }
    lists = [{"id": "l", "name": "Inbox"}, {"id": "m", "name": "INBOX"}]
    card = {"id": "c0", "list_id": "l", "title": "T" * 600 + "\x00", "labels": [f"L{n}" for n in range(51)]}
    text = json.dumps(json.loads(document(plugins=plugins, lists=lists, time_zone="Mars")) | {"cards": [card]})
    report = imported(owner, text)
    for phrase in (
        *(
            '"gantt" does not run on this server. Left out: its 2 rows',
            "stay off",
            "webhooks_webhook",
            "another version",
        ),
        *('defaults: "rate"', "cut at 500", "1 checklist item", '"colour"', "Long titles", "NUL", "Mars", "numbered"),
    ):
        assert phrase in "\n".join(report["warnings"])
    assert "webhooks" not in owner.call("show_board", board=report["board_id"])["plugins"]
    shown = owner.call("show_card", board=report["board_id"], card=1)
    assert shown["description"] == "T" * 600 + "\ufffd\n\nMore labels: L50"
    assert (len(shown["title"]), len(shown["labels"]), len(shown["checklist"])) == (500, 50, 200)


@sqlite_only
def test_files_that_cannot_be_imported_say_why(owner, monkeypatch):
    monkeypatch.setattr(limits, "CARDS", 2)
    for text, status, phrase in (
        ("", 400, "empty"),
        (document()[:-9], 400, "cut off"),
        (document(version=2), 400, "Upgrade"),
        (document(lists=[]), 400, r"cards\[0\].list_id"),
        (document(colour="red"), 400, "colour: is an unknown field"),
        (document(3), 413, "3 cards"),
        (document()[:-1] + ',"x":' + "[" * 100_000, 413, "nested"),
    ):
        with pytest.raises(CallError, match=phrase) as refused:
            preview(owner, text)
        assert refused.value.status == status


def test_a_plugins_reader_is_asked_and_its_question_is_passed_on(tmp_path):
    clumsy, reader = new_plugin("a_clumsy"), new_plugin("a_reader")

    @clumsy.hook
    def otter_read_board():
        raise KeyError

    @reader.hook
    def otter_read_board(file):  # noqa: F811
        if "case" not in file.options:
            raise NeedsChoice("Which case?", option="case", choices={"upper": "Upper"})
        return Reading(Document(title=file.data.decode().upper()), "Shout", ["Nothing else was in it."])

    # From the second start on, plugins that came together load by name: these two before the bundled reader.
    with Server(tmp_path, plugins=[reader, clumsy]):
        pass
    with Server(tmp_path, plugins=[reader, clumsy]) as server:
        owner = server.person()
        with pytest.raises(CallError) as asked:
            preview(owner, "hello")
        assert (asked.value.details["code"], asked.value.details["choices"]) == ("needs_choice", {"upper": "Upper"})
        report = imported(owner, "hello", options=[{"name": "case", "value": "upper"}])
        assert (report["title"], report["warnings"], report["counts"]["lists"]) == (
            "HELLO",
            ["The plugin a_clumsy failed on this file, so it was read as Shout.", "Nothing else was in it."],
            3,
        )


@pytest.mark.interop
def test_the_commands(tmp_path):
    def otter(*arguments):
        return CliRunner().invoke(
            main, arguments, env={"OTTER_DATA_DIR": str(tmp_path / "data"), "OTTER_DATABASE_URL": ""}
        )

    (file := tmp_path / "in.json").write_text(document(3))
    command = ("import", str(file), "--owner", "Olga@otter.test")
    assert 'Would import "Brought in" (Otter Boards export): lists 1, cards 3' in otter(*command, "--dry-run").stdout
    board = json.loads(otter(*command, "--title", "Ours", "--json").stdout)["board_id"]
    refused = otter(*command, "--json")
    assert (refused.exit_code, "--again" in json.loads(refused.stdout)["error"]["message"]) == (1, True)
    written = json.loads(otter("export", "ours").stdout)
    assert (written["id"], len(written["cards"]), written["people"][0]["email"]) == (board, 3, "olga@otter.test")
