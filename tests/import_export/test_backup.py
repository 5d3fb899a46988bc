import gzip
import io
import shutil
import sqlite3
import threading
from contextlib import closing
from random import Random

import pytest
from alembic import command
from click.testing import CliRunner
from flask import Flask
from sqlalchemy import inspect, text

from otter_platform.app import create_platform
from otter_platform.builtin.backup.dump import BackupError, write_backup
from otter_platform.builtin.backup.restore import restore_backup
from otter_platform.cli import main
from otter_platform.host.loading import revisions_of
from otter_platform.settings import Settings
from otter_platform.storage.database import Database
from otter_platform.storage.migrate import CORE
from otter_platform.testing import Server
from otter_platform.testing.round_trip import exported
from tests.import_export.helpers import random_board, sqlite_in_the_slow_run
from tests.support.sample_plugins import notes


def opened(folder, url=None):
    return closing(Database(Flask("test"), Settings(data_dir=folder, database_url=url)))


def backup_of(database):
    write_backup(database, out := io.BytesIO())
    return out.getvalue()


def migrations(server):
    return [revisions_of(each.plugin) for each in server.platform.plugins.healthy if each.plugin.tables]


@pytest.mark.parametrize("target", ["to the other kind", pytest.param("to the same kind", marks=pytest.mark.interop)])
@pytest.mark.interop
def test_a_backup_taken_under_write_load_restores_whole(server, owner, target, request, tmp_path, ledger_source):
    still = random_board(server, Random(5), owner, [server.person("bo")], steps=5)
    busy, stop, added = owner.call("create_board", title="Busy")["id"], threading.Event(), threading.Semaphore(0)

    def write():
        while not stop.wait(0.05):
            owner.call("add_cards", board=busy, cards=[{"title": "Pair", "labels": ["x"]}] * 2)
            added.release()

    class Slow(io.BytesIO):
        def write(self, data):
            if len(self.getbuffer()) < 100:  # the snapshot has begun: let writes land before the tables are read
                while added.acquire(blocking=False):
                    pass
                assert added.acquire(timeout=30)
            return super().write(data)

    writers = [threading.Thread(target=write) for _ in range(2)]
    for each in writers:
        each.start()
    try:
        assert added.acquire(timeout=30)
        write_backup(server.platform.database, file := Slow())
    finally:
        stop.set()
        for each in writers:
            each.join()

    to_postgresql = server.platform.database.is_sqlite == ("other" in target)
    url = request.getfixturevalue("postgres").new_database() if to_postgresql else None
    # The bundled plugins count as absent here, so their tables are made from the backup alone.
    with opened(tmp_path, url) as database:
        restore_backup(database, io.BytesIO(file.getvalue()), [revisions_of(ledger_source.load())])
    with Server(tmp_path, database_url=url, plugins=[ledger_source]) as restored:
        same = restored.person(owner.email)
        assert exported(same, still) == exported(owner, still)
        board = exported(same, busy)
        count = len(board["cards"])
        assert 0 < count < owner.call("find_cards", board=busy)["total"]
        assert count % 2 == 0
        assert count == board["last_number"] == sum(each["type"] == "card.added" for each in board["history"])
        assert count == same.call("show_board", board=busy)["lists"][0]["total"]
        assert all(card["labels"] == ["x"] for card in board["cards"])
        # Serial numbers go on from where they were, and keys still cascade.
        same.call("ledger__write", card=same.call("add_card", board=still, title="After")["id"], n=1)
        same.call("delete_board", board=still)


def test_a_bad_backup_restores_nothing(other_server, new_database, tmp_path):
    owner = other_server.person("olga")
    owner.call("create_board", title="Kept")
    whole = backup_of(other_server.platform.database)
    lines = gzip.decompress(whole).splitlines(keepends=True)
    newer = lines[0].replace(b'"alembic_version":["', b'"alembic_version":["9')
    with opened(tmp_path, new_database()) as database:
        for data, phrase in (
            (whole[: len(whole) // 2], "cut off"),
            (whole[:-4], "cut off"),
            (gzip.compress(b"".join(lines[:-1])), "cut off"),
            (b"", "not a file that"),
            (b'{"format": "otter-board"}', "not a file that"),
            (gzip.compress(b"".join([newer, *lines[1:]])), "newer release"),
        ):
            with pytest.raises(BackupError, match=phrase):
                restore_backup(database, io.BytesIO(data), [])
            assert inspect(database.engine).get_table_names() == []
        assert restore_backup(database, io.BytesIO(whole), migrations(other_server))["boards"]
        with pytest.raises(BackupError, match="not empty"):
            restore_backup(database, io.BytesIO(whole), [])


def first_release(folder):
    with opened(folder) as database:
        with database.migrating() as conn:
            command.upgrade(CORE.config(conn), "0001")
            conn.execute(
                text(
                    "INSERT INTO people (id, email, name, verified, is_admin, created_at) "
                    "VALUES ('p', 'old@otter.test', 'Old', 1, 1, '2026-01-02 03:04:05.000000')"
                )
            )
        return backup_of(database)


@sqlite_in_the_slow_run
def test_a_backup_of_an_older_revision_restores_and_is_then_migrated(new_database, tmp_path):
    url = new_database()
    with opened(tmp_path / "new", url) as database:
        restore_backup(database, io.BytesIO(first_release(tmp_path / "old")), [])
    with Server(tmp_path / "new", database_url=url) as server:
        old = server.person("old@otter.test")
        assert old.call("create_board", title="Works")["members"][0]["name"] == "Old"


def test_an_sqlite_file_is_copied_before_it_is_migrated(tmp_path):
    def start(*plugins):
        create_platform(Settings(data_dir=tmp_path, database_url=None), plugins, migrating=True).database.close()
        return sorted(each.name for each in tmp_path.glob("before-migration/*"))

    first_release(tmp_path)
    assert start() == start() == ["core-0001.db"]
    assert start(notes(tmp_path)) == ["core-0001.db", "notes-new.db"]
    with closing(sqlite3.connect(tmp_path / "before-migration/core-0001.db")) as copy:
        assert copy.execute("SELECT version_num, name FROM alembic_version, people").fetchall() == [("0001", "Old")]


@pytest.mark.interop
def test_the_commands(other_server, tmp_path):
    def otter(folder, *arguments):
        env = {"OTTER_DATA_DIR": str(folder), "OTTER_DATABASE_URL": ""}
        return CliRunner().invoke(main, [str(each) for each in arguments], env=env).output

    other_server.person("olga").call("create_board", title="Kept")
    live, file = other_server.platform.settings.data_dir, tmp_path / "otter.backup"
    assert "no data" in otter(tmp_path / "nowhere", "backup", file)
    assert "Backed up" in otter(live, "backup", file) + otter(live, "backup", file)
    assert file.stat().st_mode & 0o777 == 0o600
    assert "is not a backup" in otter(live, "backup", shutil.copy(__file__, tmp_path))
    # A server that has been started, and that nobody has joined, counts as empty.
    create_platform(Settings(data_dir=tmp_path / "new", database_url=None), migrating=True).database.close()
    assert "Restored boards" in otter(tmp_path / "new", "restore", file)
    assert "not empty" in otter(tmp_path / "new", "restore", file)
