"""Any table, however it was saved."""

import csv
import io
from datetime import date

import pytest
from openpyxl import load_workbook
from openpyxl.comments import Comment

from otter_platform.api import BadInput
from tests.bundled.importers.reading import FILES, Read, fixture, question, workbook

pytestmark = pytest.mark.plugin("importers")

CLEAN = (FILES / "sheet.csv").read_text(encoding="utf-8")
HEADER, *ROWS = csv.reader(io.StringIO(CLEAN))


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def test_columns_are_matched_by_their_usual_names():
    got = fixture("sheet.csv")
    crepes = got.cards["Order crêpes"]
    assert [each.field for each in got.reading.columns] == [
        "title",
        "list",
        "assignees",
        "due_date",
        "labels",
        "description",
        "field",
    ]
    assert (got.document.title, got.lists, got.done_lists) == ("Tasks", ["To do", "Done"], ["Done"])
    assert (crepes.labels, crepes.description) == (["food", "fête"], "Forty, or\nfifty")
    assert got.own(crepes.title) == {"Cost": 120}
    assert got.assignees(crepes.title) == [("Person A", "a@example.com")]


SAVED_AS = {
    **{
        name: CLEAN.encode(name)
        for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman")
    },
    **{f"separator {each!r}": saved([HEADER, *ROWS], delimiter=each) for each in ";\t|"},
    "old line ends": CLEAN.replace("\n", "\r"),
    "separator named": "sep=:\n" + saved([HEADER, *ROWS], delimiter=":"),
    "spaces": "\n".join(", ".join(f'"{cell}" ' for cell in row) for row in [HEADER, *ROWS]),
    "header's case": saved([[f" {each.upper()} " for each in HEADER[:-1]] + ["Cost"], *ROWS]),
    "title and notes above": saved([["# Exported, by us"], ["Tasks"], [], HEADER, *ROWS], delimiter=";"),
    "empty rows": saved([HEADER, [], [""] * 7, ["  "], ["---"] * 7, *ROWS, [""] * 9]),
    "repeated header": saved([HEADER, ROWS[0], HEADER, *ROWS[1:]]),
    "totals": saved([HEADER, *ROWS, ["Total", "", "", "", "", "", "465"]]),
    "fenced": f"```csv\n{CLEAN}```\n",
    "slips in a status": CLEAN.replace("tent,To do", "tent, to do."),
    "day first": CLEAN.replace("2026-07-24", "24/07/2026").replace("2026-07-03", "03/07/2026"),
    "month first": CLEAN.replace("2026-07-24", "7/24/26").replace("2026-07-03", "7/3/26"),
    "workbook": workbook(
        About=[["Made in July"]],
        Plan=[
            [],
            *(
                [
                    None,
                    *(date.fromisoformat(c) if c.startswith("2026") else float(c) if c.isdigit() else c for c in row),
                ]
                for row in [HEADER, *ROWS]
            ),
        ],
    ),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_as_people_save_it_gives_what_a_clean_one_does(way):
    assert Read(SAVED_AS[way]).document == Read(CLEAN).document


@pytest.mark.parametrize(
    ("encoding", "title"),
    [
        ("cp1252", "Größe für 5 € prüfen – später"),
        ("cp1250", "Zażółć gęślą jaźń"),
        ("cp1250", "Příliš žluťoučký kůň"),
        ("cp1254", "Çalışma planını gözden geçir"),
        ("cp1251", "Заказать столы и стулья для праздника"),
        ("cp1253", "Παραγγελία τραπεζιών για τη γιορτή"),
        ("cp932", "会議の資料を準備してください"),
        ("gbk", "准备会议资料并发送给所有的人"),
        ("cp949", "회의 자료를 준비하고 모두에게 보내기"),
    ],
)
def test_code_pages_are_told_apart_and_named(encoding, title):
    content = f"Title,Status\n{title},Open\n".encode(encoding)
    got = Read(content)
    assert list(got.cards) == list(Read(content, encoding=encoding).cards) == [title]
    assert f"read as {got.reading.options[0].value}" in got.report


@pytest.mark.parametrize(
    "written",
    ["2026/3/5", "05.03.2026", "5 March 2026", "March 5th, 2026", "Thu, 5 Mar 2026 11:00 PM", "5-Mar-26",
     "05/Mrz/26", "jeudi 5 mars 2026", "5 de marzo de 2026", "5 марта 2026 г.", "5 marca 2026", "2026年3月5日", "46086",
     "5. März 2026", "20260305", "2026-03-05T00:00:00+09:00", "2026-03-06T01:00:00+02:00", "05/三月/26 3:31 下午",
     "2026. 3. 5. 오후 3:31", "Mar 6 2026 1:00 AM GMT+3", "4 Mar 2026 11:00 p.m. EST", "20260305T050231Z"],
)  # fmt: skip
def test_ways_to_write_a_day(written):
    assert Read(f'Title,Due\nA,"{written}"').cards["A"].due_date == date(2026, 3, 5)


@pytest.mark.parametrize(
    "written",
    ["next week", "2026-02-30", "31/31/2026", "5 March", "before 5 March 2026", "0001-01-01", "March 2026",
     "2026-13-05", "1/2/3", "45/03/05", "5 March 2026 10:00 +99:00"],
)  # fmt: skip
def test_what_is_no_date_is_kept_and_reported(written):
    got = Read(f"Title,Due\nA,{written}")
    assert (got.cards["A"].due_date, got.cards["A"].description) == (None, f"- **Due:** {written}")
    assert f'"{written}" in row 2' in got.report


def test_ambiguous_dates_are_asked_about():
    content = "Title,Due\nA,01/01/2026\nB,02/11/2026"
    assert '"02/11/2026" (row 3)' in question(content).message
    assert question(content + "\nC,13/01/2026\nD,01/13/2026").details["option"] == "date_order"
    assert [Read(content, date_order=each).cards["B"].due_date.month for each in ("dmy", "mdy")] == [11, 2]
    content = "Title,Due\nA,5 listopada 2026"
    assert question(content).details == {"option": "language", "choices": {"pl": "Polish", "hr": "Croatian"}}
    assert [Read(content, language=each).cards["A"].due_date.month for each in ("pl", "hr")] == [11, 10]


def test_the_mapping_can_be_given_and_corrected():
    content = "Thing,Where,Notes,Pin\nKettle,Kitchen,Descale it,1234\nTask,Shed,,\n"
    assert list(question(content).details["choices"]) == ["Thing", "Where", "Notes", "Pin", "(no header)"]
    got = Read(content, title_column="thing", mapping={"Where": "list", "Notes": "comments", "Pin": "skip"})
    assert (got.lists, got.cards["Kettle"].description) == (["Kitchen", "Shed"], "")
    assert got.rows("comments_comment", "Kettle", "text") == [("Descale it",)]
    assert 'Columns left out: "Pin"' in got.report
    assert list(Read("Buy milk\nCall home\n", header_row="0").cards) == ["Buy milk", "Call home"]
    bare = "Shop,Buy milk\nPhone,Call home\n"
    assert list(Read(bare, title_column="(no header)").cards) == ["Shop", "Phone"]
    got = Read(bare, title_column="(no header)", mapping={"Column 1": "list"})
    assert (got.lists, list(got.cards)) == (["Shop", "Phone"], ["Buy milk", "Call home"])
    for wrong, cause in [
        ({"mapping": {"Nope": "list"}}, "no column"),
        ({"mapping": {"Pin": "x"}}, "fields are"),
        ({"colour": "red"}, "no option"),
        ({"date_order": "x"}, "dmy"),
        ({"encoding": "x"}, "utf-8"),
    ]:
        with pytest.raises(BadInput, match=cause):
            Read(content, **wrong)


@pytest.mark.parametrize("name", sorted(each.name for each in FILES.glob("*.csv")))
def test_confirming_the_mapping_changes_nothing(name):
    first = fixture(name)
    assert fixture(name, mapping={each.name: each.field for each in first.reading.columns}).document == first.document


def test_odd_rows_and_cells_lose_nothing():
    got = Read('Name,Task,Done\nPerson A,"Big" plan,x,spare\n*B*,,maybe\n,Short\n')
    assert [(title, card.description, got.own(title)) for title, card in got.cards.items()] == [
        ('"Big" plan', "", {"Column 4": "spare", "Name": "Person A"}),
        ("Untitled", "- **Done:** maybe", {"Name": "*B*"}),
        ("Short", "", {}),
    ]
    assert (got.list_of('"Big" plan'), got.list_of("Short")) == ("Done", "To do")
    assert all(each in got.report for each in ("Column 4", '"Untitled": row 3', '"maybe" in row 3', "text: row 2"))
    assert list(Read("Task\nEat, then sleep\nWake\nRun\n", separator="tab").cards) == ["Eat, then sleep", "Wake", "Run"]


def test_a_workbooks_links_and_notes_are_kept_or_reported():
    rows = [
        ["Task", "Labels", "Owner"],
        ["Sow", "x", "bo@example.com"],
        ["Reap", '=HYPERLINK("https://b.example","b")'],
    ]
    book = load_workbook(io.BytesIO(workbook(Plan=rows)))
    sheet = book.active
    sheet["A2"].hyperlink, sheet["C2"].hyperlink = "https://a.example/seeds", "mailto:bo@example.com"
    for cell in ("A1", "B2", "A9"):
        sheet[cell].comment = Comment("After the frost", "Bo")
    book.save(content := io.BytesIO())
    got = Read(content.getvalue())
    sow = got.cards["Sow"]
    assert sow.description == "- **Link in Task:** https://a.example/seeds\n- **Note on Labels:** After the frost"
    assert (sow.labels, got.cards["Reap"].description) == (["x"], "- **Link in Labels:** https://b.example")
    assert "outside the cards' rows were left out: row 9, row 1." in got.report
    assert "save it again: B3." in got.report


def test_a_row_of_units_is_not_a_card():
    got = Read("Task,Estimate,Due\n,(days),YYYY-MM-DD\nSow,2,2026-03-24\n")
    assert (list(got.cards), 'units is not a card: row 2 "(days) YYYY-MM-DD"' in got.report) == (["Sow"], True)
    assert list(Read("Task,Estimate,Due\n[draft],(days)\n").cards) == ["[draft]"]
    assert list(Read("Task,Estimate,Due\n,3\nSow\n").cards) == ["Untitled", "Sow"]


def test_a_workbook_with_two_tables_asks_which():
    content = workbook(May=[["Task", "Due"], ["Sow"]], June=[["Task", "Due"], ["Reap"]])
    assert list(question(content).details["choices"]) == ["May", "June"]
    got = Read(content, sheet="june")
    assert (list(got.cards), '"May"' in got.report) == (["Reap"], True)


def test_bytes_that_do_not_fit_the_encoding_are_reported_with_their_line():
    got = Read(("Title\n" + "Crêpes für alle\n" * 20).encode() + b"Caf\xe9\n", encoding="utf-8")
    assert (list(got.cards)[-1], "The first is in line 22" in got.report) == ("Caf\ufffd", True)


@pytest.mark.parametrize(
    ("column", "cells", "expected"),
    [
        ("Assignees", ["Aster, Ann <a@example.com>"], ["Aster, Ann"]),
        ("Assignees", ["Aster, Ann <a@example.com>, van Birch, Bo <b@example.com>"], ["Aster, Ann", "van Birch, Bo"]),
        ("Assignees", ["Ann Aster, Bo Birch <b@example.com>"], ["Ann Aster", "Bo Birch"]),
        ("Assignees", ["Aster, Ann; Birch, Bo"], ["Aster, Ann", "Birch, Bo"]),
        ("Assignees", ["Ann, Bo"], ["Ann", "Bo"]),
        ("Owner", ["Aster, Ann", "Birch, Bo", "Aster, Cy"], ["Aster, Ann"]),
        ("Owner", ["Ann Aster, Bo Birch"], ["Ann Aster", "Bo Birch"]),
        ("Owner", ["Ann, Bo", "Bo"], ["Ann", "Bo"]),
        ("Owner", ["Ann, Bo", "Cy, Di, Ed"], ["Ann", "Bo"]),
    ],
)
def test_last_comma_first_is_one_person_unless_the_column_holds_several(column, cells, expected):
    got = Read(saved([["Title", column], *([f"Card {place}", cell] for place, cell in enumerate(cells))]))
    assert [name for name, _ in got.assignees("Card 0")] == expected


def test_a_guess_at_a_name_with_a_comma_is_reported_and_can_be_corrected():
    content = 'Title,Owner\nA,"Ann, Bo"'
    assert 'one person, as Last, First. The option names changes that: "Ann, Bo"' in Read(content).report
    assert Read(content, names="several").assignees("A") == [("Ann", None), ("Bo", None)]
