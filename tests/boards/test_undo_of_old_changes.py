"""An undo loads only the history that bears on it, however much has happened since."""

import pytest
from sqlalchemy import event

pytestmark = pytest.mark.storage


@pytest.fixture
def entries_loaded(server):
    """Counts the rows of the statements that read whole entries, by running each again."""
    counts = []

    def count(conn, _cursor, statement, parameters, *_rest):
        if statement.startswith("SELECT activity.serial, activity.board_id"):
            again = conn.connection.cursor()
            again.execute(statement, parameters)
            counts.append(len(again.fetchall()))

    for engine in server.platform.database.engines:
        event.listen(engine, "before_cursor_execute", count)
    yield counts
    for engine in server.platform.database.engines:
        event.remove(engine, "before_cursor_execute", count)


def test_refusing_an_undo_does_not_load_the_history_since(owner, board, add, entries_loaded, time_travel):
    def refusal(entry):
        entries_loaded.clear()
        outcome = owner.call("undo", board=board, entry=entry)
        assert outcome["undone"] == []
        assert 0 < sum(entries_loaded) < 20
        return outcome["skipped"][0]["reason"]

    owner.call("add_list", board=board, name="Later")
    edited, waited_for, waiting = add("Edited"), add("Waited for"), add("Waiting")
    created, list_added, first, second, _ = (
        each["id"] for each in owner.call("board_activity", board=board)["entries"]
    )
    owner.call("add_cards", board=board, cards=[{"title": "Other", "list_name": "Later"}] * 60)
    owner.call("edit_card", card=edited, title="Renamed")
    owner.call("add_blocker", card=waiting, blocked_by=waited_for)

    assert "added the list Later" in refusal(created)
    assert "added the card to Later" in refusal(list_added)
    assert "changed title" in refusal(first)
    assert "Since then" in refusal(second)
    time_travel(days=31)
    assert refusal(first) == "It is more than 30 days old."
