"""Each tool's export, with its quirks."""

import json
from base64 import b64encode
from datetime import UTC, date, datetime

import pytest

from otter_plugins.importers.wiki import markdown
from tests.bundled.importers.reading import FILES, Read, fixture, monday, question, zipped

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
    assert lens.description == "Use a *soft* cloth"
    assert got.own(lens.title) == {"Litres": 3, "Weather": "Calm"}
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
    assert sand.description == "## Grits\n\n- **80** first\n- then `120`"
    assert (got.document.key, got.values("estimate"), got.own(sand.title)) == (
        "BOAT",
        {sand.title: 3},
        {"Issue Type": "Task"},
    )
    assert got.values("parent") == {"Sand the hull": "Refit", "Paint the hull": "Refit"}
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
    assert got.cards["Pull the weeds"].completed_at == datetime(2026, 3, 3, 10, 30, tzinfo=UTC)
    assert got.values("priority") == {"Sow the beans": "high", "Dig the bed": "low"}
    assert (got.values("cycle"), got.values("parent")) == ({beans.title: "Cycle 2"}, {"Dig the bed": beans.title})
    assert got.blockers() == [("Sow the beans", "Dig the bed"), ("Sow the beans", "Pull the weeds")]


def test_asana():
    got = fixture("asana.csv")
    mix = got.cards["Weigh, then mix"]
    # An open task stands in Done, so that is no done list.
    assert (got.reading.format, got.lists, got.done_lists) == ("Asana CSV", ["Kitchen", "Done"], [])
    assert [each.ticked for each in got.document.cards] == [True, False, False]
    assert got.list_of("Find the scales") == "Kitchen"
    assert got.assignees(mix.title) == [("Person A", "a@example.com")]
    assert mix.description.endswith("- **Task ID:** 1300000000000011")
    assert (got.own(mix.title), got.values("parent")) == ({"Status": "Late"}, {"Find the scales": mix.title})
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
    assert got.kinds == {"Open": "ready", "Closed": "done", "Not planned": "cancelled"}
    assert got.list_of("Pick a colour") == "Not planned"
    assert got.rows("checklists_item", tangles.title, "text", "done") == [("unwind", True), ("rewind", False)]
    assert tangles.description.startswith("To do\n```\n- [ ] only code\n```")
    assert got.own(tangles.title) == {"Milestone": "Autumn (due 2026-09-30)"}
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


def test_wekan():
    got = fixture("wekan.json")
    mirror = got.cards["Align the mirror"]
    assert (got.reading.format, got.document.title) == ("Wekan JSON", "Observatory")
    assert got.kinds == {"Tonight": "ready", "Done": "done"}
    assert [(each.number, each.archived) for each in got.document.cards] == [(4, False), (5, True), (3, False)]
    assert (mirror.labels, mirror.due_date) == (["red"], date(2026, 9, 5))
    assert (got.values("start_date"), got.values("parent")) == (
        {mirror.title: "2026-09-02"},
        {"Open the dome": mirror.title},
    )
    assert got.own(mirror.title) == {"Swimlane": "Dome", "Sky": "Clear"}
    assert got.assignees(mirror.title) == [("bo", None), ("Person A", None)]
    assert got.rows("checklists_item", mirror.title, "text", "done") == [("Top", True), ("Left", False)]
    assert got.rows("comments_comment", mirror.title, "author", "text") == [("bo", "Cloudy.")]
    assert got.rows("attachments_attachment", mirror.title, "content") == [(b64encode(b"45 degrees").decode(),)]
    assert [row["cards"] for row in got.table("wip_limits_limit")] == [4]


def test_vikunja():
    got = Read(zipped({"data.json": (FILES / "vikunja.json").read_bytes(), "files/5": "north", "VERSION": "v1"}))
    pears = got.cards["Pick the pears"]
    assert (got.reading.format, got.document.title) == ("Vikunja zip", "Orchard")
    assert got.kinds == {"To-Do": "ready", "In the barn": "done"}
    assert [title for title in got.cards if got.list_of(title) == "To-Do"] == ["Mend the net", pears.title]
    assert pears.description == "Only **ripe** ones\n\n---\n\n- **Related to:** Mow"
    assert (pears.due_date, pears.field_values) == (date(2026, 9, 20), {"priority": "urgent"})
    assert (got.values("parent"), got.blockers()) == ({"Wash the crates": pears.title}, [(pears.title, "Mend the net")])
    assert got.rows("checklists_item", pears.title, "text", "done") == [("Ladder", True)]
    assert got.rows("comments_comment", pears.title, "author", "text") == [("bo", "Wasps!")]
    assert got.rows("recurring_repeat", pears.title, "rule", "from_done") == [("FREQ=WEEKLY;INTERVAL=2", True)]
    assert got.rows("attachments_attachment", pears.title, "content") == [(b64encode(b"north").decode(),)]


