"""A board's summary, and the prompts."""

import json

import pytest

from otter_platform.api import Plugin
from tests.boards.helpers import refused
from tests.support.model_server import KEY, ModelServer

pytestmark = [pytest.mark.plugin("ai_extras", "checklists"), pytest.mark.storage]


@pytest.fixture
def summary(viewer, board):
    return lambda **arguments: viewer.call("board_summary", board=board, **arguments)


def found(reply):
    return {name: lines for name, lines in reply["facts"].items() if lines}


@pytest.mark.plugin("blockers")
def test_with_no_model_the_facts_are_the_summary(owner, add, summary, time_travel):
    time_travel("2027-02-20T09:00Z")
    shipped, started, _, ticking = map(add, ("Ship", "Start", "Forgotten", "Ticking along"))
    time_travel("2027-03-09T09:00Z")
    owner.call("move_card", card=shipped, list_name="Done")
    owner.call("add_checklist_items", card=ticking, items=["A step"])
    late = add("Late", due_date="2027-03-10", assignee="me")
    time_travel("2027-03-12T09:00Z")
    owner.call("move_card", card=started, list_name="Doing")
    owner.call("add_blocker", card=add("Next", due_date="2027-03-13"), blocked_by=late)

    week = summary()
    assert week["facts"] == {
        "finished": ["#1 Ship (in Done)"],
        "moved": ["#2 Start (from To do to Doing)"],
        "added": ["#6 Next (in To do)", f"#5 Late (in To do; {owner.email})"],
        "overdue": [f"#5 Late (due 2027-03-10, 2 days ago; {owner.email})"],
        "due_soon": ["#6 Next (due 2027-03-13, tomorrow)"],
        "blocked": ["#6 Next (waits for #5)"],
        "stale": ["#3 Forgotten (in To do, not edited or moved for 20 days)"],
    }
    assert week["source"] == "facts"
    assert week["summary"] == (
        "In the last week, 1 card was finished, 1 was moved and 2 were added. "
        "1 card is overdue, 1 is due soon, 1 is blocked and 1 is stale."
    )
    assert summary(period="day")["totals"] == week["totals"] | {"finished": 0, "added": 1}


def test_what_was_taken_back_or_has_left_is_not_told(owner, add, summary, time_travel):
    back, unticked, left, cleared, reordered = map(add, ("Back", "Unticked", "Layoffs", "Cleared", "Reordered"))
    time_travel(days=8)
    for name in ("Doing", "Done", "To do"):
        owner.call("move_card", card=back, list_name=name)
    for done in (True, False):
        owner.call("edit_card", card=unticked, done=done)
    owner.call("move_card", card=reordered, list_name="To do", before=unticked)
    owner.call("archive_card", card=add("Mistake", due_date="2020-01-01"))
    owner.call("move_card", card=left, list_name="Done")
    owner.call("move_card_to_board", card=left, to_board=owner.call("create_board", title="Private")["id"])
    assert summary()["summary"] == (
        "In the last week, no cards were finished, moved or added. Nothing is overdue, due soon, blocked or stale."
    )
    owner.call("edit_card", card=cleared, done=True)
    owner.call("archive_card", card=cleared)
    assert found(summary()) == {"finished": ["#4 Cleared (since archived)"]}


@pytest.mark.plugin("comments")
def test_it_tells_what_changed_since_a_day_and_by_whom(owner, member, board, add, summary, time_travel):
    member.call("edit_profile", name="Max Power")
    owner.call("add_list", board=board, name="Dropped", kind="cancelled")
    time_travel("2027-03-01T09:00Z")
    old, shipped, dropped, edited = map(add, ("Old", "Ship", "Drop", "Edit"))
    owner.call("move_card", card=old, list_name="Done")
    owner.call("add_comment", card=old, text="Too early")
    time_travel("2027-03-09T09:00Z")
    member.call("move_card", card=shipped, list_name="Done")
    owner.call("move_card", card=shipped, list_name="Done", before=old)
    owner.call("move_card", card=dropped, list_name="Dropped")
    member.call("edit_card", card=edited, due_date="2027-03-02", assignee="me")
    member.call("add_comment", card=edited, text="Waiting\nfor legal")
    member.call("delete_comment", comment=member.call("add_comment", card=edited, text="Secret")["id"])

    late = ["#4 Edit (due 2027-03-02, 7 days ago; Max Power)"]
    everyone = summary(since="monday")
    assert everyone["summary"].startswith("Since 2027-03-08, 1 card was finished and 1 was cancelled.")
    his = {"overdue": late, "finished": ["#2 Ship (in Done)"], "comments": ["#4 Edit (Max Power: “Waiting for legal”)"]}
    assert found(everyone) == his | {"cancelled": ["#3 Drop (in Dropped)"]}
    assert found(summary(since="2027-03-08", person="Max")) == his
    assert found(summary(since="2027-03-08", person=owner.email)) == {"cancelled": ["#3 Drop (in Dropped)"]}

    grouped = summary(since="-1d", group_by="person")
    assert (found(grouped), grouped["totals"]["finished"]) == ({"overdue": late}, 1)
    assert {each["name"]: each["facts"] for each in grouped["people"]} == {
        "Max Power": {
            "finished": ["#2 Ship (in Done)"],
            "edited": ["#4 Edit (2 changes, in To do)"],
            "comments": ["#4 Edit (“Waiting for legal”)"],
        },
        owner.email: {"cancelled": ["#3 Drop (in Dropped)"]},
    }
    sections = owner.call("summary_sections", board=board, since="-1d", by_person=True)["people"][0]["sections"]
    assert [(each["heading"], each["cards"][0]["id"]) for each in sections[:2]] == [
        ("Finished", shipped),
        ("Edited", edited),
    ]
    for since in ("tomorrow", "soon"):
        with refused(400, "since: "):
            summary(since=since)


