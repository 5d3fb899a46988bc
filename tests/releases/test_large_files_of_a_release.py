"""Release 0.1.0 kept every file whole, in an SQLite file that never shrank."""

import resource
import subprocess
import sys

from otter_platform.storage.shrinking import make_shrinkable, shrink
from otter_platform.testing import Server
from tests.releases.test_kept_releases import OWNER, RELEASES, load_dump

SIZE = 6 * 2**20 + 5
FILE = "r_xu7i3pnwxxjj4"


def test_a_large_file_is_cut_up_unchanged_and_the_database_learns_to_shrink(tmp_path):
    enlarge = f"UPDATE attachments_attachment SET content = zeroblob({SIZE}), size = {SIZE} WHERE id = '{FILE}';"
    load_dump(RELEASES[0], tmp_path, enlarge)
    with Server(tmp_path) as server:
        make_shrinkable(server.platform.database)
        assert server.person(OWNER).http.get(f"/api/attachments/{FILE}/content").content == bytes(SIZE)
        with server.platform.database.write() as conn:
            assert conn.exec_driver_sql("DELETE FROM attachments_piece").rowcount == 7
        shrink(server.platform.database)
        assert (tmp_path / "otter.db").stat().st_size < SIZE / 2


def test_a_rewrite_that_runs_out_of_room_gives_that_room_back(tmp_path):
    """The open connection stands for the server's own, which keep the log from being deleted."""
    load_dump(RELEASES[0], tmp_path, "PRAGMA journal_mode = WAL;")
    script = """
import os, sqlite3
from types import SimpleNamespace as Stub
from otter_platform.storage.shrinking import make_shrinkable
held = sqlite3.connect("otter.db")
held.execute("SELECT * FROM cards").fetchall()
make_shrinkable(Stub(is_sqlite=True, engine=Stub(url=Stub(database="otter.db"))))
print(os.path.getsize("otter.db-wal"), *held.execute("PRAGMA integrity_check").fetchone())
"""
    ran = subprocess.run(
        [sys.executable, "-B", "-c", script],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        check=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000)),
    )
    assert (ran.stdout, "could not be rewritten" in ran.stderr) == ("0 ok\n", True)
