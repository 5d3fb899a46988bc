import csv
import io
import json
from pathlib import Path
from random import Random

import pytest

from otter_platform.builtin.import_export import progress
from otter_platform.builtin.import_export.import_plan import plan_file
from otter_platform.model.errors import OtterError
from otter_platform.model.import_files import ImportFile
from otter_platform.model.records import Caller
from otter_platform.storage.people import find_person
from otter_platform.testing import CallError
from otter_platform.testing.round_trip import comparable, exported, imported
from tests.import_export.helpers import TEXTS, document, random_board, row_totals, sqlite_in_the_slow_run, sqlite_only

ODD_VALUES = [
    None,
    True,
    -1,
    2**31,
    10**30,
    1.5,
    float("nan"),
    "",
    " ",
    "\x00",
    "x" * 3_000,
    "0001-01-01T00:00:00+09:00",
]
ODD_VALUES += ["2027-02-30", "9999-12-31", [], {}, [[]], {"a": "\x00"}, json.loads("[" * 30 + "]" * 30)]


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.interop)])
def test_export_import_and_export_agree(server, other_server, seed):
    there = other_server.person("olga")
    first = exported(there, random_board(other_server, Random(seed), there, [other_server.person("bo")]))
    assert set(first["plugins"]["ledger"]["tables"]) == {"ledger_book", "ledger_line", "ledger_mark"}
    assert not {"hunter2", '"undo"', '"operation"'} & set(json.dumps(first).replace(":", " ").split())

    here = server.person(there.email)
    second = exported(here, imported(here, json.dumps(first))["board_id"])
    third = exported(there, imported(there, json.dumps(second).encode("utf-16"))["board_id"])
    assert comparable(second) == comparable(first) == comparable(third)
    assert not {card["id"] for card in first["cards"]} & {card["id"] for card in third["cards"]}


@pytest.mark.plugin("attachments", "blockers", "checklists", "comments", "wip_limits")
@sqlite_only
def test_an_export_of_version_1_is_read_whole(owner):
    """People keep such files. Never change this one to make the test pass."""
    text = Path(__file__).with_name("version_1.json").read_text()
    report = imported(owner, text)
    assert [each for each in report["warnings"] if "kept by name" not in each] == []
    then, now = json.loads(text), exported(owner, report["board_id"])
    now["people"] = [each for each in now["people"] if each["email"] != owner.email]  # whoever imports it is added
    assert comparable(cut_to(then, now)) == comparable(then)


def cut_to(model, value):
    """Without the fields that were added since."""
    if isinstance(model, dict):
        return {name: cut_to(each, value[name]) for name, each in model.items()}
    return [cut_to(*pair) for pair in zip(model, value, strict=True)] if isinstance(model, list) else value


def without_marks(shown):
    return {name: value for name, value in shown.items() if name not in ("version", "imported")}


@sqlite_in_the_slow_run
def test_an_imported_board_looks_the_same_and_can_be_worked_on(server, owner):
    board = random_board(server, Random(7), owner, [], steps=5)
    copy = imported(owner, json.dumps(exported(owner, board)))["board_id"]

    def seen(board):
        cards = [card for q in ("", "is:archived") for card in owner.call("find_cards", board=board, q=q)["cards"]]
        replies = (owner.request("show_card", card=card["id"]) for card in cards)
        whole = [each.json(object_hook=without_marks) for each in replies]
        actions = [[each["action"] for each in owner.call("card_history", card=card["id"])] for card in cards]
        found = [owner.call("find_cards", board=board, q=q)["total"] for q in ("发票", "PLAN", "padded")]
        return comparable([owner.call("show_board", board=board), whole, actions, found])

    assert seen(copy) == seen(board)
    card = owner.call("add_card", board=copy, title="Next")
    assert card["number"] == 10  # the ninth was erased, and its number is not used again
    assert owner.call("ledger__write", card=card["id"], n=1)["id"]


@sqlite_in_the_slow_run
def test_mutated_exports_import_or_get_a_clear_error(server, owner, caplog):
    random, platform = Random(1), server.platform
    original = json.dumps(exported(owner, random_board(server, random, owner, [server.person("bo")], steps=0)))
    with platform.database.read() as conn:
        person = find_person(conn, owner.email)
    loaded = 0
    for attempt in range(80):
        file = ImportFile(mutated(original, random))
        before = row_totals(server)
        with platform.database.write() as conn:
            started = progress.begin(conn, Caller(person), str(attempt), again=True)
        status = None
        try:
            progress.run(platform, started, lambda file=file: plan_file(platform, file, owner.email, None))
        except OtterError as error:
            status, message = error.status, error.message
        if status:
            assert status in (400, 413), message
            assert row_totals(server) == before
        elif (loaded := loaded + 1) % 5 == 0:
            assert owner.http.get(f"/boards/{started.board_id}").status_code == 200
            exported(owner, started.board_id)
    assert 10 < loaded < 70
    assert [each.getMessage() for each in caplog.records if each.levelname == "ERROR"] == []


