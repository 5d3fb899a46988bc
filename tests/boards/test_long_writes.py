"""Work on many cards goes in short transactions, between which others can write."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import func, select

from otter_platform.api import MEMBER, VIEWER, Conflict, Context, Plugin, Work, make_way
from otter_platform.boards import deleting_boards, untagging
from otter_platform.boards.undo import attempts, choosing
from otter_platform.doors.router import FLASK_THREADS
from otter_platform.operations import pausing
from otter_platform.storage.schema import boards, cards
from otter_platform.testing import CallError

pytestmark = pytest.mark.storage


@pytest.fixture
def pauses(server, monkeypatch):
    """Makes long writes pause after every two cards. Each function in this list is run in one pause."""
    waiting = []
    monkeypatch.setattr(pausing, "TURN_SECONDS", 0)
    monkeypatch.setattr(untagging, "BATCH", 2)
    monkeypatch.setattr(attempts, "TOGETHER", 2)
    monkeypatch.setattr(deleting_boards, "ROWS_AT_ONCE", [(key, 2) for key, _ in deleting_boards.ROWS_AT_ONCE])
    monkeypatch.setattr(type(server.platform.database), "make_way", lambda *_: waiting and waiting.pop(0)())
    return waiting


@pytest.fixture
def five(owner, member, board):
    tagged = [{"title": title, "labels": ["old", "kept"], "assignee": member.email} for title in "ABCDE"]
    return [each["id"] for each in owner.call("add_cards", board=board, cards=tagged)["cards"]]


def field(person, board, name):
    return [each.get(name) for each in person.call("find_cards", board=board)["cards"]]


def test_others_write_while_a_label_is_removed_and_one_undo_brings_it_back(owner, member, board, five, pauses):
    pauses.append(lambda: member.call("add_card", board=board, title="F", labels=["old"]))
    pauses.append(lambda: member.call("edit_card", card=five[4], add_labels=["new"]))
    owner.call("remove_label", board=board, label="old")
    assert field(owner, board, "labels") == [["kept"]] * 4 + [["kept", "new"], None]
    assert owner.call("card_history", card=five[0])[-1]["action"] == "removed label old"
    assert owner.call("undo", board=board, last_call=True)["summary"] == "Undid 7 of 7 changes."
    assert field(owner, board, "labels") == [["old", "kept"]] * 4 + [["old", "kept", "new"], ["old"]]


def test_a_member_is_taken_off_all_cards(owner, member, board, five, pauses):
    pauses.append(lambda: owner.call("edit_card", card=five[0], assignee=member.email))
    owner.call("remove_member", board=board, email=member.email)
    assert (pauses, field(owner, board, "assignees")) == ([], [None] * 5)
    assert member.request("show_board", board=board).status_code == 404


def test_a_card_that_is_labelled_again_meanwhile_loses_the_label_with_an_entry(owner, member, board, five, pauses):
    pauses.append(lambda: member.call("edit_card", card=five[0], add_labels=["old"]))
    owner.call("remove_label", board=board, label="old")
    actions = [each["action"] for each in owner.call("card_history", card=five[0])]
    assert actions[-3:] == ["removed label old", "added label old", "removed label old"]


def test_someone_who_is_being_removed_can_only_read_and_one_undo_restores_them(owner, member, board, five, pauses):
    owner.call("change_role", board=board, email=member.email, role="owner")
    statuses = []
    pauses.append(lambda: statuses.append(member.request("remove_member", board=board, email=owner.email).status_code))
    owner.call("remove_member", board=board, email=member.email)
    assert statuses == [403]
    assert not owner.call("undo", board=board, last_call=True)["skipped"]
    assert field(owner, board, "assignees") == [[member.email]] * 5
    assert {each["role"] for each in owner.call("list_members", board=board)} == {"owner"}


def test_an_undo_leaves_what_someone_changes_during_its_pause(owner, member, board, five, pauses):
    robot = owner.connect()
    for card in five:
        robot.call("edit_card", card=card, title="Renamed")
    pauses.append(lambda: member.call("edit_card", card=five[0], title="Mine"))
    assert robot.call("undo", board=board)["summary"] == "Undid 4 of 5 changes."
    assert field(owner, board, "title") == ["Mine", *"BCDE"]


def test_a_long_run_is_undone_and_redone_a_part_at_a_time_past_what_must_stay(owner, member, board, five, monkeypatch):
    monkeypatch.setattr(choosing, "MOST_LOADED", 2)
    robot = owner.connect()
    for card in five:
        robot.call("edit_card", card=card, title="Renamed")
    run = owner.call("card_history", card=five[0])[-1]["run"]
    for card in five[3:]:
        member.call("edit_card", card=card, title="Mine")
    outcomes = [owner.call("undo", board=board, run=run) for _ in range(3)]
    assert [(each["summary"], each.get("remaining")) for each in outcomes] == [
        ("Undid 0 of 5 changes.", 3),
        ("Undid 2 of 5 changes.", 3),
        ("Undid 1 of 3 changes.", None),
    ]
    assert field(owner, board, "title") == [*"ABC", "Mine", "Mine"]
    assert [owner.call("redo", board=board, run=run)["summary"] for _ in range(2)] == [
        "Redid 2 of 3 changes.",
        "Redid 1 of 1 change.",
    ]
    assert field(owner, board, "title") == ["Renamed"] * 3 + ["Mine"] * 2


def test_a_call_that_stops_halfway_says_so_and_a_retry_finishes_it(owner, member, board, five, pauses):
    pauses.append(lambda: owner.call("change_role", board=board, email=member.email, role="viewer"))
    address, key = f"/api/boards/{board}/labels/old", {"Idempotency-Key": "once"}
    assert "A part of the work was done" in member.http.delete(address, headers=key).json()["error"]["message"]
    assert field(owner, board, "labels") == [["kept"]] * 2 + [["old", "kept"]] * 3
    owner.call("change_role", board=board, email=member.email, role="member")
    assert [member.http.delete(address, headers=key).status_code for _ in range(2)] == [200, 200]
    assert field(owner, board, "labels") == [["kept"]] * 5


def test_a_call_that_needs_approval_is_asked_about_whole(owner, board, five, pauses):
    owner.call("set_assistants", board=board, rule="ask")
    waiting = owner.connect().call("remove_label", board=board, label="old")
    assert len(owner.call("show_approval", id=waiting["approval"]["id"])["question"]["changes"]) == 6
    assert field(owner, board, "labels") == [["old", "kept"]] * 5


def test_a_plugins_own_operation_stays_all_or_nothing(start_server, pauses):
    plugin = Plugin("tidy", title="Tidy", api=1, on_by_default=True)

    @plugin.operation("POST /api/boards/{board}/tidy", role=MEMBER)
    def tidy(ctx: Context) -> None:
        """Remove a label, and then fail."""
        ctx.call("remove_label", label="old")
        raise Conflict("Not today.")

    ada = start_server(plugins=[plugin]).person()
    board = ada.call("create_board", title="Own")["id"]
    ada.call("add_cards", board=board, cards=[{"title": "A", "labels": ["old"]}] * 5)
    with pytest.raises(CallError, match=r"Not today\.$"):
        ada.call("tidy__tidy", board=board)
    assert field(ada, board, "labels") == [["old"]] * 5


@pytest.mark.parametrize(("how", "kept"), [("directly", ["First"]), ("nested", []), ("rehearsed", [])])
def test_a_plugin_can_make_way_only_where_it_owns_the_transaction(start_server, pauses, how, kept):
    plugin = Plugin("bulk", title="Bulk", api=1, on_by_default=True, acts_as=MEMBER)

    @plugin.operation("POST /api/boards/{board}/bulk", role=MEMBER)
    def directly(ctx: Context) -> None:
        """Add a card, pause, and fail."""
        ctx.call("add_card", title="First")
        make_way(ctx)
        raise Conflict("Not today.")

    @plugin.operation("POST /api/boards/{board}/nested-bulk", role=MEMBER)
    def nested(ctx: Context) -> None:
        """The same from another operation."""
        ctx.call(directly)

    @plugin.every(minutes=5)
    def rehearsed(work: Work) -> None:
        with work.rehearsing() as ctx:
            directly(ctx)

    server = start_server(plugins=[plugin])
    ada = server.person()
    board = ada.call("create_board", title="Own")["id"]
    with pytest.raises((CallError, Conflict), match="Not today"):
        server.run_schedules("bulk") if how == "rehearsed" else ada.call(f"bulk__{how}", board=board)
    assert field(ada, board, "title") == kept


def test_a_viewer_who_is_removed_during_a_pause_reads_no_further(start_server, pauses):
    plugin = Plugin("peek", title="Peek", api=1, on_by_default=True)

    @plugin.operation("POST /api/boards/{board}/peek", role=VIEWER)
    def peek(ctx: Context) -> int:
        """Pause, and then count the cards."""
        make_way(ctx)
        return ctx.call("find_cards")["total"]

    server = start_server(plugins=[plugin])
    ada, vera = server.person(), server.person()
    board = ada.call("create_board", title="Own")["id"]
    ada.call("add_member", board=board, email=vera.email, role="viewer")
    pauses.append(lambda: ada.call("remove_member", board=board, email=vera.email))
    assert vera.request("peek__peek", board=board).status_code == 404


def test_the_last_call_is_found_behind_many_changes_that_are_undone(owner, board, card):
    owner.call("edit_card", card=card, title="Renamed")
    owner.call("add_cards", board=board, cards=["Extra"] * 101)
    summaries = [owner.call("undo", board=board, last_call=True)["summary"] for _ in range(2)]
    assert summaries == ["Undid 101 of 101 changes.", "Undid 1 of 1 change."]


def test_a_deleted_board_vanishes_at_once_and_goes_even_if_its_worker_dies(server, owner, member, board, five, pauses):
    def rows_left():
        with server.platform.database.read() as conn:
            return [conn.scalar(select(func.count()).where(key == board)) for key in (boards.c.id, cards.c.board_id)]

    def die():
        raise MemoryError

    pauses.append(die)
    assert owner.request("delete_board", board=board).status_code == 500
    assert (member.request("show_card", card=five[0]).status_code, rows_left()) == (404, [1, 5])
    deleting_boards.finish_deleting_boards(server.platform)
    assert rows_left() == [0, 0]


def test_reads_answer_while_more_writers_wait_than_there_are_threads(server, owner, board, card):
    writers, reader = [owner.connect() for _ in range(FLASK_THREADS + 2)], owner.connect()
    assistant, database = reader.mcp(), server.platform.database
    with ThreadPoolExecutor(len(writers)) as pool:
        with database.write() as conn:
            database.lock_board(conn, board)
            waiting = [pool.submit(each.call, "add_card", board=board, title="Later") for each in writers]
            for _ in range(3):
                assert reader.http.get("/healthz").json() == {"ok": True}
                assert reader.call("show_card", card=card)["id"] == assistant.call("show_card", card=card)["id"]
            assert not any(each.done() for each in waiting)
        assert len({each.result()["number"] for each in waiting}) == len(writers)
