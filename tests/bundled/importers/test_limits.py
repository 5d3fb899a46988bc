"""Files that are too large, damaged or past a board's limits, as the loader sees them."""

import io
import json
import os
import random
import re
import zipfile

import pytest

from otter_platform.api import BadInput, ImportFile, OtterError, TooLarge
from otter_platform.builtin.import_export.import_plan import plan_reading, revisions_in
from otter_platform.model import limits as core
from otter_platform.testing import Server
from otter_plugins.attachments.model import MOST_ON_A_CARD
from otter_plugins.blockers import model as blockers
from otter_plugins.checklists import model as checklists
from otter_plugins.comments import model as comments
from otter_plugins.fields import model as fields
from otter_plugins.importers import limits
from otter_plugins.importers.reading import read
from otter_plugins.links.model import MOST_LINKS
from tests.bundled.importers.reading import FILES, Read, monday, workbook, zipped

pytestmark = pytest.mark.plugin("importers")


@pytest.fixture(scope="module")
def plan(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        host = server.platform.plugins
        with server.platform.database.read() as conn:
            revisions = revisions_in(conn, host)
        yield lambda reading: plan_reading(reading, host, revisions, "a@example.com")


def parts_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_the_limits_are_those_of_the_core_and_the_plugins():
    for name in ("TITLE", "DESCRIPTION", "NAME", "ASSIGNEES", "LISTS"):
        assert getattr(limits, name) == getattr(core, name)
    assert (limits.FIELDS, limits.CHOICES, limits.LEVELS) == (fields.MOST_FIELDS, fields.MOST_CHOICES, core.CARD_LEVELS)
    assert (limits.REASON, limits.REASONS, limits.LINKS) == (blockers.LONGEST_REASON, blockers.MOST_REASONS, MOST_LINKS)
    ours = (limits.CHECKLIST_ITEMS, limits.CHECKLIST_TEXT, limits.COMMENT, limits.ATTACHMENTS)
    assert ours == (checklists.MOST_ITEMS, checklists.LONGEST_TEXT, comments.LONGEST_TEXT, MOST_ON_A_CARD)


def test_values_past_a_boards_limits_lose_nothing(plan):
    words = [f"w{index:05}" for index in range(17_000)]
    title, text, labels, people, steps = words[:90], words[1000:], words[100:160], words[200:260], words[300:510]
    row = [
        " ".join(title),
        " ".join(text),
        ";".join([*labels, " ".join(words[600:620])]),
        ";".join(people),
        ";".join(steps),
    ]
    lists = "".join(f"Card {index},,,,,{words[700 + index]}\n" for index in range(120))
    made = plan(Read(f"Title,Notes,Labels,Assignees,Checklist,List\n{','.join(row)},Fir\0st\n{lists}").reading)
    rows = [row for each in made.plugins for table in each.tables.values() for row in table]
    whole = made.document.cards[0].description + "".join(row["text"] for row in rows if "author" in row)
    held = set(
        (whole + made.document.model_dump_json() + str(rows))
        .replace("w", " w")
        .translate(dict.fromkeys(map(ord, "\"',\\"), " "))
        .split()
    )
    assert {*title, *text, *labels, *people, *steps, *words[600:620], *words[700:820]} <= held
    assert (len(made.document.lists), made.document.lists[0].name) == (core.LISTS, "First")
    report = "\n".join(made.report["warnings"])
    for cause in (
        "NUL",
        "Other lists",
        "Long titles",
        "Labels beyond",
        "A checklist holds",
        "in the comments",
        "Assignees after",
    ):
        assert cause in report


def test_a_long_loop_of_blockers_is_opened_once():
    rows = "".join(f"{index},Card {index},{index % 3_000 + 1}\n" for index in range(1, 3_001))
    got = Read(f"ID,Title,Blocked by\n{rows}")
    assert len(got.blockers()) == 2_999
    assert got.cards["Card 3000"].description == "- **Blocked by:** Card 1"
    assert "wait for itself" in got.report


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: "[" * 100_000, "nested more than 50"),
        (lambda: "Title\n" + "a\n" * 100_001, "more than 100,000 rows"),
        (lambda: "Title" + ",a" * 5_000, "more than 5,000 columns"),
        (lambda: "Title\n" + "," * 400_000, "more than 5,000 columns"),
        (lambda: zipped({"xl/workbook.xml": b" " * 2_000_000}), "unpacks to more than 1 MB"),
    ],
)
def test_what_is_too_large_is_refused(content, cause, monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 2**20)
    with pytest.raises(TooLarge, match=cause):
        Read(content())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n", "empty"),
        ("Title,Due\n", "no cards"),
        ('Title,Notes\nA,"cut\nshort', "row 2 and is never closed"),
        ('{"cards": [\n{"name": "A', "line 2"),
        (b"%PDF-1.7", "application/pdf"),
        (b"\xd0\xcf\x11\xe0\xa1", "old Excel"),
        (bytes(range(256)), "does not look like text"),
        (zipped({"notes.txt": "a"}), "no xlsx workbook"),
        (b"PK\x03\x04", "damaged"),
    ],
    ids=lambda value: str(value)[:12] if isinstance(value, str) else "bytes",
)
def test_what_cannot_be_read_says_why(content, cause):
    with pytest.raises(BadInput, match=cause):
        Read(content)


