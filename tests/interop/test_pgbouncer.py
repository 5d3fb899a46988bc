"""Behind PgBouncer in transaction mode, where each transaction may get another of the server's sessions."""

import os
import shutil
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import make_url

from otter_platform.testing.server import Server
from tests.boards.helpers import columns
from tests.support.process import free_port
from tests.support.programs import missing

pytestmark = pytest.mark.interop


@pytest.fixture
def pooled_url(postgres):
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin") or missing("PgBouncer")
    direct, port = make_url(postgres.new_database()), free_port()
    with tempfile.NamedTemporaryFile("w", suffix=".ini") as config:
        config.write(
            f"[databases]\notter = host={direct.query['host']} dbname={direct.database} user=otter\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
            "pool_mode = transaction\ndefault_pool_size = 3\nserver_round_robin = 1\n"
        )
        config.flush()
        Path(config.name).chmod(0o644)
        user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        with subprocess.Popen([program, "-q", config.name], user=user) as process:
            url = f"postgresql://otter@127.0.0.1:{port}/otter"
            for _ in range(200):
                with suppress(psycopg.OperationalError), psycopg.connect(url):
                    break
                time.sleep(0.05)
            yield url
            process.kill()


def test_migrations_and_calls_from_many_clients_all_work(pooled_url, tmp_path):
    with Server(tmp_path, database_url=pooled_url) as server:
        person = server.person()
        board = person.call("create_board", title="Pooled")["id"]

        def work(number):
            card = person.call("add_card", board=board, title=f"Card {number}", labels=["a"])["id"]
            person.call("move_card", card=card, list_name="Doing")
            return person.call("find_cards", board=board, q="card")["total"]

        with ThreadPoolExecutor(6) as pool:
            assert max(pool.map(work, range(60))) == 60
        assert len(columns(person, board)["Doing"]) == 60
