"""Each tool's export, with its quirks."""

import json
from datetime import UTC, date, datetime

import pytest

from otter_plugins.importers.wiki import markdown
from tests.bundled.importers.reading import FILES, Read, fixture

pytestmark = pytest.mark.plugin("importers")


def test_trello_json():
    got = fixture("trello.json", time_zone="America/New_York")
    lens = got.cards["Clean the lens"]
    assert (got.reading.format, got.document.title) == ("Trello JSON", "Lighthouse")
    assert (got.lists, got.done_lists) == (["Chores", "Done", "Last year"], ["Done"])
    assert [each.archived for each in got.document.lists] == [False, False, True]
    assert [(each.title, each.ticked, each.archived) for each in got.document.cards] == [
        ("Oil the hinges", True, False),
        ("Clean the lens", False, False),
        ("Count the gulls", False, True),
    ]
    assert (lens.number, lens.due_date, lens.labels) == (12, date(2026, 2, 17), ["dark sky", "height"])
    assert {each.name: each.color for each in got.document.labels} == {
        "dark sky": "teal",
        "height": "gray",
        "rust": "orange",
    }
    assert lens.description == "Use a *soft* cloth\n\n---\n\n- **Litres:** 3\n- **Weather:** Calm"
    assert got.assignees(lens.title) == [("Person A", None), ("Person B", None)]
    assert got.rows("checklists_item", lens.title, "text", "done") == [("Rinse", True), ("Dry (Person A)", False)]
    assert got.rows("checklists_item", "Oil the hinges", "text") == [("Top door",)]
    assert got.rows("comments_comment", lens.title, "author", "text") == [
        ("Person A", "Looks clean"),
        ("Person B", "Streaky"),
    ]
    assert got.rows("attachments_attachment", lens.title, "name", "url") == [("Manual", "https://example.com/manual")]
    assert [(each.who, each.action) for each in got.document.history] == [("Person A", "moved from Done to Chores")]
    for line in ('2 more on "Clean the lens"', '"gone" on "Clean the lens"', "Keep it lit", "1 other action"):
        assert line in got.report
    assert "secret" not in got.document.model_dump_json() + got.report


def test_trello_parts_that_point_nowhere_are_reported():
    checklists = [{"idCard": "c", "name": name, "checkItems": [{"name": "go"}]} for name in ("Mon", "Tue")]
    got = Read(json.dumps({
        "lists": [], "cards": [{"id": "c", "name": "Lost", "idList": "x", "due": "soon"}, 5],
        "checklists": [*checklists, {"idCard": "y", "name": "Stray"}],
        "actions": [{"type": "commentCard", "data": {"text": "Hello", "card": {"id": "y"}}}],
    }))  # fmt: skip
    assert (got.list_of("Lost"), got.cards["Lost"].description) == ("No list", "- **Due:** soon")
    assert got.rows("checklists_item", "Lost", "text") == [("Mon: go",), ("Tue: go",)]
    assert all(each in got.report for each in ('"Stray"', '"Hello"', "not objects"))


def test_jira():
    got = fixture("jira.csv")
    sand = got.cards["Sand the hull"]
    assert (got.reading.format, got.document.title) == ("Jira CSV", "Boatyard")
    assert (got.lists, got.done_lists) == (["Waiting", "Launched"], ["Launched"])
    assert [each.number for each in got.document.cards] == [1, 2, 3]
    assert (sand.labels, sand.due_date) == (["wood", "dusty"], date(2026, 3, 14))
    assert [f"{each.created_at:%d %b %H:%M}" for each in got.document.cards] == [
        "15 Jan 22:51",
        "30 Jan 17:20",
        "03 Feb 15:31",
    ]
    assert sand.description == (
        "## Grits\n\n- **80** first\n- then `120`\n\n---\n\n"
        "- **Issue key:** BOAT-2\n- **Issue Type:** Task\n- **Parent:** BOAT-1\n- **Story Points:** 3"
    )
    comments = got.rows("comments_comment", sand.title, "author", "text", "created_at")
    assert comments[0] == ("Person A", "@Person B wear a mask; really", datetime(2026, 2, 5, 7, 24, tzinfo=UTC))
    assert comments[1][2] > comments[0][2]
    assert got.rows("attachments_attachment", sand.title, "name", "author") == [("hull.png", "Person A")]
    assert got.blockers() == [("Paint the hull", "Sand the hull")]
    assert "YARD-9" in got.cards["Refit"].description
    assert '"YARD-9" on "Refit"' in got.report


def test_jira_in_another_language():
    got = Read(
        "Résumé,Clé de ticket,État,Date d'échéance,Étiquettes,Étiquettes,Commentaire\n"
        "Peindre,B-1,Terminé(e),03/févr./26 12:00 AM,bois,coque,04/août/26 9:00 AM;persona;Fait\nPoncer,B-2,À faire"
    )
    assert (got.reading.format, got.lists, got.done_lists) == ("Jira CSV", ["À faire", "Terminé(e)"], ["Terminé(e)"])
    assert (got.cards["Peindre"].due_date, got.cards["Peindre"].labels) == (date(2026, 2, 3), ["bois", "coque"])
    assert got.rows("comments_comment", "Peindre", "author", "text") == [("persona", "Fait")]


