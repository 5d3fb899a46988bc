"""A PostgreSQL server of our own, in a temporary folder, reached through a socket there. The tests use it too."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import psycopg


def find_programs() -> Path | None:
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).resolve().parent if found else None


class Postgres:
    def __init__(self, programs: Path, *, durable: bool) -> None:
        self._bin = programs
        self._folder = Path(tempfile.mkdtemp(prefix="otter-pg-"))
        self._names = (f"test_{number}" for number in itertools.count())
        self._options = f"-k {self._folder} -c listen_addresses= -c fsync={durable} -c max_connections=300"
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-U", "otter", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync")
        self.start()

    def new_database(self) -> str:
        name = next(self._names)
        self.execute(f"CREATE DATABASE {name}")
        return self._url(name)

    def execute(self, sql: str, values: Any = None) -> list[tuple[Any, ...]] | None:
        with psycopg.connect(self._url("postgres"), autocommit=True) as conn:
            cursor = conn.execute(sql, values)
            return cursor.fetchall() if cursor.description else None

    def start(self) -> None:
        self._run("pg_ctl", "start", "-w", "-l", str(self._folder / "log"), "-o", self._options)

    def halt(self) -> None:
        """Stop the server at once, as a crash would. `start` then runs crash recovery."""
        self._run("pg_ctl", "stop", "-m", "immediate")

    def stop(self) -> None:
        self.halt()
        shutil.rmtree(self._folder)

    def _url(self, name: str) -> str:
        return f"postgresql://otter@/{name}?host={self._folder}"

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._bin / program), "-D", str(self._folder / "data"), *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)
