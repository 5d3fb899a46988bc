import pytest
from sqlalchemy import text

from otter_platform.storage.migrate import CORE, NewerDatabaseError
from otter_platform.storage.revise import differences
from tests.support.sample_plugins import notes

REBUILD_CARDS = """
    import sqlalchemy as sa
    from alembic import op

    revision, down_revision = "0002", "0001"

    def upgrade():
        recreate = "always" if op.get_bind().dialect.name == "sqlite" else "auto"
        with op.batch_alter_table("cards", recreate=recreate) as cards:
            cards.add_column(sa.Column("extra", sa.Text()))
"""


def test_the_revisions_make_exactly_the_cores_tables(server):
    assert differences(server.platform.database, CORE) == []


def test_remaking_a_table_keeps_the_rows_that_cascade_from_it(start_server, tmp_path):
    owner = start_server(plugins=[notes(tmp_path)]).person("olga@otter.test")
    owner.call("add_card", board=owner.call("create_board", title="Plans")["id"], title="Draft", labels=["kept"])
    owner.call("notes__add", card=1, text="Kept")

    server = start_server(plugins=[notes(tmp_path, **{"migrations/0002.py": REBUILD_CARDS})])
    assert server.platform.plugins.entries["notes"].state == "ok"
    card = server.person("olga@otter.test").call("show_card", card=1)
    assert (card["labels"], card["notes"]) == (["kept"], 1)


def test_a_database_from_a_newer_release_is_refused(start_server):
    with start_server().platform.database.write() as conn:
        conn.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(NewerDatabaseError, match="9999"):
        start_server()


def test_commits_are_durable_and_keys_are_enforced_on_sqlite(server):
    if not server.platform.database.is_sqlite:
        pytest.skip("these are SQLite's settings")
    with server.platform.database.read() as conn:
        settings = [
            conn.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous", "foreign_keys")
        ]
    assert settings == ["wal", 2, 1]
