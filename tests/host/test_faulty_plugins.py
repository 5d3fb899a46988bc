"""A broken plugin fails alone: the server starts, the rest works, and the message names the plugin and the fix."""

import re

import pytest
from sqlalchemy import inspect, text

from otter_platform.api import MEMBER, Card, Context, Facts
from otter_platform.testing import CallError
from tests.support.admin import make_admin
from tests.support.sample_plugins import new_plugin, notes, package

HEAD = 'from otter_platform.api import *\nplugin = Plugin("faulty", title="Faulty", api=1, on_by_default=True)\n'
TABLE = "from sqlalchemy.orm import Mapped\nclass Row(Table, plugin=plugin):\n    id: Mapped[RowId]\n"


def operation(marks='"GET /api/faulty", role=ANYONE', name="peek", parameters="ctx: Context", doc='"""Peek."""'):
    return f"@plugin.operation({marks})\ndef {name}({parameters}) -> int:\n    {doc}\n    return 1\n"


def with_settings(field):
    model = f"from pydantic import *\nclass Model(BaseModel):\n    {field}\n"
    return model + HEAD.replace("api=1", "api=1, board_settings=Model")


FAULTS = {
    "an import error": ("import left_pad\n" + HEAD, "No module named 'left_pad'", "Install the package"),
    "a syntax error": (HEAD + "def (", "SyntaxError", "Repair"),
    "an exit at import": ("raise SystemExit('no licence')", "no licence", "Repair"),
    "no Plugin": ("plugin = 3", "not a Plugin", "Point it"),
    "another name": (HEAD.replace('"faulty"', '"other"'), "calls itself other", "same name"),
    "a wrong API version": (HEAD.replace("api=1", "api=7"), "API 7", "Upgrade"),
    "a missing requirement": (HEAD.replace("api=1", "api=1, requires=['ghost']"), "ghost", "Install ghost"),
    "requiring itself": (HEAD.replace("api=1", "api=1, requires=['faulty']"), "each other", "Remove"),
    "a misspelt hook": (HEAD + "@plugin.hook\ndef otter_card_fact(ctx): ...", "otter_card_fact", "otter_card_facts"),
    "a wrong hook argument": (HEAD + "@plugin.hook\ndef otter_on_event(evnt): ...", "evnt", "ctx, event"),
    "a keyword-only hook": (HEAD + "@plugin.hook\ndef otter_on_event(*, ctx): ...", "ctx", "plain parameters"),
    "an async hook": (HEAD + "@plugin.hook\nasync def otter_on_event(ctx): ...", "async", "plain function"),
    "a tool clash": (
        HEAD.replace("api=1", "api=1, bare_names=True") + operation(name="whoami"),
        "the tool whoami of faulty is already taken by the core",
        "Rename",
    ),
    "a route clash": (
        HEAD + operation('"GET /api/notes/{it}", role=ANYONE', parameters="ctx: Context, it: str"),
        "of faulty is already taken by the plugin notes",
        "Rename",
    ),
    "a table clash": (HEAD + TABLE + "    __tablename__ = 'notes_note'", "taken by the plugin notes", "Rename"),
    "a table with no migration": (HEAD + TABLE, "faulty_row", "otter plugins revision faulty"),
    "no role": (HEAD + operation('"GET /api/faulty"'), "no role", "role="),
    "no docstring": (HEAD + operation(doc="pass"), "no docstring", "description"),
    "a card with no role": (HEAD + operation(parameters="ctx: Context, card: Card"), "on a board", "VIEWER"),
    "a write on GET": (HEAD + operation('"GET /api/faulty", role=ANYONE, writes=True'), "GET", "POST"),
    "an unknown slot": (HEAD + "@plugin.panel('roof', 'x.html')\ndef p(ctx, card): ...", "roof", "card_body"),
    "a guessed event": (
        HEAD + "@plugin.hook(events=['card.created'])\ndef otter_on_event(): ...",
        "card.created",
        "added",
    ),
    "an unmarked hook": (HEAD + "def otter_check_change(): ...", "would never run", "@plugin.hook"),
    "a placeholder twice": (
        HEAD + operation('"GET /api/x/{card}/{card}", role=VIEWER', parameters="ctx, card: Card"),
        "twice",
        "own parameter",
    ),
    "Field as a default": (
        "from pydantic import Field\n" + HEAD + operation(parameters="ctx, n: int = Field(le=3)"),
        "checks nothing",
        "Annotated",
    ),
    "a setting with no default": (with_settings("level: int"), "not valid by default", "Give each a default"),
    "a secret setting": (with_settings("key: SecretStr | None = None"), "is secret", "table"),
    "a failing migration": (
        {
            "__init__.py": HEAD + TABLE,
            "migrations/0001.py": "from alembic import op\nrevision, down_revision = '0001', None\ndef upgrade():\n"
            "    op.execute('CREATE TABLE faulty_row (id TEXT)')\n    op.execute('SELECT * FROM nowhere')",
        },
        "0001.py, line 5",
        "Repair that revision",
    ),
}


