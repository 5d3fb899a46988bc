"""Files are deleted a few megabytes at a time, and others can write in between."""

from base64 import b64encode
from contextlib import contextmanager
from hashlib import sha256
from itertools import pairwise

import pytest
from sqlalchemy import func, select, table

from otter_platform.boards.deleting_boards import finish_deleting_boards
from otter_platform.builtin.import_export import progress
from otter_platform.builtin.import_export.import_plan import plan_file
from otter_platform.model.errors import OtterError
from otter_platform.model.import_files import ImportFile
from otter_platform.model.records import Caller
from otter_platform.operations import pausing
from otter_platform.storage.people import find_person
from otter_platform.testing import CallError
from tests.bundled.test_attachments import upload
from tests.import_export.test_large_boards import with_files

pytestmark = [pytest.mark.plugin("attachments"), pytest.mark.storage]

MB = 2**20
FILM = bytes(9 * MB)
HOLDERS = ("attachments_attachment", "attachments_piece", "attachments_removed_piece", "departed_rows")


@pytest.fixture
def server(start_server):
    """Its own, so that every row in these tables is the test's."""
    return start_server()


def rows(server):
    with server.platform.database.read() as conn:
        return sum(conn.scalar(select(func.count()).select_from(table(name))) for name in HOLDERS)


@pytest.fixture
def in_pauses(server, monkeypatch):
    def run(function):
        monkeypatch.setattr(pausing, "TURN_SECONDS", 0)
        monkeypatch.setattr(server.platform.database, "make_way", lambda _seconds: function())

    return run


@pytest.fixture
def gradually(server, in_pauses):
    """Checks that the block deletes every file, and at most four rows of them in one transaction."""

    @contextmanager
    def check():
        counts = [rows(server)]
        in_pauses(lambda: counts.append(rows(server)))
        yield
        counts.append(rows(server))
        assert (max(counts) > 8, counts[-1]) == (True, 0)
        assert max(before - after for before, after in pairwise(counts)) <= 4

    return check


@pytest.fixture
def elsewhere(owner):
    return owner.call("create_board", title="Elsewhere")["id"]


@pytest.fixture
def laden(owner, board, card, elsewhere):
    """A card with a file, a removed file, and the copies that both boards kept when it left them."""
    upload(owner, card, "film.bin", FILM)
    owner.call("remove_attachment", attachment=upload(owner, card, "old.bin", FILM).json()["id"])
    for to_board in (elsewhere, board):
        owner.call("move_card_to_board", card=card, to_board=to_board)
    return card


def test_deleting_a_board(owner, board, elsewhere, laden, gradually):
    with gradually():
        for each in (board, elsewhere):
            owner.call("delete_board", board=each)


def test_deleting_a_board_with_approval_leaves_its_rows_to_the_background(server, owner, board, card, gradually):
    upload(owner, card, "film.bin", FILM)
    with gradually():
        owner.approved(owner.connect().call("delete_board", board=board))
        assert owner.request("show_card", card=card).status_code == 404
        finish_deleting_boards(server.platform)


def test_erasing_a_card(owner, laden, gradually):
    with gradually():
        owner.call("erase_card", card=laden)


def test_erasing_a_card_spares_other_cards_files_and_erases_what_was_written_meanwhile(owner, board, card, in_pauses):
    spared = upload(owner, owner.call("add_card", board=board, title="Other")["id"], "film.bin", FILM).json()
    upload(owner, card, "film.bin", FILM)
    edits = ["hunter2"]
    in_pauses(lambda: edits and owner.call("edit_card", card=card, title=edits.pop()))
    owner.call("erase_card", card=card)
    assert (edits, "hunter2" in owner.http.get(f"/api/boards/{board}/activity").text) == ([], False)
    assert owner.http.get(spared["url"]).content == FILM


def test_a_card_that_leaves_the_board_meanwhile_is_not_erased(owner, card, elsewhere, in_pauses):
    upload(owner, card, "film.bin", FILM)
    boards = [elsewhere]
    in_pauses(lambda: boards and owner.call("move_card_to_board", card=card, to_board=boards.pop()))
    with pytest.raises(CallError, match="moved to another board"):
        owner.call("erase_card", card=card)
    assert owner.request("show_card", card=card).status_code == 200


def test_sweeping_a_removed_file_which_cannot_come_back_in_part(server, owner, card, gradually, time_travel):
    file = upload(owner, card, "film.bin", FILM).json()["id"]
    owner.call("remove_attachment", attachment=file)
    time_travel(days=32)
    assert owner.request("restore_attachment", attachment=file).status_code == 404
    with gradually():
        server.run_schedules("attachments")


def test_cleaning_up_after_a_failed_import(server, owner, gradually):
    platform, data = server.platform, with_files(b64encode(FILM).decode()).encode()
    with platform.database.write() as conn:
        caller = Caller(find_person(conn, owner.email))
        started = progress.begin(conn, caller, sha256(data).hexdigest(), again=False)
    plan = plan_file(platform, ImportFile(data), owner.email, None)

    def fail_at_the_end(written, total):
        if written == total:
            raise OtterError("Stopped.")

    with gradually(), pytest.raises(OtterError, match="Stopped"):
        progress.run(platform, started, lambda: plan, fail_at_the_end)