def test_a_workbooks_entities_are_not_expanded():
    parts = parts_of(workbook(Plan=[["Task"], ["Sow"]]))
    name = next(name for name, part in parts.items() if b"Sow" in part)
    parts[name] = b'<!DOCTYPE a [<!ENTITY e "boom">]>' + parts[name].replace(b"Sow", b"&e;")
    with pytest.raises(BadInput, match="damaged"):
        Read(zipped(parts))


def test_xml_and_json_with_no_objects_are_left_to_other_plugins():
    assert [read(ImportFile(each)) for each in (b'{"tasks": []}', b"<?xml version='1.0'?><a/>")] == [None, None]


ROUNDS = int(os.environ.get("OTTER_TEST_MUTATIONS", "30"))
ODD_BYTES = [
    b'"',
    b",",
    b";",
    b"\n",
    b"\0",
    b"\xff",
    b"\\ud800",
    b"9" * 30,
    b"-",
    b"/13/",
    b"{code}",
    b"x" * 600,
    "²İ٣".encode(),
]
ODD_VALUES = [
    None,
    True,
    -1,
    1e308,
    10**30,
    "",
    " ",
    "\0\ud800",
    "x" * 600,
    "9999-12-31T23:59:59-23:00",
    [],
    [None],
    {},
    [{}],
    "c2",
]


def with_odd_bytes(content, chance):
    for _ in range(chance.randint(1, 4)):
        at, other = chance.randrange(len(content) + 1), chance.randrange(len(content) + 1)
        piece = chance.choice([*ODD_BYTES, b"", content[other : other + 40]])
        content = content[:at] + piece + content[at + chance.choice([0, 0, 1, 20]) :]
    return content


def with_odd_values(value, chance):
    if chance.random() < 0.04:
        return chance.choice(ODD_VALUES)
    if isinstance(value, dict):
        return {name: with_odd_values(each, chance) for name, each in value.items() if chance.random() > 0.03}
    if isinstance(value, list):
        return [with_odd_values(each, chance) for each in value * chance.choice([1, 1, 1, 2])]
    return value


def mutated(name, chance):
    if name == "archive":
        data = json.dumps(with_odd_values(json.loads((FILES / "vikunja.json").read_bytes()), chance))
        content = zipped({"data.json": data, "files/5": "north"})
        return with_odd_bytes(content, chance) if chance.random() < 0.3 else content
    if name == "monday":
        parts, part = parts_of(monday()), f"xl/worksheets/sheet{chance.randint(1, 2)}.xml"
        without_cells = re.sub(rb"<c .*?</c>", lambda cell: cell[0] * (chance.random() > 0.1), parts[part])
        return zipped(parts | {part: without_cells})
    if name == "workbook":
        parts = parts_of(workbook(Plan=[["Task", "Due", "Done"], ["Sow", 46086, True], ["Reap", "5 May 2026"]]))
        part = chance.choice([each for each in parts if "sheet" in each or "Strings" in each or "workbook" in each])
        return zipped(parts | {part: with_odd_bytes(parts[part], chance)})
    content = (FILES / name).read_bytes()
    if name.endswith(".json") and chance.random() < 0.8:
        return json.dumps(with_odd_values(json.loads(content), chance)).encode()
    if name.endswith(".jsonl") and chance.random() < 0.8:
        return "\n".join(
            json.dumps(with_odd_values(json.loads(each), chance)) for each in content.splitlines()
        ).encode()
    return with_odd_bytes(content, chance)


@pytest.mark.parametrize("name", [*sorted(each.name for each in FILES.iterdir()), "workbook", "monday", "archive"])
def test_a_mutated_file_is_accepted_by_the_loader_or_refused_by_the_reader(name, plan):
    accepted = 0
    for seed in range(ROUNDS):
        content = mutated(name, random.Random(seed))
        try:
            reading = read(ImportFile(content))
        except OtterError as error:
            assert error.message.encode().endswith((b".", b"?"))  # noqa: PT017
            continue
        if reading:
            made = plan(reading)
            assert "\\u0000" not in made.document.model_dump_json().replace("\\\\", "")
            json.dumps(made.report, ensure_ascii=False).encode()
            accepted += 1
    assert accepted
