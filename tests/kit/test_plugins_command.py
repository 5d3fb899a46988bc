"""`otter plugins`, with packages that are found by their entry points as installed ones are."""

import shutil
import sys

import pytest
from click.testing import CliRunner

from otter_platform.cli import main
from otter_platform.testing import checks
from otter_platform.testing.trial import Subject


@pytest.fixture
def otter(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("OTTER_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.delenv("OTTER_DATABASE_URL", raising=False)

    def run(*arguments, typing=None):
        forget_module()
        return CliRunner().invoke(main, ["plugins", *arguments], input=typing, catch_exceptions=False)

    yield run
    forget_module()


@pytest.fixture
def code(otter, tmp_path, monkeypatch):
    """The __init__.py of a new plugin, time_log, which is installed."""
    assert otter("new", "time-log").exit_code == 0
    folder = tmp_path / "otter-time-log"
    info = folder / "otter_time_log-0.1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: otter-time-log\nVersion: 0.1.0\n")
    (info / "entry_points.txt").write_text("[otter.plugins]\ntime_log = otter_time_log:plugin\n")
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    return folder / "otter_time_log" / "__init__.py"


def forget_module():
    sys.modules.pop("otter_time_log", None)


def line_of(result):
    return next((line.split(maxsplit=3) for line in result.output.splitlines() if line.startswith("time_log")), None)


def with_a_note(server):
    owner = server.person("olga@otter.test")
    owner.call("set_plugin", board=owner.call("create_board", title="Plans")["id"], name="time_log", enabled=True)
    owner.call("add_card", board="Plans", title="Draft")
    owner.call("time_log__add_note", card=1, text="Two hours")
    return owner


@pytest.mark.parametrize("check", checks.CHECKS, ids=lambda check: check.__name__)
def test_a_new_plugin_conforms(code, tmp_path, check):
    assert check(Subject("time_log", tmp_path / "data", None)) is None


@pytest.mark.parametrize(
    ("name", "problem"),
    [
        ("9lives", "lower-case letters"),
        ("../up", "lower-case letters"),
        ("card", "core"),
        ("platform", "part of"),
        ("blockers", "installed"),
    ],
)
def test_new_refuses_a_name_that_cannot_work(otter, tmp_path, name, problem):
    result = otter("new", name)
    assert (result.exit_code, problem in result.output) == (1, True)
    assert list(tmp_path.iterdir()) == []


def test_new_never_overwrites(otter, tmp_path):
    (tmp_path / "otter-votes").mkdir()
    assert "already exists" in otter("new", "votes").output
    assert list((tmp_path / "otter-votes").iterdir()) == []


@pytest.mark.interop
def test_revision_writes_the_next_migration_and_data_survives_it(otter, code, start_server):
    with_a_note(start_server())
    assert "already match" in otter("revision", "time_log").output

    code.write_text(
        code.read_text().replace(
            "    text: Mapped[str]\n",
            "    text: Mapped[str]\n    hours: Mapped[int] = mapped_column(default=0)\n"
            "    paid: Mapped[bool] = mapped_column(default=False)\n",
        )
    )
    code.write_text(code.read_text().replace("import Mapped", "import Mapped, mapped_column"))
    assert "no migration makes its column time_log_note.hours" in otter().output
    assert "0002_add_hours.py" in otter("revision", "time_log", "-m", "Add hours").output
    assert "already match" in otter("revision", "time_log").output
    notes = start_server().person("olga@otter.test").call("time_log__list_notes", card=1)
    assert [note["text"] for note in notes] == ["Two hours"]


@pytest.mark.parametrize(
    ("new", "doubt"),
    [("words: Mapped[str | None]", "For a rename"), ("text: Mapped[str]; day: Mapped[datetime]", "server_default")],
)
@pytest.mark.interop
def test_a_revision_that_could_lose_data_or_fail_waits_for_its_author(otter, code, new, doubt):
    code.write_text(code.read_text().replace("text: Mapped[str]", new))
    assert "begins with a `raise`" in otter("revision", "time_log").output
    assert doubt in line_of(otter())[-1]


def test_listing_runs_no_migration(otter, code, start_server, monkeypatch):
    server = start_server()
    owner = with_a_note(server)
    monkeypatch.setenv("OTTER_DATABASE_URL", server.platform.settings.database_url or "")
    code.write_text(code.read_text().replace("    text: Mapped[str]\n", ""))
    otter("revision", "time_log")
    assert line_of(otter())[2] == "ok"
    assert owner.call("time_log__list_notes", card=1)[0]["text"] == "Two hours"


@pytest.mark.interop
def test_revision_drops_a_table_whose_model_is_gone(otter, code, start_server):
    with_a_note(start_server())
    code.write_text(code.read_text().replace("Note(", "Entry(").replace("Note.", "Entry.").replace("Note)", "Entry)"))
    otter("revision", "time_log")
    assert "drop_table('time_log_note')" in next(code.parent.glob("migrations/0002*")).read_text()
    assert start_server().person("olga@otter.test").call("time_log__list_notes", card=1) == []


def test_the_list_gives_the_cause_of_a_broken_plugin(otter, code):
    assert line_of(otter()) == ["time_log", "0.1.0", "ok", "off by default"]
    code.write_text("import left_pad")
    *_, state, cause = line_of(otter("list"))
    assert (state, "left_pad" in cause, "Install the package" in cause) == ("broken", True, True)


@pytest.mark.interop
def test_purge_asks_first_and_needs_no_package(otter, code, start_server, monkeypatch):
    server = start_server()
    with_a_note(server)
    if url := server.platform.settings.database_url:
        monkeypatch.setenv("OTTER_DATABASE_URL", url)
    assert "still installed" in otter("purge", "time_log", "--yes").output

    shutil.rmtree(code.parent.parent)
    assert line_of(otter())[2:] == [
        "removed",
        "left 1 row in time_log_note; `otter plugins purge time_log` drops its data",
    ]
    assert otter("purge", "time_log", typing="n\n").exit_code == 1
    assert "1 row dropped" in otter("purge", "time_log", typing="y\n").output
    assert line_of(otter()) is None
    assert "no such plugin" in otter("purge", "time_log").output
    assert start_server().person("olga@otter.test").call("card_history", card=1)[-1]["action"] == "added a note"