def test_an_older_vikunja_with_several_projects_asks_which():
    buckets = [{"id": 1, "title": "Backlog"}, {"id": 2, "title": "Over", "is_done_bucket": True}]
    projects = [
        {"id": place, "title": name, "identifier": "", "hex_color": "", "buckets": buckets, "tasks": [task]}
        for place, name in enumerate(("House", "Shed"), 1)
        for task in [{"title": f"Paint the {name}", "bucket_id": place, "done": place == 2}]
    ]
    content = zipped({"data.json": json.dumps([{"title": "A namespace", "lists": projects}])})
    assert question(content).details == {"option": "project", "choices": {"1": "House", "2": "Shed"}}
    got = Read(content, project="shed")
    assert (got.list_of("Paint the Shed"), got.done_lists, '"House"' in got.report) == ("Over", ["Over"], True)


def test_beads():
    got = fixture("beads.jsonl")
    assert (got.reading.format, got.kinds) == (
        "beads JSON",
        {"open": "ready", "in progress": "started", "closed": "done"},
    )
    assert got.values("priority") == {"New wheel": "urgent", "Cut the paddles": "low", "Grind the rye": "medium"}
    assert (got.values("parent"), got.values("estimate")) == (
        {"Cut the paddles": "New wheel"},
        {"Cut the paddles": 1.5},
    )
    assert got.blockers() == [("Grind the rye", "New wheel")]
    assert got.links() == [("Grind the rye", "related", "Cut the paddles")]
    assert got.cards["New wheel"].description.startswith("Oak, not pine.\n\n## Acceptance criteria\n\nIt turns.")
    assert got.cards["New wheel"].created_at == datetime(2026, 1, 5, 7, tzinfo=UTC)
    assert (got.assignees("New wheel"), "left out: mill-q2" in got.report) == ([("Aster, Ann", None)], True)


def test_taskwarrior():
    got = fixture("taskwarrior.json")  # written by Taskwarrior 2.6.2
    tree = got.cards["Prune the apple tree"]
    assert got.kinds == {"Pending": "ready", "Started": "started", "Completed": "done", "Deleted": "cancelled"}
    assert [got.list_of(each) for each in (tree.title, "Sharpen the saw", "Buy a gnome")] == got.lists[1:]
    assert (tree.labels, tree.due_date) == (["outside", "winter"], date(2026, 3, 20))
    assert tree.field_values == {
        "priority": "high",
        "estimate": 3,
        "start_date": "2026-03-10",
        "fields": {"Project": "garden.trees"},
    }
    assert got.rows("comments_comment", tree.title, "text") == [("Mind the nest",)]
    assert got.blockers() == [(tree.title, "Sharpen the saw")]
    (repeat,) = got.table("recurring_repeat")
    series = [each for each in got.document.cards if each.title == "Water the seedlings"]
    assert (len(series), repeat["card_id"], repeat["rule"], got.values("parent")) == (
        4,
        series[-1].id,
        "FREQ=WEEKLY",
        {},
    )


def test_obsidian_kanban():
    got = fixture("obsidian.md")
    door, yard, gate, archived = got.document.cards
    assert (got.lists, got.done_lists) == (["Next", "Behind us", "Archive"], ["Behind us"])
    assert (door.title, door.description) == ("Sand the #blue door", "Coarse first.")
    assert (door.labels, door.due_date) == (["paint", "blue", "outside"], date(2026, 8, 14))
    assert (yard.title, yard.due_date, yard.field_values) == ("Sweep the yard", date(2026, 8, 3), {"priority": "high"})
    assert got.rows("checklists_item", yard.title, "text", "done") == [("Find the broom", True), ("Sweep", False)]
    assert got.rows("recurring_repeat", yard.title, "rule", "from_done") == [("FREQ=WEEKLY", True)]
    assert (gate.completed_at.date(), archived.archived, archived.ticked) == (date(2026, 7, 30), True, True)


def test_kanboard():
    got = fixture("kanboard.csv")
    wax, queen = got.cards["Melt the wax"], got.cards["Find the queen"]
    assert (got.reading.format, got.document.title, got.done_lists) == ("Kanboard CSV", "Apiary", ["Done"])
    assert [title for title in got.cards if got.list_of(title) == "Backlog"] == ["Paint the hives", wax.title]
    assert (got.list_of(queen.title), queen.ticked, queen.completed_at.day) == ("Work in progress", True, 3)
    assert (got.assignees(wax.title), got.assignees("Paint the hives")) == ([("Aster, Ann", None)], [("bo", None)])
    assert (wax.number, wax.labels, wax.due_date) == (7, ["Wax, honey", "hot", "slow"], date(2026, 5, 20))
    assert wax.field_values == {"priority": "high", "estimate": 3, "start_date": "2026-05-04"}
    assert got.cards["Paint the hives"].field_values == {}