@pytest.mark.parametrize(("files", "cause", "fix"), FAULTS.values(), ids=FAULTS)
@pytest.mark.interop
def test_a_plugin_that_cannot_load_fails_alone(start_server, tmp_path, caplog, files, cause, fix):
    server = start_server(plugins=[notes(tmp_path), package(tmp_path, "faulty", files)])

    entry = server.platform.plugins.entries["faulty"]
    assert entry.state == "broken"
    assert cause in entry.cause
    assert fix in entry.fix
    assert f"The plugin faulty is unavailable: {entry.cause}. {entry.fix}." in caplog.text
    assert "faulty_row" not in inspect(server.platform.database.engine).get_table_names()

    owner = server.person()
    card = owner.call("add_card", board=owner.call("create_board", title="Plans")["id"], title="Draft")
    owner.call("notes__add", card=card["id"], text="still works")
    assert owner.call("show_card", card=card["id"])["notes"] == 1
    with pytest.raises(CallError, match="faulty could not be loaded"):
        owner.call("set_plugin", board="Plans", name="faulty", enabled=True)


def with_a_card(server):
    owner = server.person("olga@otter.test")
    owner.call("create_board", title="Plans")
    owner.call("add_card", board="Plans", title="Draft")
    return owner


@pytest.mark.parametrize("run", [lambda ctx, sql: ctx.db.execute(sql), lambda ctx, sql: ctx.conn.execute(sql)])
def test_sql_that_fails_inside_a_badge_leaves_a_placeholder(start_server, tmp_path, run):
    faulty = new_plugin("faulty")

    @faulty.hook
    def otter_card_facts(ctx):
        run(ctx, text("SELECT * FROM nowhere"))

    owner = with_a_card(start_server(plugins=[faulty, notes(tmp_path)]))
    owner.call("notes__add", card=1, text="kept")
    edited = owner.call("edit_card", card=1, title="Final")
    listed = owner.call("show_board", board="Plans")["lists"][0]["cards"][0]
    for card in (edited, listed):
        assert (card["title"], card["notes"]) == ("Final", 1)
        assert card["badges"] == [{"text": "faulty unavailable", "tone": "plain"}]


def test_a_panel_that_raises_leaves_a_placeholder(start_server, tmp_path):
    code = HEAD + "@plugin.panel('card_body', 'panel.html')\ndef panel(ctx, card): return {'share': 1 / 0}"
    owner = with_a_card(start_server(plugins=[package(tmp_path, "faulty", code)]))
    page = owner.http.get(owner.call("show_card", card=1)["url"]).raise_for_status().text
    assert re.search(r'data-plugin="faulty"[^>]*data-failed', page)
    assert "added the card to To do" in page


def test_the_admins_page_shows_causes_and_leftover_data(start_server, tmp_path):
    with_a_card(start_server(plugins=[notes(tmp_path)])).call("notes__add", card=1, text="Remember")
    server = start_server(plugins=[package(tmp_path, "faulty", "import left_pad")])
    assert server.person().http.get("/admin/plugins").status_code == 403
    page = make_admin(server, server.person()).http.get("/admin/plugins").text
    assert "Install the package that provides left_pad" in page
    assert "1 row in notes_note" in page


def test_a_plugin_cannot_replace_a_core_field(start_server):
    greedy = new_plugin("greedy")

    @greedy.hook
    def otter_card_facts(card_ids):
        return dict.fromkeys(card_ids, Facts({"title": "Mine", "greedy": True}))

    card = with_a_card(start_server(plugins=[greedy])).call("show_card", card=1)
    assert (card["title"], card["greedy"]) == ("Draft", True)


def test_an_operation_that_raises_changes_nothing_and_names_its_plugin(start_server):
    faulty = new_plugin("faulty")

    @faulty.operation("POST /api/cards/{card}/crash", role=MEMBER)
    def crash(ctx: Context, card: Card) -> None:
        """Edit, try to commit, and then fail."""
        ctx.call("edit_card", card=card, title="Half done")
        ctx.db.commit()
        raise ValueError("an inner secret")

    owner = with_a_card(start_server(plugins=[faulty]))
    with pytest.raises(CallError, match="The plugin faulty failed, and nothing was changed") as failure:
        owner.call("faulty__crash", card=1)
    assert "secret" not in failure.value.message
    assert owner.call("show_card", card=1)["title"] == "Draft"


