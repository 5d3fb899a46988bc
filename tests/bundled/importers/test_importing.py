"""Through `otter import`. With OTTER_TEST_SAMPLES naming a folder of real exports, those are imported too."""

import csv
import io
import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from otter_platform.cli import main
from tests.bundled.importers.reading import FILES
from tests.import_export.helpers import sqlite_in_the_slow_run

pytestmark = pytest.mark.plugin("importers")

SAMPLES = os.environ.get("OTTER_TEST_SAMPLES")
needs_samples = pytest.mark.skipif(not SAMPLES, reason="OTTER_TEST_SAMPLES names no folder")


class Imported:
    def __init__(self, owner, report):
        self.owner, self.board, self.report = owner, report["board_id"], "\n".join(report["warnings"])
        self.document = owner.request("export_board", board=self.board).json()
        self.lists = self.document["lists"]
        self.cards = sorted(self.document["cards"], key=lambda card: card["number"])

    def show(self, index):
        return self.owner.call("show_card", card=self.cards[index]["number"], board=self.board)

    def rows(self, table):
        return [row for each in self.document["plugins"].values() for row in each["tables"].get(table, [])]


@pytest.fixture
def run(server, owner):
    settings = server.platform.settings
    environment = {"OTTER_DATA_DIR": str(settings.data_dir), "OTTER_DATABASE_URL": settings.database_url}

    def run(path, *flags):
        arguments = ["import", str(path), "--owner", owner.email, "--time-zone", "America/New_York", "--json", *flags]
        reply = json.loads(CliRunner().invoke(main, arguments, env=environment, catch_exceptions=False).stdout)
        return reply["error"] if "error" in reply else Imported(owner, reply)

    return run


@sqlite_in_the_slow_run
def test_a_jira_export_becomes_a_working_board(run):
    got = run(FILES / "jira.csv")
    assert [got.show(index)["done"] for index in range(3)] == [False, False, True]
    assert (got.show(1)["labels"], got.show(1)["due_date"]) == (["wood", "dusty"], "2026-03-14")
    blockers = got.owner.call("what_is_blocking", board=got.board, card=3)["open_blockers"]
    assert [each["title"] for each in blockers] == ["Sand the hull"]
    assert sorted(each["author"] for each in got.rows("comments_comment")) == ["Person A", "Person B"]
    assert [each["email"] for each in got.owner.call("list_members", board=got.board)] == [got.owner.email]


@sqlite_in_the_slow_run
def test_a_sprint_that_cards_have_left_is_closed_with_its_result(run, tmp_path):
    rows = "Old,A-1,Done,One,,2\nSlow,A-2,To Do,One,Two,5\n"
    (tmp_path / "jira.csv").write_text(f"Summary,Issue key,Status,Sprint,Sprint,Custom field (Story Points)\n{rows}")
    got = run(tmp_path / "jira.csv")
    one, two = got.owner.call("list_cycles", board=got.board)
    assert (one["state"], one["committed"]["estimate"], one["finished"]["estimate"]) == ("closed", 7, 2)
    assert (two["closed_at"], got.show(1)["cycle"]) == (None, "Two")


@pytest.mark.interop
def test_our_csv_export_imports_again(run, owner, board, add, tmp_path):
    add("=1+1", description="- one\n'@two", labels=["+x", 'a, "b"'], due_date="2027-01-02", assignee="me")
    add("'-quoted", list_name="Done")
    (tmp_path / "cards.csv").write_bytes(owner.request("export_cards", board=board).content)
    got = run(tmp_path / "cards.csv")
    for index, name in ((0, "=1+1"), (1, "'-quoted")):
        before, after = owner.call("show_card", board=board, card=name), got.show(index)
        for field in ("number", "title", "description", "labels", "due_date", "assignees", "list", "done"):
            assert after[field] == before[field]


