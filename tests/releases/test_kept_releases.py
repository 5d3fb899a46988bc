"""What earlier releases wrote still opens, and what their clients send still works. `keep.py` adds a release."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from otter_platform.cli import main
from otter_platform.settings import Settings
from otter_platform.testing import Server
from otter_platform.testing.round_trip import exported, imported
from tests.releases.interface import breaks, interface_of
from tests.releases.story import BASE_URL, OWNER, PASSWORD, PICTURE
from tests.support.process import free_port

RELEASES = sorted(each.parent for each in Path(__file__).parent.glob("*/interface.json"))
pytestmark = pytest.mark.skipif(bool(Settings().plugins_off), reason="a kept release has every plugin's data")


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("fresh")) as running:
        yield running


def read(file):
    return json.loads(file.read_bytes())


def otter(folder, url, *arguments):
    env = {"OTTER_DATA_DIR": str(folder), "OTTER_DATABASE_URL": url or "", "OTTER_BASE_URL": BASE_URL}
    return CliRunner().invoke(main, arguments, env=env)


def load_dump(release, folder, more=""):
    with closing(sqlite3.connect(folder / "otter.db")) as database:
        database.executescript((release / "sqlite.sql").read_text(encoding="utf-8") + more)


def as_far_as(new, old):
    """`new` without the fields that have been added since `old`."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: as_far_as(value, old[key]) for key, value in new.items() if key in old}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return [as_far_as(*pair) for pair in zip(new, old, strict=True)]
    return new


def check_whole(release, folder, url, time_travel):
    kept = read(release / "replies.json")
    time_travel(kept["at"])
    with Server(folder, database_url=url, base_url=BASE_URL) as server:
        assert {each.state for each in server.platform.plugins.entries.values()} == {"ok"}
        ann, board = server.client(), kept["board"]
        ann.http.post("/sign-in", data={"email": OWNER, "password": PASSWORD})
        for path, reply in kept["replies"].items():
            today = ann.http.get(path).json()
            if path == f"/api/boards/{board}":  # a later release may bring more plugins
                today["plugins"] = [name for name in today["plugins"] if name in reply["plugins"]]
            assert as_far_as(today, reply) == reply, path
        document = read(release / "board.json")
        assert sizes(exported(ann, board)) == sizes(document)

        card = max(document["cards"], key=lambda each: each["number"])
        file = next(each for each in ann.call("list_attachments", card=card["id"]) if each["name"] == "bytes.bin")
        assert ann.request("download_attachment", attachment=file["id"]).content == PICTURE
        # The old token works, and the call that was left waiting goes on from where the board was.
        robot = server.client({"Authorization": f"Bearer {kept['token']}"})
        (waiting,) = kept["replies"]["/api/approvals"]
        ann.call("answer_approval", id=waiting["id"], action="accept")
        assert robot.call("approval_status", id=waiting["id"])["result"]["number"] == card["number"] + 1


def sizes(document):
    tables = {name: len(rows) for each in document["plugins"].values() for name, rows in each["tables"].items() if rows}
    return tables | {name: len(document[name]) for name in ("lists", "labels", "cards")}


def test_a_release_is_kept():
    assert RELEASES


def test_its_backup_restores_whole(release, new_database, tmp_path, time_travel):
    url = new_database()
    assert "Restored" in otter(tmp_path, url, "restore", str(release / "otter.backup")).output
    check_whole(release, tmp_path, url, time_travel)


def test_its_sqlite_file_opens_whole(release, tmp_path, time_travel):
    load_dump(release, tmp_path)
    check_whole(release, tmp_path, None, time_travel)


def test_lists_and_cards_of_the_first_release_get_kinds_and_times(tmp_path, fresh):
    first = RELEASES[0]
    kept, ann = read(first / "replies.json"), fresh.person(OWNER)
    load_dump(first, tmp_path)
    with Server(tmp_path, base_url=BASE_URL) as server:
        migrated = exported(server.person(OWNER), kept["board"])
    again = exported(ann, imported(ann, (first / "board.json").read_bytes(), again=True)["board_id"])
    for document in (migrated, again):
        kinds = {each["id"]: each["kind"] for each in document["lists"]}
        assert list(kinds.values())[:4] == ["ready", "started", "started", "done"]
        assert document["key"]
        assert any(each.get("started_at") for each in document["cards"])
        for card in document["cards"]:
            assert bool(card.get("completed_at")) == (card["ticked"] or kinds[card["list_id"]] == "done")


def test_its_export_imports_whole(release, fresh):
    ann, document = fresh.person(OWNER), read(release / "board.json")
    again = exported(ann, imported(ann, (release / "board.json").read_bytes(), again=True)["board_id"])
    assert sizes(again) == sizes(document)
    for part, fields in (("cards", ("number", "title", "description", "labels", "due_date")), ("history", ("action",))):
        before, after = ([[each.get(name) for name in fields] for each in one[part]] for one in (document, again))
        assert after[: len(before)] == before


def test_its_routes_and_tools_take_all_that_they_took(release, fresh):
    today = interface_of(fresh)
    for kind, kept in read(release / "interface.json").items():
        assert sorted(kept.keys() - today[kind].keys()) == []
        assert [each for name, schema in kept.items() for each in breaks(schema, today[kind][name], name)] == []


def test_a_narrower_interface_is_noticed():
    old = {"properties": {"a": {"anyOf": [{"type": "string"}, {"type": "null"}]}, "b": {"maximum": 5}, "c": {}}}
    wider = {"properties": old["properties"] | {"b": {"maximum": 6}, "d": {}}}
    narrower = {"properties": {"a": {"type": "string"}, "b": {"maximum": 4}}, "required": ["a"]}
    assert list(breaks(old, wider, "t")) == []
    assert list(breaks(old, narrower, "t")) == [
        "t now needs a",
        "t: a no longer takes {'type': 'null'}",
        "t: b has a tighter maximum",
        "t has lost c",
    ]


def test_a_database_from_a_later_release_is_refused_with_a_clear_message(tmp_path, monkeypatch):
    monkeypatch.setattr("logging.config.dictConfig", lambda _config: None)  # the suite's logging stays as it is
    load_dump(RELEASES[-1], tmp_path, "UPDATE alembic_version SET version_num = '9999';")
    done = otter(tmp_path, None, "serve", "--port", str(free_port()))
    assert done.exit_code == 1
    assert "revision 9999, which a newer release wrote. Upgrade Otter Boards." in done.output
