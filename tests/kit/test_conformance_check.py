"""A sound plugin passes every check, and for each check a deliberately faulty plugin fails it."""

import pytest

from otter_platform.testing import checks
from otter_platform.testing.trial import Subject
from tests.support.sample_plugins import NOTES, notes

SHOW = '@plugin.operation("GET /api/notes/{note}", role=VIEWER)'
RECORD = 'ctx.record(card, "added a note", undo=call(remove, card=card, note=note))'
MIGRATION = "migrations/0001_notes.py"


def plus(code):
    """An edit that adds top-level code."""
    return SHOW, code.strip().replace("\n", "\n        ") + "\n\n        " + SHOW


def everyones_notes(route, role):
    return plus(f'''
@plugin.operation("GET {route}", role={role})
def everything(ctx: Context) -> list[str]:
    """All notes."""
    return list(ctx.db.scalars(select(Note.text)))
''')


def panel(template):
    return [plus('@plugin.panel("card_body", "p.html")\ndef p(ctx, card): return {}')], {"templates/p.html": template}


def also_migrating(sql):
    return [], {MIGRATION: NOTES[MIGRATION] + f"        op.execute({sql!r})\n"}


ONE_BY_ONE = (
    "ctx.db.execute(counts)}",
    "[row for one in card_ids for row in ctx.db.execute(counts.having(Note.card_id == one))]}",
)
FAULTS = {
    "a change with no migration": (
        checks.migrations_match_models,
        ([("text: Mapped[str]", "text: Mapped[str | None]")], {}),
        "otter plugins revision notes",
    ),
    "a read that ignores the switch": (
        checks.off_means_absent,
        ([everyones_notes("/api/all-notes", "ANYONE")], {}),
        "its data still shows",
    ),
    "a write for viewers": (
        checks.viewers_cannot_write,
        ([("role=MEMBER, creates=True", "role=VIEWER, creates=True")], {}),
        "A viewer got 201 from notes__add",
    ),
    "a read with no board": (
        checks.strangers_see_nothing,
        ([everyones_notes("/api/all-notes", "ANYONE")], {}),
        "what a stranger sees",
    ),
    "a query that forgets its board": (
        checks.strangers_see_nothing,
        ([everyones_notes("/api/boards/{board}/notes", "VIEWER")], {}),
        "what a stranger sees",
    ),
    "a free-form object": (
        checks.schemas_are_portable,
        ([("text: str)", "text: str, meta: dict[str, int] | None = None)")], {}),
        "meta is an object with no named properties",
    ),
    "a write with no history": (
        checks.writes_record_history_and_can_be_undone,
        ([(RECORD, "ctx.db.flush()")], {}),
        "notes__add writes without",
    ),
    "a write with no undo": (
        checks.writes_record_history_and_can_be_undone,
        ([("call(remove, card=card, note=note)", "None")], {}),
        "records no undo",
    ),
    "an undo that does something else": (
        checks.writes_record_history_and_can_be_undone,
        ([("call(remove, card=card, note=note)", "call(add, card=card, text='again')")], {}),
        "does not restore",
    ),
    "an undo that loses the text": (
        checks.writes_record_history_and_can_be_undone,
        ([("text=note.text))", "text='other'))"), everyones_notes("/api/boards/{board}/notes", "VIEWER")], {}),
        "The undo of notes__remove does not restore",
    ),
    "a panel that raises": (checks.nothing_raises, panel("{{ 1 / 0 }}"), "failed in its panel"),
    "a badge that raises": (
        checks.nothing_raises,
        ([('{"notes": count}', '{"notes": count / 0}')], {}),
        "failed in otter_card_facts",
    ),
    "a read that raises": (checks.nothing_raises, ([('{"text": note.text}', "1 / 0")], {}), "failed in notes__show"),
    "a listener that raises": (
        checks.nothing_raises,
        ([plus("@plugin.hook(events=['card.moved'])\ndef otter_on_event(): raise KeyError")], {}),
        "failed in otter_on_event",
    ),
    "an id taken as text": (
        checks.strangers_see_nothing,
        (
            [
                (SHOW, SHOW.replace("/api/", "/api/boards/{board}/")),
                ("Context, note: Note)", "Context, note: str)"),
                ("note.text}", "getattr(ctx.db.get(Note, note), 'text', '')}"),
            ],
            {},
        ),
        "reaches another board's row",
    ),
    "a query for each card": (checks.statements_do_not_grow_with_cards, ([ONE_BY_ONE], {}), "show_board"),
    "an import that changes the text": (
        checks.data_survives_export_and_import,
        ([plus("@plugin.hook\ndef otter_import(tables):\n    for row in tables['notes_note']: row['text'] = ''")], {}),
        "Importing changes the plugin's data",
    ),
    "a table with no model": (
        checks.purge_leaves_nothing,
        also_migrating("CREATE TABLE notes_cache (id TEXT)"),
        "notes_cache",
    ),
    "a column on a core table": (
        checks.purge_leaves_nothing,
        also_migrating("ALTER TABLE cards ADD COLUMN stars INTEGER"),
        r"cards\.stars",
    ),
}


def subject(tmp_path, edits=(), files=None, **options):
    return Subject("notes", tmp_path / "data", None, sources=(notes(tmp_path, *edits, **files or {}),), **options)


@pytest.mark.parametrize("check", checks.CHECKS, ids=lambda check: check.__name__)
@pytest.mark.interop
def test_a_sound_plugin_passes(tmp_path, check):
    assert check(subject(tmp_path, *panel("{{ card.title }}"))) is None


@pytest.mark.parametrize(("check", "fault", "message"), FAULTS.values(), ids=FAULTS)
@pytest.mark.interop
def test_a_faulty_plugin_fails(tmp_path, check, fault, message):
    with pytest.raises(AssertionError, match=message):
        check(subject(tmp_path, *fault))


def test_every_check_has_a_fault_that_shows_it_failing():
    shown = {check for check, _fault, _message in FAULTS.values()} | {checks.routes_need_a_sign_in_unless_public}
    assert shown == set(checks.CHECKS)


def test_public_routes_are_listed_and_one_that_shows_a_board_gets_a_warning(tmp_path, capsys):
    leak = plus(
        "import flask\n"
        "routes = flask.Blueprint('open', __name__)\n"
        "plugin.blueprint(routes, public=True)\n"
        "@routes.get('/<board>/title')\n"
        "def title(board):\n"
        "    with work_on(board) as work, work.reading() as ctx: return ctx.board.title"
    )
    with pytest.warns(UserWarning, match="shows a board to anyone"):
        checks.routes_need_a_sign_in_unless_public(subject(tmp_path, [leak]))
    assert "GET /plugins/notes/<board>/title" in capsys.readouterr().out


def test_an_author_can_declare_what_the_check_would_refuse(tmp_path):
    declared = [
        ("role=MEMBER, creates=True", "role=VIEWER, irreversible=True"),
        ("call(remove, card=card, note=note)", "None"),
    ]
    plugin = subject(tmp_path, declared, viewer_writes=["add"])
    assert checks.viewers_cannot_write(plugin) is None
    assert checks.writes_record_history_and_can_be_undone(plugin) is None


def test_a_plugin_that_is_not_installed_says_how_to_install_it(tmp_path):
    with pytest.raises(AssertionError, match="pip install -e"):
        checks.migrations_match_models(Subject("absent", tmp_path, None))
