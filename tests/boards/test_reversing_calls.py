"""Each entry of history stores the call that reverses it."""

from itertools import count
from random import Random

import pytest
from sqlalchemy import select

from otter_platform.storage.schema import activity
from tests.boards.random_calls import appearance, random_call


def entries_after(server, boards, serial):
    query = select(activity).where(activity.c.board_id.in_(boards), activity.c.serial > serial)
    with server.platform.database.read() as conn:
        return conn.execute(query.order_by(activity.c.serial)).all()


@pytest.mark.interop
def test_reversing_a_random_run_passes_back_through_every_earlier_state(
    server, owner, member, viewer, board, time_travel
):
    time_travel("2027-03-12T06:00:00Z")
    random, names = Random(1), (f"name {number}" for number in count())
    other = owner.call("create_board", title="Other")["id"]
    owner.call("add_cards", board=board, cards=list("ABCDE"))
    if has_blockers := "blockers" in owner.call("show_board", board=board)["plugins"]:
        # With the rule on, it would rightly refuse to put a blocked card back among the done.
        owner.call("configure_plugin", board=board, name="blockers", settings={"enforce": False})

    steps, serial = [], entries_after(server, [board, other], 0)[-1].serial
    for _ in range(100):
        before = appearance(owner, board)
        name, arguments = random_call(random, names, owner, board, [member.email, viewer.email], other, has_blockers)
        assert owner.request(name, board=board, **arguments).status_code in (200, 201, 404, 409)
        if entries := entries_after(server, [board, other], serial):
            steps.append((name, before, entries))
            serial = entries[-1].serial
        else:
            assert appearance(owner, board) == before, name
    assert len(steps) > 50

    for name, before, entries in reversed(steps):
        for entry in reversed(entries):
            if entry.type != "card.left":  # reversed by its twin, card.arrived
                owner.call(entry.undo["operation"], **entry.undo["arguments"])
        now = appearance(owner, board)
        # A label that was made by naming it on a card stays on offer.
        assert now.pop("colors").items() >= before.pop("colors").items(), name
        assert now == before, name
    assert owner.call("find_cards", board=other)["total"] == 0