def mutated(text, random):
    if random.random() < 0.1:
        cut = random.randrange(len(text))
        return text[:cut].encode() + random.choice([b"", b"\xff" + text[cut:].encode()])
    whole = json.loads(text)
    node = (
        whole
        if random.random() < 0.5
        else random.choice([p["tables"] for p in whole["plugins"].values() if p["tables"]])
    )
    while True:
        key = random.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not (node[key] and isinstance(node[key], dict | list)) or random.random() < 0.1:
            break
        node = node[key]
    if isinstance(node, list) and random.random() < 0.5:
        node.append(node[key])
    elif random.random() < 0.15:
        del node[key]
    else:
        node[key] = random.choice([*ODD_VALUES, whole["id"], whole["cards"][0]["id"]])
    return json.dumps(whole).encode()


@sqlite_only
def test_a_copy_keeps_the_structure_and_leaves_people_behind(server, owner):
    bo = server.person("bo")
    board = random_board(server, Random(2), owner, [bo], steps=5)
    source = exported(owner, board)
    copy = exported(owner, owner.call("copy_board", board=board, title="Next sprint")["id"])

    open_lists = [each for each in source["lists"] if not each["archived"]]
    kept = [c for c in source["cards"] if not c["archived"] and c["list_id"] in [each["id"] for each in open_lists]]
    assert [each["name"] for each in copy["lists"]] == [each["name"] for each in open_lists]
    assert [(c["title"], c["labels"], c["number"]) for c in copy["cards"]] == [
        (c["title"], c["labels"], number) for number, c in enumerate(kept, 1)
    ]
    assert copy["plugins"]["ledger"]["settings"] == {"rate": 3}
    assert list(copy["plugins"]["ledger"]["tables"]) == ["ledger_book"]
    assert bo.email not in json.dumps(copy)
    assert exported(owner, owner.call("copy_board", board=board, title="Bare", with_cards=False)["id"])["cards"] == []
    with pytest.raises(CallError, match="bound to one board"):
        owner.connect(board=board).call("copy_board", board=board, title="Escaped")


@sqlite_only
def test_csv_holds_the_filter_and_no_formula(owner, viewer, board, add):
    titles = [*TEXTS, "+1", "@SUM(A1)", " =cmd", "\tx"]
    for title in titles:
        add(title, labels=["a, b", "keep"], description="-2\r\nmore", due_date="2027-03-12")
    add("Filtered out")
    response = viewer.request("export_cards", board=board, q="label:keep")
    assert response.content.startswith(b"\xef\xbb\xbfNumber,Title,")
    rows = list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))
    assert [row["Title"].removeprefix("'") for row in rows] == titles
    assert not [cell for row in rows for cell in row.values() if cell.lstrip(" ").startswith(tuple("=+-@\t\r"))]
    assert (rows[0]["Labels"], rows[0]["Due date"]) == ('"a, b", keep', "2027-03-12")


@pytest.mark.plugin("importers")
@sqlite_only
def test_csv_imports_again(owner, board, add):
    for title in ("=1+1", "'-x", 'a "b", c; d', "请发送发票"):
        add(title, labels=["a, b", "keep"], description="-2\nmore", due_date="2027-03-12", assignee="me")
    add("Finished", list_name="Done")
    copy = imported(owner, owner.request("export_cards", board=board).content, "launch.csv")["board_id"]

    def seen(board):
        cards = (owner.call("show_card", card=each["id"]) for each in owner.call("find_cards", board=board)["cards"])
        fields = ("number", "title", "list", "description", "labels", "assignees", "due_date", "done")
        return [{name: card[name] for name in fields} for card in cards]

    assert seen(copy) == seen(board)


@pytest.mark.plugin("blockers", "wip_limits")
@sqlite_only
def test_imported_rows_are_held_to_their_plugins_rules(owner):
    pairs = [("c0", "c1"), ("c0", "c1"), ("c1", "c2"), ("c2", "c0"), ("c3", "c3"), ("c3", "c1")]
    plugins = {
        "blockers": {"tables": {"blockers_link": [{"card_id": card, "blocker_id": by} for card, by in pairs]}},
        "wip_limits": {"enabled": True, "tables": {"wip_limits_limit": [{"list_id": "l", "cards": -1}]}},
    }
    report = imported(owner, document(4, plugins=plugins))
    assert [(each["name"], each["rows"]) for each in report["plugins"]] == [("blockers", 3)]
    assert len(report["warnings"]) == 2
    assert owner.call("what_is_blocking", board=report["board_id"], card=3)["open_blockers"] == []
    assert "wip_limits" in owner.call("show_board", board=report["board_id"])["plugins"]
