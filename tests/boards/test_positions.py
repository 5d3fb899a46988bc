import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import BigInteger, Column, MetaData, Table, Text, create_engine, delete, insert, select

from otter_platform.boards.positions import GAP, ROOMY, Order

ROWS = Table(
    "rows", MetaData(), Column("id", Text, primary_key=True), Column("parent", Text), Column("position", BigInteger)
)
ORDER = Order(ROWS.c.parent)
GAPS = st.lists(st.sampled_from([1, 1, 1, 2, 3, ROOMY, GAP]), min_size=1, max_size=40)
MOVES = st.lists(
    st.tuples(st.integers(0, 60), st.sampled_from(["before", "after", "first", "last"]), st.integers(0, 60)),
    max_size=20,
)


@pytest.fixture(scope="module")
def conn():
    engine = create_engine("sqlite://")
    with engine.begin() as conn:
        ROWS.create(conn)
        yield conn
    engine.dispose()


def fill(conn, gaps):
    conn.execute(delete(ROWS))
    for parent in ("a", "b"):
        conn.execute(
            insert(ROWS),
            [{"id": f"{parent}{n}", "parent": parent, "position": sum(gaps[: n + 1]) - 9} for n in range(len(gaps))],
        )


def positions(conn, parent):
    return dict(
        conn.execute(select(ROWS.c.id, ROWS.c.position).where(ROWS.c.parent == parent).order_by(ROWS.c.position)).all()
    )


def put(conn, row, position):
    conn.execute(delete(ROWS).where(ROWS.c.id == row))
    conn.execute(insert(ROWS), {"id": row, "parent": "a", "position": position})


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(GAPS, MOVES)
def test_rows_go_where_asked_however_used_up_the_gaps_are(conn, gaps, moves):
    fill(conn, gaps)
    order, bystanders = list(positions(conn, "a")), positions(conn, "b")
    for number, side, beside in moves:
        row = f"a{number}"  # one of the rows, or a new one
        if not (others := [each for each in order if each != row]):
            continue
        neighbour = others[beside % len(others)]
        if side in ("first", "last"):
            put(conn, row, getattr(ORDER, side)(conn, "a", row))
            index = 0 if side == "first" else len(others)
        else:
            put(conn, row, getattr(ORDER, side)(conn, "a", positions(conn, "a")[neighbour], row))
            index = others.index(neighbour) + (side == "after")
        order = [*others[:index], row, *others[index:]]
        stored = positions(conn, "a")
        assert list(stored) == order
        assert len(set(stored.values())) == len(order)
    assert positions(conn, "b") == bystanders


def test_using_up_one_gap_again_and_again_rewrites_few_rows(conn):
    fill(conn, [GAP] * 200)
    rewritten = 0
    for number in range(200):
        old = positions(conn, "a")
        put(conn, f"new{number}", ORDER.after(conn, "a", old["a0"]))
        rewritten += len(old.items() - positions(conn, "a").items())
    assert 0 < rewritten < 3 * 200
