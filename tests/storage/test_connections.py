"""What the database's connections do beside running statements."""

import pytest
from sqlalchemy import literal, select, text, union_all

from otter_platform.storage.among import among

ODD = ["plain", "", "NULL", 'a"b', "a\\b", "a,b", "{x}", " padded ", "line\nbreak", "请"]


@pytest.mark.parametrize("wanted", [[], ODD[:1], ODD[1:], ["a", "b"]])
def test_among_takes_any_text(server, wanted):
    rows = union_all(*(select(literal(each).label("word")) for each in ODD)).subquery()
    with server.platform.database.read() as conn:
        found = conn.scalars(select(rows.c.word).where(among(rows.c.word)), {"ids": wanted}).all()
    assert sorted(found) == sorted(set(wanted) & set(ODD))


def test_postgresql_keeps_a_reads_prepared_statements_even_if_it_is_refused(server):
    database = server.platform.database
    if database.is_sqlite:
        pytest.skip("its driver always keeps them")
    for _ in range(10):
        with pytest.raises(LookupError), database.read() as conn:  # noqa: PT012
            conn.execute(text("SELECT 'kept'"))
            raise LookupError
    with database.read() as conn:
        assert "SELECT 'kept'" in conn.scalars(text("SELECT statement FROM pg_prepared_statements")).all()