@sqlite_in_the_slow_run
def test_our_csv_carries_the_plan_out_and_in_again(run, owner, board, add, tmp_path):
    def call(operation, **arguments):
        return owner.call(operation, board=board, **arguments)

    call("set_plugin", name="cycles", enabled=True)
    call("add_cycle", name="7", starts="2027-03-01", ends="2027-03-14")
    call("add_list", name="Shelved", kind="cancelled")
    for name, kind in (("Status", "text"), ("Title", "number"), ("Tester", "person"), ("Review", "date")):
        call("add_field", name=name, kind=kind)
    call("add_field", name="Platforms", kind="choices", choices=["Web", "Linux, BSD"])
    own = {"Status": "=late", "Title": -2.5, "Tester": owner.email, "Review": "2027-03-09", "Platforms": ["Web"]}
    add("Launch", priority="urgent", estimate=0.125, start_date="2027-03-02", cycle="7", fields=own)
    add("Write", parent=1, list_name="Doing", fields={"Platforms": ["Web", "Linux, BSD"]})
    add("Post", list_name="Done")
    add("Print", list_name="Shelved")
    call("add_blocker", card=1, blocked_by=2)
    call("add_blocker_reason", card=1, reason="legal, again")
    call("link_cards", card=2, to=3, kind="related")
    call("link_cards", card=4, to=3, kind="duplicate_of")
    call("set_repeat", card=2, rule="FREQ=WEEKLY;BYDAY=MO,TH", from_done=True)

    before = owner.request("export_cards", board=board).content
    (tmp_path / "cards.csv").write_bytes(before)
    got = run(tmp_path / "cards.csv")
    after = owner.request("export_cards", board=got.board).content

    def rows(content):
        return [row | {"URL": ""} for row in csv.DictReader(io.StringIO(content.decode("utf-8-sig")))]

    assert rows(after) == rows(before)
    launch, write, post, dropped = rows(before)
    assert (launch["Blocked by"], launch["Cycle"], write["Parent"], write["Related to"]) == ("2", "7", "1", "3")
    assert all((write["Started"], write["Repeats"], post["Completed"], launch["Waiting for"], dropped["Duplicate of"]))
    assert (got.show(0)["fields"], got.lists[-1]["kind"]) == (own, "cancelled")
    assert [card["description"] for card in got.cards] == [""] * 4


@needs_samples
@pytest.mark.parametrize(
    ("name", "lists", "expected"),
    [
        # Cards that are done, have a parent, a priority and a due date; and comments.
        ("wekan.json", {"Ideas": 3, "Under way": 1, "Done": 2}, (2, 1, 0, 2, 2)),
        ("beads-issues.jsonl", {"open": 3, "in progress": 1, "closed": 2}, (2, 2, 6, 0, 1)),
        ("clickup.csv", {"to do": 3, "in progress": 1, "Closed": 2}, (2, 2, 3, 2, 3)),
        ("todoist.csv", {"No section": 1, "Packing": 3, "Afterwards": 3}, (0, 3, 3, 2, 2)),
        ("monday.xlsx", {"No status": 2, "Working on it": 2, "Stuck": 1, "Done": 3}, (3, 3, 0, 5, 2)),
        ("azure-devops.csv", {"New": 2, "Active": 1, "Closed": 2, "Removed": 1}, (3, 0, 0, 0, 0)),
        ("jira-planning.csv", {"To Do": 2, "In Progress": 1, "In Review": 1, "Done": 3}, (3, 4, 7, 2, 1)),
        ("obsidian-kanban.md", {"Ideas": 3, "Waiting": 0, "Doing": 1, "Done": 2, "Archive": 1}, (3, 0, 0, 2, 0)),
    ],
)
def test_the_samples_of_further_tools(run, name, lists, expected):
    got = run(Path(SAMPLES) / "more" / name)
    cards = [got.show(index) for index in range(len(got.cards))]
    assert {each["name"]: sum(card["list"] == each["name"] for card in cards) for each in got.lists} == lists
    counts = [sum(bool(card[field]) for card in cards) for field in ("done", "parent", "priority", "due_date")]
    assert (*counts, len(got.rows("comments_comment"))) == expected
    assert "left out" not in got.report.replace("Columns left out", "").lower()