def test_another_plugin_adds_its_lines_and_fails_alone(start_server):
    good, bad = (Plugin(name, title=name, api=1, on_by_default=True) for name in ("good", "bad"))
    for plugin, share in ((good, 1), (bad, 0)):

        def lines(share):
            def ai_extras_summary_lines(ctx, person):
                return [f"{1 // share} risk on {ctx.board.title} for {person and person.email}."]

            return ai_extras_summary_lines

        plugin.hook(optionalhook=True)(lines(share))
    owner = start_server(plugins=[good, bad]).person("ann")
    board = owner.call("create_board", title="Ops")["id"]
    reply = owner.call("board_summary", board=board, person="me")
    assert reply["facts"]["notes"] == [f"1 risk on Ops for {owner.email}."]


@pytest.mark.plugin("blockers")
def test_blockers_count_only_where_that_plugin_is_on(owner, board, card, add, summary):
    owner.call("add_blocker", card=card, blocked_by=add("First"))
    owner.call("set_plugin", board=board, name="blockers", enabled=False)
    assert list(found(summary())) == ["added"]


def test_the_prompts_hold_the_board_and_the_card(assistant, board, card):
    assert {"stand_up", "plan_card"} <= set(assistant.prompts())
    assert "#1 Write the announcement (in To do)" in assistant.prompt("stand_up", board=board)
    assert '"title": "Write the announcement"' in assistant.prompt("plan_card", card=card)


def test_the_settings_say_that_nothing_is_sent(viewer, board):
    assert "Nothing leaves this server" in viewer.http.get(f"/boards/{board}/settings").text


class TestWithAModel:
    @pytest.fixture
    def remote(self):
        with ModelServer() as running:
            yield running

    @pytest.fixture
    def server(self, remote, start_server, monkeypatch):
        remote.configure(monkeypatch, embedding="test-vectors", models_url=f"{remote.url}?key={KEY}")
        return start_server()

    def test_it_words_the_facts_afresh_and_is_done_without_when_down(self, card, summary, remote):
        for remote.content in ("A quiet week.", "A busy week."):
            worded = summary()
            assert (worded["summary"], worded["source"]) == (remote.content, "ai")
        for remote.mode, remote.content in ((401, "Unheard"), ("up", " ")):
            plain = summary()
            assert (plain["source"], plain["facts"], "Models" in plain["note"]) == ("facts", worded["facts"], True)
            assert plain["summary"] == plain["headline"]

    def test_a_big_board_is_cut_and_says_so(self, owner, board, summary, remote):
        cards = [{"title": f"{n} " + "long " * 90, "due_date": "2020-01-01"} for n in range(60)]
        owner.call("add_cards", board=board, cards=cards)
        reply = summary()
        assert (reply["totals"]["overdue"], reply["facts"]["overdue"][20:]) == (60, ["…and 40 more, not listed"])
        prompt = remote.chats[0]["messages"][1]["content"]
        sent = json.loads(prompt)["overdue"]
        assert (sent["total"], sent["cards"][-1], len(prompt) < 3_000) == (60, "…and 52 more, not listed", True)

    def test_the_settings_name_the_host_and_the_models(self, viewer, board, remote):
        page = viewer.http.get(f"/boards/{board}/settings").text
        names = (remote.url.split("/")[2], "test-chat", "test-vectors", KEY)
        assert [name in page for name in names] == [True, True, True, False]
