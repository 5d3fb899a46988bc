"""A database or a machine that cannot serve is named plainly at the start."""

import os
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from otter_platform.cli import main
from tests.support.process import free_port


@pytest.fixture
def serve(tmp_path, monkeypatch):
    monkeypatch.setattr("logging.config.dictConfig", lambda _config: None)
    monkeypatch.setattr("uvicorn.run", lambda *_app, **_options: None)

    def run(url=""):
        env = {"OTTER_DATA_DIR": str(tmp_path), "OTTER_DATABASE_URL": url, "OTTER_BASE_URL": "http://127.0.0.1:8000"}
        return CliRunner().invoke(main, ["serve", "--port", str(free_port()), "--workers", "2"], env=env).output

    return run


def test_an_old_sqlite(serve, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "needs 3.35 or later" in serve()


def test_a_read_only_file(serve, tmp_path, monkeypatch):
    (tmp_path / "otter.db").touch(0o444)
    if os.geteuid() == 0:  # root may write to anything
        monkeypatch.setattr(os, "access", lambda path, _mode: bool(Path(path).stat().st_mode & 0o200))
    assert f"read-only, because this user cannot write to {tmp_path / 'otter.db'}" in serve()


def test_a_postgresql_user_who_may_not_create_tables(serve, postgres):
    url = postgres.new_database()
    postgres.execute("CREATE ROLE guest LOGIN")
    assert "GRANT CREATE ON SCHEMA public" in serve(url.replace("otter@", "guest@"))


def test_the_set_up_goes_on_where_the_local_model_cannot_be_installed(tmp_path):
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(Path(__file__).parents[2] / name, tmp_path)
    pip = tmp_path / ".venv/bin/pip"
    pip.parent.mkdir(parents=True)
    pip.write_text('#!/bin/sh\ncase "$*" in *embeddings*) exit 1;; esac\n')
    pip.chmod(0o755)
    command = ["make", "install", "CI=", f"PYTHON={sys.executable}"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, (tmp_path / ".venv/.installed").exists()) == (0, True)
