import re

import pytest
from click.testing import CliRunner

from otter_platform.api import Plugin, call
from otter_platform.builtin.demo import story
from otter_platform.builtin.demo.people import owner_at
from otter_platform.builtin.demo.sample_board import fill_sample_board
from otter_platform.cli import main
from otter_platform.testing import Server

faulty = Plugin("faulty", title="Faulty", api=1, on_by_default=True)


@faulty.hook
def otter_demo(cards, people):
    yield people["writer"], call("edit_card", card=cards["tour"], due_date="soon")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("demo") / "data"


@pytest.fixture(scope="module")
def demo(folder):
    unset = dict.fromkeys(f"OTTER_{name}" for name in ("DATABASE_URL", "DEV_USER", "BASE_URL", "PROXY_HEADER"))
    return lambda *options: CliRunner().invoke(main, ["demo", *options], env={**unset, "OTTER_DATA_DIR": str(folder)})


@pytest.fixture(scope="module")
def printed(demo):
    result = demo("--owner", "Nia@otter.test")
    assert (result.exit_code, result.stderr) == (0, ""), result.output
    return result.stdout


@pytest.fixture(scope="module")
def server(printed, folder):
    with Server(folder, plugins=[faulty]) as running:
        yield running


def test_on_a_fresh_folder_the_printed_links_lead_a_newcomer_to_a_full_board(printed, server):
    welcome, board = re.findall(r"http://[^/]+(/\S+)", printed)
    browser = server.client()
    assert browser.http.post(welcome, data={"name": "Nia", "password": "correct horse"}).status_code == 303
    assert "Start here" in browser.http.get(board).text
    assert browser.call("whoami")["admin"]
    mine = browser.call("my_cards")
    assert all(mine[group] for group in ("overdue", "due_soon", "later"))

    on = browser.call("show_board", board=story.TITLE)["plugins"]
    shown = {"blockers": ("launch", "blocked_by"), "checklists": ("pricing", "checklist")}
    shown |= {name: ("pricing", name) for name in ("comments", "attachments")}
    for key, field in (shown[name] for name in on if name in shown):
        assert browser.call("show_card", card=story.CARDS[key].title)[field], field

    entries = browser.call("board_activity", board=story.TITLE)["entries"]
    by_assistant = [each for each in entries if each["via"] == story.ASSISTANT]
    undone = browser.call("undo", board=story.TITLE, run=by_assistant[-1]["run"])
    assert (len(undone["undone"]), undone["skipped"]) == (len(by_assistant), [])
    assert browser.call("list_connections") == []
    for email in story.PEOPLE.values():
        assert browser.request("create_password_link", email=email).status_code == 400


@pytest.mark.plugin("cycles", "timeline", "views", "subcards", "links", "blockers", "fields")
def test_it_shows_planning_and_its_tour_names_the_right_cards(server):
    owner = owner_at(server.platform, "nia@otter.test")[0]

    def read(name, **arguments):
        return server.platform.dispatcher.call(owner, name, {"board": story.TITLE, **arguments})

    closed, current, _ = read("list_cycles")
    assert (closed["finished"]["cards"], closed["committed"]["cards"], current["state"]) == (3, 4, "current")
    timeline = read("show_timeline")
    assert (len(timeline["critical_path"]), len(timeline["warnings"])) == (3, 1)
    assert all(read("show_view", view=each["id"])["cards"] for each in read("list_views"))
    assert [read("show_card", card=number)["title"] for number in (17, 8)] == [
        story.CARDS[key].title for key in ("plus", "signup")
    ]
    assert read("show_card", card=18)["children"] == {"total": 3, "done": 1}


def test_a_second_board_has_its_own_title_and_a_faulty_plugin_fails_alone(server):
    filled = fill_sample_board(server.platform, owner_at(server.platform, "nia@otter.test")[0])
    assert filled.title == f"{story.TITLE} 2"
    assert list(filled.failures) == ["faulty"]
    assert "due_date" in filled.failures["faulty"]


def test_a_wrong_owner_is_refused(demo, printed):
    assert "is not an email address" in demo("--owner", "nia").stderr
    assert "real address" in demo("--owner", story.PEOPLE["writer"]).stderr