@needs_samples
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("trello-2019.json", {"lists": 6, "cards": 21, "items": 12, "ticked items": 2}),
        (
            "trello-2022.json",
            {
                "lists": 5,
                "archived lists": 1,
                "cards": 10,
                "archived": 1,
                "items": 12,
                "ticked items": 7,
                "comments": 4,
            },
        ),
        ("jira-comments.csv", {"lists": 3, "cards": 22, "comments": 17}),
        ("jira-sprints.csv", {"lists": 3, "cards": 26}),
        ("linear-2023.csv", {"lists": 6, "cards": 10, "archived": 1}),
        ("linear-short-rows.csv", {"lists": 4, "cards": 28}),
        ("github-powershell.json", {"cards": 2, "items": 2}),
    ],
)
def test_the_samples_counts(run, name, expected):
    got = run(Path(SAMPLES) / name)
    counts = {
        "lists": len(got.lists),
        "archived lists": sum(each["archived"] for each in got.lists),
        "cards": len(got.cards),
        "archived": sum(each["archived"] for each in got.cards),
        "items": len(got.rows("checklists_item")),
        "ticked items": sum(each["done"] for each in got.rows("checklists_item")),
        "comments": len(got.rows("comments_comment")),
    }
    assert {name: counts[name] for name in expected} == expected


@needs_samples
def test_the_order_of_a_trello_samples_items_and_comments(run):
    path = Path(SAMPLES) / "trello-2022.json"
    got, source = run(path), json.loads(path.read_bytes())
    for index, card in enumerate(got.cards):
        card_id = next(each["id"] for each in source["cards"] if each["name"] == card["title"])
        checklists = sorted(
            (each for each in source["checklists"] if each["idCard"] == card_id), key=lambda each: each["pos"]
        )
        names = [
            item["name"] for each in checklists for item in sorted(each["checkItems"], key=lambda item: item["pos"])
        ]
        assert [item["text"].rpartition(": ")[2] for item in got.show(index)["checklist"]] == names
    newest_first = [each["data"]["text"] for each in source["actions"] if each["type"] == "commentCard"]
    assert [
        each["text"] for each in sorted(got.rows("comments_comment"), key=lambda each: each["created_at"])
    ] == newest_first[::-1]


@needs_samples
def test_the_samples_of_one_quirk_each(run):
    folder = Path(SAMPLES)
    got = run(folder / "trello-odd.json")
    assert (len(got.cards), len(got.show(0)["labels"]), len(got.rows("comments_comment"))) == (3, 2, 2)
    assert (got.show(0)["due_date"], got.show(1)["done"], got.show(2)["archived"]) == ("2026-03-12", True, True)
    assert "3 more" in got.report
    assert "Labels that are missing" in got.report

    got = run(folder / "jira-links.csv")
    links = sorted((each["blocker_id"], each["card_id"]) for each in got.rows("blockers_link"))
    assert links == sorted((got.cards[0]["id"], each["id"]) for each in got.cards[1:])
    assert (len(got.show(0)["labels"]), [each["done"] for each in got.lists]) == (3, [False, True])

    got = run(folder / "jira-german.csv")
    assert (len(got.cards), len(got.show(0)["labels"]), got.show(0)["due_date"]) == (2, 2, "2026-10-05")
    assert [line[:2] for line in got.show(0)["description"].split("\n")[:4]] == ["**", "", "1.", "1."]

    assert [each["name"] for each in run(folder / "asana.csv").lists] == ["Doing", "Done"]

    got = run(folder / "spreadsheet-semicolon.csv")
    assert ("é" in got.show(0)["title"], got.show(0)["due_date"], got.show(1)["title"][0]) == (True, "2026-03-24", "=")

    ambiguous = folder / "spreadsheet-ambiguous-dates.csv"
    assert "--option date_order=dmy" in run(ambiguous)["message"]
    assert run(ambiguous, "--option", "date_order=dmy").show(0)["due_date"] == "2026-04-03"