def test_a_listener_that_raises_loses_only_its_own_work(start_server, caplog):
    faulty = new_plugin("faulty")

    @faulty.hook(events=["card.moved"])
    def otter_on_event(ctx, event):
        ctx.call("edit_card", card=event.card_id, title="Meddled")
        ctx.conn.execute(text("SELECT * FROM nowhere"))

    owner = with_a_card(start_server(plugins=[faulty]))
    card = owner.call("move_card", card=1, list_name="Doing")
    assert (card["list"], card["title"]) == ("Doing", "Draft")
    assert [entry["type"] for entry in owner.call("card_history", card=1)] == ["card.added", "card.moved"]
    assert "The plugin faulty failed in otter_on_event" in caplog.text


def test_a_rule_that_raises_refuses(start_server):
    faulty = new_plugin("faulty")

    @faulty.hook(events=["card.moved"])
    def otter_check_change():
        raise KeyError

    owner = with_a_card(start_server(plugins=[faulty]))
    assert owner.request("move_card", card=1, list_name="Doing").status_code == 409
    assert owner.call("show_card", card=1)["list"] == "To do"


def rule_then_breakage(start_server, tmp_path):
    rule = HEAD + "@plugin.hook(events=['card.moved'])\ndef otter_check_change(): return 'Nothing moves.'"
    with pytest.raises(CallError, match="Nothing moves"):
        with_a_card(start_server(plugins=[package(tmp_path, "faulty", rule)])).call(
            "move_card", card=1, list_name="Done"
        )
    return package(tmp_path, "faulty", "import left_pad")


def test_the_rule_of_a_broken_plugin_holds_until_an_owner_switches_it_off(start_server, tmp_path):
    owner = start_server(plugins=[rule_then_breakage(start_server, tmp_path)]).person("olga@otter.test")

    with pytest.raises(CallError, match=r"faulty has a rule.*switch it off") as refusal:
        owner.call("move_card", card=1, list_name="Done")
    assert refusal.value.status == 409
    assert owner.call("edit_card", card=1, title="Unguarded")["title"] == "Unguarded"

    owner.call("set_plugin", board="Plans", name="faulty", enabled=False)
    assert owner.call("move_card", card=1, list_name="Done")["done"]


@pytest.mark.parametrize("how", ["uninstalled", "left out"])
def test_the_operator_can_lift_the_rule_of_a_broken_plugin(start_server, tmp_path, how):
    broken = rule_then_breakage(start_server, tmp_path)
    server = start_server() if how == "uninstalled" else start_server(plugins=[broken], plugins_off="faulty")
    assert server.person("olga@otter.test").call("move_card", card=1, list_name="Done")["done"]


def test_a_rule_holds_when_an_upgrade_brings_a_requirement_that_was_off(start_server, tmp_path):
    rule_then_breakage(start_server, tmp_path)
    upgraded = new_plugin("faulty", requires=["base"])

    @upgraded.hook
    def otter_check_change():
        return "Nothing moves."

    owner = start_server(plugins=[upgraded, new_plugin("base", on_by_default=False)]).person("olga@otter.test")
    assert owner.request("move_card", card=1, list_name="Done").status_code == 409


def test_a_newcomer_never_displaces_a_plugin_in_use(start_server, tmp_path):
    start_server(plugins=[notes(tmp_path)])
    rival = package(
        tmp_path, "faulty", HEAD + operation('"POST /api/cards/{c}/notes", role=MEMBER', parameters="ctx, c: Card")
    )
    entries = start_server(plugins=[rival, notes(tmp_path)]).platform.plugins.entries
    assert (entries["notes"].state, entries["faulty"].state) == ("ok", "broken")


def test_uninstalling_keeps_history_and_reinstalling_brings_the_data_back(start_server, tmp_path):
    with_a_card(start_server(plugins=[notes(tmp_path)])).call("notes__add", card=1, text="Remember")

    without = start_server()
    owner = without.person("olga@otter.test")
    assert without.platform.plugins.entries["notes"].state == "removed"
    assert "notes" not in owner.call("show_board", board="Plans")["lists"][0]["cards"][0]
    assert owner.call("card_history", card=1)[-1]["action"] == "added a note"
    page = owner.http.get(owner.call("show_card", card=1)["url"])
    assert page.status_code == 200

    assert start_server(plugins=[notes(tmp_path)]).person("olga@otter.test").call("show_card", card=1)["notes"] == 1
