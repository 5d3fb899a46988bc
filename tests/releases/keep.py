"""Keep this release's data and interface for later ones to be tested against: `python -m tests.releases.keep`.

It writes tests/releases/VERSION/. Run it once, when releasing, and never change that folder afterwards.
"""

import json
import os
import sqlite3
import tempfile
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from otter_platform.builtin.backup.dump import write_backup
from otter_platform.model import clock
from otter_platform.testing import Server
from tests.releases.interface import interface_of
from tests.releases.story import BASE_URL, MOMENT, OWNER, fill, reads
from tests.support.chat_model import ChatModel
from tests.support.receiver import Receiver

# Only a file of more than a megabyte has rows in these.
TOO_LARGE = ("attachments_piece", "attachments_removed_piece")


def keep():
    with (
        pytest.MonkeyPatch.context() as patch,
        tempfile.TemporaryDirectory() as data,
        ChatModel() as model,
        Receiver() as receiver,
    ):
        for name in [name for name in os.environ if name.startswith("OTTER_")]:
            patch.delenv(name)
        model.configure(patch, embedding="words", smtp_host="mail.invalid", mail_from="boards@otter.test")
        patch.setattr(clock, "now", lambda: datetime.fromisoformat(MOMENT))
        with Server(Path(data), base_url=BASE_URL, private_targets="127.0.0.1") as server:
            folder = Path(__file__).parent / server.platform.version
            if folder.exists():
                raise SystemExit(f"{folder} exists. Raise the version in pyproject.toml, and run make install.")
            board, token = fill(server, receiver)
            owner = server.person(OWNER)
            folder.mkdir()
            replies = {path: owner.http.get(path).raise_for_status().json() for path in reads(owner, board)}
            _write(folder / "replies.json", {"at": MOMENT, "board": board, "token": token, "replies": replies})
            _write(folder / "board.json", owner.request("export_board", board=board).raise_for_status().json())
            with (folder / "otter.backup").open("wb") as out:
                counts = write_backup(server.platform.database, out)
            with closing(sqlite3.connect(Path(data) / "otter.db")) as database:
                (folder / "sqlite.sql").write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")
            _write(folder / "interface.json", interface_of(server))
            plugins = [each.plugin for each in server.platform.plugins.healthy]
    empty = sorted(name for name, count in counts.items() if not count)
    print(f"Wrote {folder}. Tables with no rows: {', '.join(empty) or 'none'}.")
    prefixes = tuple(f"{each.name}_" for each in plugins)
    if lacking := [name for name in empty if name.startswith(prefixes) and name not in TOO_LARGE]:
        raise SystemExit(f"Add to story.py, so that these plugins' tables have rows: {', '.join(lacking)}")


def _write(file, entries):
    """One line for each entry of the second level, which keeps a file short and its changes readable."""

    def text(value, depth):
        if depth == 2 or not value or not isinstance(value, dict | list):
            return json.dumps(value, ensure_ascii=False)
        if isinstance(value, list):
            return "[\n" + ",\n".join(text(each, depth + 1) for each in value) + "\n]"
        return "{\n" + ",\n".join(f"{json.dumps(key)}: {text(value[key], depth + 1)}" for key in value) + "\n}"

    file.write_text(text(entries, 0) + "\n", encoding="utf-8")


if __name__ == "__main__":
    keep()
