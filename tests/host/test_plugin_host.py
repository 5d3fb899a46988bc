"""What the platform gives a sound plugin: the switch, requirements, settings, references and nested calls."""

import pytest
from sqlalchemy import select, text

from otter_platform.api import MEMBER, VIEWER, Card, Context
from otter_platform.storage.schema import activity
from otter_platform.testing import CallError, Server
from tests.support.sample_plugins import DialSettings, new_plugin, notes


def helper_plugin():
    plugin = new_plugin("helper", on_by_default=False, requires=["notes"], board_settings=DialSettings)

    @plugin.operation("POST /api/cards/{card}/help", role=VIEWER)
    def annotate(ctx: Context, card: Card) -> dict[str, str]:
        """Add a note through the other plugin."""
        return ctx.call("notes__add", card=card, text=f"level {ctx.settings(DialSettings).level}")

    @plugin.operation("POST /api/cards/{card}/reach", role=MEMBER)
    def reach(ctx: Context, card: Card, elsewhere: str) -> None:
        """Try to write on a board that this call has not locked."""
        ctx.call("add_card", board=elsewhere, title="Smuggled")

    @plugin.operation("GET /api/cards/{card}/sneak", role=MEMBER)
    def sneak(ctx: Context, card: Card) -> None:
        """Try to write from a read."""
        ctx.call("archive_card", card=card)

    @plugin.operation("GET /api/cards/{card}/scribble", role=MEMBER)
    def scribble(ctx: Context, card: Card) -> None:
        """Try to write from a read, in SQL."""
        ctx.db.execute(text("DELETE FROM notes_note"))

    @plugin.search_term("above:")
    def above(ctx, cards, value):
        return cards.c.number > int(value)

    return plugin


@pytest.fixture(scope="module")
def server(new_database, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    with Server(folder, database_url=new_database(), plugins=[helper_plugin(), notes(folder)]) as running:
        yield running


def test_the_switch_takes_effect_at_once_in_another_worker(start_server, tmp_path):
    here, there = (start_server(plugins=[notes(tmp_path)]).person("olga@otter.test") for _ in range(2))
    here.call("create_board", title="Plans")
    here.call("add_card", board="Plans", title="Draft")
    there.call("notes__add", card=1, text="Kept")
    assistant = there.mcp()

    here.call("set_plugin", board="Plans", name="notes", enabled=False)
    assert "notes" not in there.call("show_card", card=1)
    assert "notes__add" not in assistant.tools()
    with pytest.raises(CallError, match="the plugin notes is switched off"):
        assistant.call("notes__add", card=1, text="Refused")

    here.call("set_plugin", board="Plans", name="notes", enabled=True)
    assert there.call("show_card", card=1)["notes"] == 1
    assert "notes__add" in assistant.tools()


def test_switching_on_brings_requirements_and_keeps_them_on(owner, board):
    owner.call("set_plugin", board=board, name="notes", enabled=False)
    owner.call("set_plugin", board=board, name="helper", enabled=True)
    assert {"notes", "helper"} <= set(owner.call("show_board", board=board)["plugins"])
    with pytest.raises(CallError, match="notes is required by helper") as refusal:
        owner.call("set_plugin", board=board, name="notes", enabled=False)
    assert refusal.value.status == 409


def test_settings_belong_to_one_board_and_are_checked(owner, board, add):
    owner.call("set_plugin", board=board, name="helper", enabled=True)
    owner.call("configure_plugin", board=board, name="helper", settings={"level": 11})
    note = owner.call("helper__annotate", card=add("Draft"))
    assert owner.call("notes__show", note=note["id"]) == {"text": "level 11"}

    other = owner.call("create_board", title="Other")["id"]
    assert owner.call("set_plugin", board=other, name="helper", enabled=True)["settings"] == {"level": 1}
    for settings, named in (({"level": 12}, "level: must be less"), ({"levle": 2}, "Did you mean level")):
        with pytest.raises(CallError, match=named):
            owner.call("configure_plugin", board=board, name="helper", settings=settings)


def test_a_nested_call_has_no_more_rights_than_its_caller(owner, viewer, board, add):
    owner.call("set_plugin", board=board, name="helper", enabled=True)
    with pytest.raises(CallError, match="viewers"):
        viewer.call("helper__annotate", card=add("Draft"))


def test_a_nested_call_stays_within_the_locks_of_the_outer_one(owner, board, add):
    owner.call("set_plugin", board=board, name="helper", enabled=True)
    card, other = add("Draft"), owner.call("create_board", title="Other")["id"]
    assert owner.request("helper__reach", card=card, elsewhere=other).status_code == 500
    assert owner.request("helper__sneak", card=card).status_code == 500
    assert owner.request("helper__scribble", card=card).status_code == 500
    assert [each["title"] for each in owner.call("find_cards")["cards"]] == ["Draft"]


def test_a_plugins_row_is_reached_only_through_its_board(owner, stranger, add):
    note = owner.call("notes__add", card=add("Private"), text="Secret")["id"]
    own_card = stranger.call("add_card", board=stranger.call("create_board", title="Mine")["id"], title="Mine")["id"]
    for refused in (
        stranger.request("notes__show", note=note),
        stranger.request("notes__remove", card=own_card, note=note),
    ):
        assert refused.status_code == 404
        assert refused.json()["error"]["message"].startswith("no such note")
    assert owner.call("notes__show", note=note) == {"text": "Secret"}


def test_a_plugins_rows_follow_their_card_and_go_with_it(server, owner, member, add):
    card = add("Travelling")
    note = owner.call("notes__add", card=card, text="Luggage")["id"]
    owner.call("move_card_to_board", card=card, to_board=owner.call("create_board", title="Other")["id"])
    assert owner.call("notes__show", note=note) == {"text": "Luggage"}
    assert member.request("notes__show", note=note).status_code == 404

    owner.call("erase_card", card=card)
    with server.platform.database.read() as conn:
        assert conn.scalar(text("SELECT count(*) FROM notes_note WHERE id = :id"), {"id": note}) == 0


def test_history_holds_who_acted_what_was_touched_and_the_reversing_call(server, owner, board, add):
    card = add("Draft")
    note = owner.connect(name="Claude").call("notes__add", card=card, text="Hello")["id"]
    with server.platform.database.read() as conn:
        entry = conn.execute(select(activity).where(activity.c.card_id == card, activity.c.type == "notes.add")).one()
    assert (entry.who, entry.via, entry.by_assistant) == (owner.email, "Claude", True)
    assert entry.touched == [f"{card}:notes"]
    assert entry.undo == {"operation": "notes__remove", "arguments": {"board": board, "card": card, "note": note}}


def test_a_value_that_a_plugins_search_term_cannot_take_is_bad_input(owner, board, card):
    owner.call("set_plugin", board=board, name="helper", enabled=True)
    assert owner.call("find_cards", board=board, q="above:0")["total"] == 1
    assert [owner.request("find_cards", board=board, q=f"above:{each}").status_code for each in ("abc", 10**30)] == [
        400,
        400,
    ]


def test_erasing_a_card_forgets_a_plugins_stored_reply(owner, card):
    def add_note():
        return owner.http.post(f"/api/cards/{card}/notes", json={"text": "Secret"}, headers={"Idempotency-Key": "1"})

    assert add_note().status_code == 201
    owner.call("erase_card", card=card)
    assert add_note().status_code == 409


def test_a_blank_optional_reference_counts_as_not_sent(assistant, card):
    assert assistant.call("move_card", card=card, board="", list_name="Doing", before="")["list"] == "Doing"