def test_jira_with_thousands_of_columns_and_pages_pasted_together():
    wide = "Summary,Issue key,Status" + ",Comment" * 2_500 + "\nOne,A-1,Open" + "," * 2_500 + "x" * 150_000
    got = Read(wide + "\n\ufeffSummary,Issue key,Labels,Status\nTwo,A-2,new,Done")
    assert "".join(text for (text,) in got.rows("comments_comment", "One", "text")) == "x" * 150_000
    assert (list(got.cards), got.list_of("Two"), got.cards["Two"].labels) == (["One", "Two"], "Done", ["new"])


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("*bold*, _slanted_, -gone- and 2*3*4 - a-b-c", "**bold**, _slanted_, ~~gone~~ and 2*3*4 - a-b-c"),
        ("# one\n#* inner\n# two\nafter", "1. one\n   - inner\n1. two\n\nafter"),
        (
            "[docs|https://example.com/a_b] https://example.com/*x*",
            "[docs](<https://example.com/a_b>) https://example.com/*x*",
        ),
        ("see {code:python}\n# *kept*\n{code} done", "see\n\n```python\n# *kept*\n```\n\ndone"),
        ("||a||b||\n|1|[x|https://example.com]|", "| a | b |\n| --- | --- |\n| 1 | [x](<https://example.com>) |"),
        ("{quote}said{quote}\n{color:red}hot{color} !shot.png|width=2!", "> said\n\nhot shot.png"),
    ],
)
def test_wiki_markup(written, expected):
    assert markdown(written, {}) == expected


def test_linear():
    got = fixture("linear.csv", time_zone="America/Los_Angeles")
    beans = got.cards["Sow the beans"]
    assert (got.reading.format, got.document.title) == ("Linear CSV", "Garden")
    assert (got.lists, got.done_lists) == (["Backlog", "Todo", "Composted"], ["Composted"])
    assert [each.archived for each in got.document.cards] == [True, False, False]
    assert (beans.due_date, beans.labels) == (date(2026, 3, 20), ["Seeds", "Spring"])
    assert beans.description.startswith("- two rows\n")
    assert got.assignees(beans.title) == [("", "a@example.com")]
    assert got.cards["Dig the bed"].created_at == datetime(2026, 3, 5, 8, tzinfo=UTC)
    assert "**Completed:** 2026-03-03 10:30 UTC" in got.cards["Pull the weeds"].description
    assert got.blockers() == [("Sow the beans", "Dig the bed"), ("Sow the beans", "Pull the weeds")]


def test_asana():
    got = fixture("asana.csv")
    mix = got.cards["Weigh, then mix"]
    # An open task stands in Done, so that is no done list.
    assert (got.reading.format, got.lists, got.done_lists) == ("Asana CSV", ["Kitchen", "Done"], [])
    assert [each.ticked for each in got.document.cards] == [True, False, False]
    assert got.list_of("Find the scales") == "Kitchen"
    assert got.assignees(mix.title) == [("Person A", "a@example.com")]
    assert mix.description.endswith("- **Status:** Late\n- **Task ID:** 1300000000000011")
    assert got.blockers() == [("Bake", "Weigh, then mix")]


def test_trello_csv():
    got = fixture("trello.csv", time_zone="America/New_York")
    piano = got.cards["Tune the piano"]
    assert (got.reading.format, got.document.title, got.done_lists) == ("Trello CSV", "Concert", ["Done"])
    assert (piano.labels, piano.due_date, piano.ticked) == (["Keys, black", "dark red"], date(2026, 6, 13), True)
    assert got.rows("attachments_attachment", piano.title, "name") == [("a.pdf",), ("b.pdf",)]
    assert got.cards["Print programmes"].archived
    assert "Import its JSON export" in got.report


def test_github_rest():
    got = fixture("github-rest.json")
    tangles = got.cards["String tangles"]
    assert (got.document.title, [each.number for each in got.document.cards]) == ("owner/kite", [5, 3])
    assert (got.list_of("Pick a colour"), got.done_lists) == ("Closed", ["Closed"])
    assert got.rows("checklists_item", tangles.title, "text", "done") == [("unwind", True), ("rewind", False)]
    assert tangles.description.startswith("To do\n```\n- [ ] only code\n```")
    assert "Autumn (due 2026-09-30)" in tangles.description
    assert [(each.name, each.color) for each in got.document.labels] == [("bug", "red")]
    assert "skipped: #4" in got.report
    assert '3 on "String tangles"' in got.report


def test_gh_and_pages_of_issues():
    got = fixture("github-gh.json")
    assert got.blockers() == [("Fly it", "Build it")]
    assert got.cards["Fly it"].description == "- **Blocked by:** #77"
    assert got.rows("comments_comment", "Fly it", "author", "text") == [("personb", "Needs wind")]
    issues = json.loads((FILES / "github-gh.json").read_text())
    pages = [[each] for each in issues]
    for shape in ("".join(map(json.dumps, pages)), json.dumps(pages), json.dumps({"total_count": 2, "items": issues})):
        assert Read(shape.encode("utf-16")).document == got.document


def test_our_own_csv_loses_its_guards_and_no_other_apostrophe():
    got = fixture("otter.csv")
    assert [(each.number, each.title, each.description, each.ticked, each.archived) for each in got.document.cards] == [
        (4, "=1+1", "- one\n- two", True, False),
        (9, "'+44 is a prefix", "'tis plain", False, True),
        (2, "Finished", "", False, False),
    ]
    assert (got.cards["=1+1"].labels, got.done_lists) == (["@home", "a, b"], ["Done"])
    assert list(Read("Title\n'=1+1").cards) == ["'=1+1"]