def test_clickup():
    got = fixture("clickup.csv")
    kiln, glaze = got.document.cards
    assert (got.reading.format, got.kinds) == ("ClickUp CSV", {"in progress": "started", "Closed": "done"})
    assert kiln.description.startswith("Slowly.\nThen fast.")
    assert kiln.due_date == date(2026, 5, 12)  # in UTC it is still the 11th
    assert kiln.field_values == {"priority": "urgent", "estimate": 1.5, "fields": {"List Name": "Firing"}}
    assert (kiln.labels, got.assignees(kiln.title)) == (["clay", "heat"], [("Person A", None), ("Person B", None)])
    assert got.rows("comments_comment", kiln.title, "author", "text") == [
        ("a@example.com", "Lit."),
        ("b@example.com", "Cooled."),
    ]
    assert got.rows("checklists_item", kiln.title, "text") == [("Stack",), ("Seal",)]
    assert got.rows("attachments_attachment", kiln.title, "name") == [("cones.pdf",)]
    assert (got.values("parent"), glaze.labels, "null" in glaze.description) == ({glaze.title: kiln.title}, [], False)


def test_todoist():
    got = fixture("todoist.csv")
    write = got.cards["Write to a@example.com"]
    assert (got.reading.format, got.kinds) == ("Todoist CSV", dict.fromkeys(("No section", "Boat", "Shore"), "ready"))
    assert (write.labels, write.due_date) == (["desk"], date(2026, 6, 9))
    assert write.field_values == {"priority": "urgent", "start_date": "2026-06-02"}
    assert got.values("parent") == {
        "Check the ropes": "Rigging",
        "Splice one": "Check the ropes",
        "Oil the blocks": "Rigging",
    }
    assert got.rows("recurring_repeat", "Check the ropes", "rule", "from_done") == [
        ("FREQ=WEEKLY;BYDAY=FR;INTERVAL=2", True)
    ]
    assert (got.assignees("Rigging"), got.cards["Rigging"].due_date) == ([("Birch, Bo", None)], None)
    assert got.rows("comments_comment", "Rigging", "author", "text") == [("Ann", "See this")]
    assert got.rows("attachments_attachment", "Rigging", "name") == [("knots.png",)]
    assert all(each in got.report for each in ('"2 Jun" in row 6', "every! other friday"))


def test_ticktick():
    got = fixture("ticktick.csv")
    tour, scores, bus, oboe = got.document.cards
    assert (got.reading.format, got.document.title) == ("TickTick CSV", "Tasks")
    assert (tour.field_values, tour.due_date) == ({"start_date": "2026-06-15"}, date(2026, 6, 17))
    assert (scores.description, scores.due_date, scores.field_values) == (
        "For Sunday",
        date(2026, 6, 7),
        {"priority": "high"},
    )
    assert got.rows("checklists_item", scores.title, "text", "done") == [("Alto", False), ("Bass", True)]
    assert got.rows("recurring_repeat", scores.title, "rule") == [("FREQ=WEEKLY;INTERVAL=2",)]
    assert (bus.ticked, bus.completed_at.day, got.values("parent")) == (True, 9, {bus.title: "Tour"})
    assert (got.kinds[got.list_of(oboe.title)], oboe.completed_at) == ("cancelled", None)


def test_azure_devops():
    got = fixture("azure.csv")
    ferry, pier = got.cards["Night ferry"], got.cards["Light the pier"]
    assert got.kinds == {"Active": "started", "Resolved": "started", "Closed": "done", "Removed": "cancelled"}
    assert (ferry.description, ferry.labels) == ("Runs **hourly**", ["boats", "night, late"])
    assert got.assignees(ferry.title) + got.assignees(pier.title) == [
        ("Aster, Ann", "a@example.com"),
        ("Birch, Bo", None),
    ]
    assert got.values("parent") == {pier.title: ferry.title, "Bell is silent": ferry.title}
    assert got.values("cycle") == {pier.title: "Sprint 1", "Bell is silent": "Sprint 2"}
    assert (got.values("estimate")[pier.title], got.values("priority")[ferry.title]) == (3, "urgent")
    assert [f"{each:%d %b}" for each in (pier.started_at, pier.completed_at)] == ["01 Apr", "02 Apr"]


def test_monday():
    got = Read(monday())
    buoys, anchors, _ = got.document.cards
    assert (got.reading.format, got.document.title) == ("monday.com xlsx", "Regatta")
    assert [got.list_of(each) for each in got.cards] == ["Working on it", "Done", "No status"]
    assert (buoys.due_date, anchors.due_date) == (date(2026, 7, 4), date(2026, 7, 1))
    assert got.values("parent") == {anchors.title: buoys.title}
    assert (got.own(buoys.title), got.own("Bake buns")) == (
        {"Group": "On the water", "Budget": 120},
        {"Group": "Ashore"},
    )
    assert got.assignees(buoys.title) == [("Ann", None), ("Bo", None)]
    assert got.rows("comments_comment", buoys.title, "author", "text") == [("Ann", "Six will do.")]
    assert 'not in the file were left out: "Gone"' in got.report
    assert Read(monday(), mapping={"Group": "list"}).lists == ["On the water", "Ashore"]
