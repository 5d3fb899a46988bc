"""What authors often get wrong is met with the fix."""

from contextlib import suppress

import flask
import pytest
from pydantic import BaseModel, Field

from otter_platform.api import MEMBER, VIEWER, Card, Context, File, call
from otter_platform.host.loading import Source
from otter_platform.testing import CallError, Server, checks
from otter_platform.testing.trial import Subject
from otter_platform.testing.undo_checks import writes_record_history_and_can_be_undone
from tests.support.sample_plugins import NOTES, new_plugin, package

PANEL = """
    from otter_platform.api import Plugin
    plugin = Plugin("bare", title="Bare", api=1, on_by_default=True)
    plugin.panel("card_body", "absent.html")(lambda ctx, card: {})
"""


class Limits(BaseModel):
    most: int = Field(default=1, title="Most at once", description="Counted for each person")


def clumsy():
    plugin = new_plugin("clumsy", bare_names=True, board_settings=Limits)

    @plugin.operation("POST /api/cards/{card}/slip", role=MEMBER)
    def slip(ctx: Context, card: Card, how: str) -> object:
        """Goes wrong."""
        undos = {
            "misspelt": call(slip, card=card, hwo=""),
            "missing": call(slip, card=card),
            "unstorable": call(slip, card=card, how=object()),
            "no operation": call(print),
        }
        if how in undos:
            return ctx.record(card, "slipped", undo=undos[how]).seq
        return flask.abort(404) if how == "abort" else flask.jsonify(ok=True)

    @plugin.search_term("size:")
    def size(ctx, cards, value):
        raise ValueError("Use S, M or L.")

    return plugin


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    wordy = new_plugin("wordy")
    wordy.operation("GET /api/words", role="member")(lambda ctx: None)
    folder = tmp_path_factory.mktemp("clumsy")
    with Server(folder, plugins=[clumsy(), wordy, package(folder, "bare", PANEL)]) as running:
        yield running


@pytest.mark.parametrize(
    ("how", "fix"),
    [
        ("misspelt", "Write how="),
        ("missing", "Add how="),
        ("unstorable", "Give plain values"),
        ("no operation", "Put @plugin.operation above it"),
        ("abort", "Raise BadInput, Forbidden, NotFound or Conflict"),
        ("jsonify", "Return a dict, a model or a File"),
    ],
)
def test_the_log_has_the_fix_at_both_doors(owner, assistant, card, caplog, how, fix):
    owner.request("slip", card=card, how=how)
    with suppress(CallError):
        assistant.call("slip", card=card, how=how)
    assert sum(fix in each.getMessage() for each in caplog.records) == 2


def test_a_role_in_quotes_and_a_missing_template(server, owner, card, caplog):
    assert server.platform.plugins.entries["wordy"].fix.endswith("write role=MEMBER")
    owner.http.get(f"/cards/{card}").raise_for_status()
    assert "the template absent.html is missing. Put it in" in caplog.text


def test_the_authors_words_reach_the_person(owner, board):
    with pytest.raises(CallError, match=r'size: does not take "XL": Use S, M or L\.$'):
        owner.call("find_cards", board=board, q="size:XL")
    page = owner.http.get(f"/boards/{board}/settings").text
    assert ("Most at once" in page, "Counted for each person" in page) == (True, True)


def test_conformance_takes_a_read_that_gives_a_file(tmp_path):
    plugin = new_plugin("sheet")

    @plugin.operation("GET /api/boards/{board}/sheet", role=VIEWER)
    def sheet(ctx: Context) -> File:
        """A spreadsheet."""
        return File.of("sheet.csv", f"title\r\n{ctx.board.title}\r\n", "text/csv")

    subject = Subject("sheet", tmp_path, None, sources=(Source("sheet", lambda: plugin),))
    with subject.trial() as trial:
        assert "Quillwort board" in trial.seen(trial.scene())["sheet__sheet"]
    checks.strangers_see_nothing(subject)


def test_conformance_warns_of_an_undo_that_makes_a_new_id(tmp_path):
    subject = Subject("notes", tmp_path, None, sources=(package(tmp_path, "notes", NOTES),))
    with pytest.warns(UserWarning, match="bring the row back with the same id"):
        writes_record_history_and_can_be_undone(subject)
