"""Rules: what fires them, what they may do, and what they leave in history and in their log."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest

from otter_platform.api import Plugin, Unavailable
from otter_platform.testing import CallError
from otter_platform.testing.round_trip import exported, imported
from otter_plugins.rules import background, log

pytestmark = pytest.mark.plugin("rules")


@pytest.fixture
def board_plugins():
    return ["rules"]


def step(tool, **arguments):
    return {"tool": tool, "arguments": arguments}


LABEL = step("edit_card", add_labels=["seen"])


@pytest.fixture
def rule(owner, board):
    def add_rule(*then, name="Tidy", **trigger):
        trigger = trigger if {"when", "schedule"} & set(trigger) else {"when": "card.moved", **trigger}
        return owner.call("add_rule", board=board, name=name, then=list(then), **trigger)["id"]

    return add_rule


@pytest.fixture
def move(owner, run_background_work):
    def move_and_wait(card, to):
        owner.call("move_card", card=card, list_name=to)
        run_background_work()
        return owner.call("show_card", card=card)

    return move_and_wait


@pytest.fixture
def firings(owner):
    return lambda rule: [(each["outcome"], each["text"]) for each in owner.call("rule_log", rule=rule)["firings"]][::-1]


def titles(owner, board, q=""):
    return [each["title"] for each in owner.call("find_cards", board=board, q=q)["cards"]]


@pytest.mark.storage
def test_a_rule_acts_under_its_own_name_in_a_run_that_any_member_can_undo(owner, member, board, card, rule, move):
    assign = step("edit_card", add_assignees=[member.email], due_date="{today+3}")
    made = rule(
        assign, step("add_comment", text="{card} “{card.title}” by {person}"), name="Reviewer", only="list:Doing"
    )
    assert move(card, "Done")["assignees"] == []
    shown = move(card, "Doing")
    in_three_days = date.fromisoformat(owner.call("whoami")["today"]) + timedelta(days=3)
    assert (shown["assignees"], shown["due_date"]) == ([member.email], str(in_three_days))
    assert owner.call("list_comments", card=card)["comments"][0]["text"] == f"#1 “{shown['title']}” by {owner.email}"

    (firing,) = member.call("rule_log", rule=made)["firings"]
    entries = [each for each in owner.call("card_history", card=card) if each["run"] == firing["run"]]
    assert [(each["who"], each["via"]) for each in entries] == [("Reviewer", "Rules")] * 3
    assert member.call("undo", board=board, run=firing["run"])["skipped"] == []
    shown = owner.call("show_card", card=card)
    assert (shown["list"], shown["assignees"], shown["due_date"]) == ("Doing", [], None)


def test_an_undo_a_reordering_and_earlier_changes_fire_nothing(
    owner, board, add, card, rule, firings, run_background_work
):
    other = add("Other")
    owner.call("move_card", card=card, list_name="Doing")
    moved = owner.call("card_history", card=card)[-1]["id"]
    made = rule(LABEL)
    owner.call("undo", board=board, entry=moved)
    owner.call("move_card", card=other, top=True)
    run_background_work()
    assert firings(made) == []


def test_the_list_is_judged_as_it_was_at_the_event(owner, card, rule, firings, run_background_work):
    searches = ["list:Doing", "list:Done", "is:done", "kind:started", '-list:"To do"', "list:Doing OR label:x"]
    made = [rule(step("add_comment", text="Hi"), name=each, only=each) for each in searches]
    for name in ("Doing", "To do", "Doing", "Done"):
        owner.call("move_card", card=card, list_name=name)
    run_background_work()
    assert [len(firings(each)) for each in made] == [2, 1, 1, 2, 3, 2]


def test_many_rules_on_a_busy_board_rest_and_miss_nothing(owner, board, add, rule, run_background_work, time_travel):
    time_travel(seconds=0)
    for number in range(11):
        rule(LABEL, name=f"Rule {number}", when="card.added", only=f"word{number}x")
    owner.call("add_cards", board=board, cards=["Plain"] * 11)
    run_background_work()
    add("word3x")
    run_background_work()
    assert titles(owner, board, "label:seen") == []
    time_travel(seconds=background.LONGEST_REST)
    run_background_work()
    assert titles(owner, board, "label:seen") == ["word3x"]


def test_a_rule_can_wait_for_one_field_and_for_archiving(owner, add, card, rule, firings, run_background_work):
    on_labels = rule(step("add_comment", text="Hi"), when="card.*", changed="labels", only="label:bug")
    on_archiving = rule(step("restore_card"), name="Keep", when="card.archived", only="label:bug")
    add("Plain")
    add("Bug", labels=["bug"])
    owner.call("edit_card", card=card, add_labels=["bug"], title="New", description="New")
    run_background_work()
    owner.call("archive_card", card=card)
    run_background_work()
    assert len(firings(on_labels)) == 2
    assert firings(on_archiving) == [("done", "restored the card")]


def test_two_rules_that_move_a_card_back_and_forth_end(owner, card, rule, move, firings):
    there = rule(step("move_card", list_name="Done"), name="There", only="list:Doing")
    back = rule(step("move_card", list_name="Doing"), name="Back", only="list:Done")
    assert move(card, "Doing")["list"] == "Doing"
    assert [outcome for outcome, _ in firings(there) + firings(back)] == ["done", "done", "stopped", "done", "done"]
    assert "loop" in firings(there)[-1][1]
    assert [each["who"] for each in owner.call("card_history", card=card)[1:]] == [owner.email, *["There", "Back"] * 2]


@pytest.mark.plugin("recurring")
def test_a_loop_through_another_plugin_ends(server, owner, board, add, rule, firings):
    first = add("Daily", due_date="2090-01-02")
    owner.call("set_repeat", card=first, rule="FREQ=DAILY;COUNT=20")
    made = rule(step("move_card", list_name="Done"), when="card.added")
    owner.call("move_card", card=first, list_name="Done")
    server.run_background_work("recurring", "rules")
    assert [outcome for outcome, _ in firings(made)] == ["done", "done", "stopped"]


def test_a_rule_does_not_answer_its_own_changes(owner, board, add, rule, run_background_work):
    rule(step("add_card", title="Test {card.title}"), when="card.added")
    add("{person} {card.nope}")
    run_background_work()
    assert titles(owner, board) == ["{person} {card.nope}", "Test {person} {card.nope}"]


def test_rules_that_multiply_each_others_work_are_paused(owner, board, add, rule, run_background_work, monkeypatch):
    monkeypatch.setattr(log, "MOST_CHAINED", 10)
    for number in range(3):
        rule(*[step("add_card", title="More")] * 2, name=f"Rule {number}", when="card.added")
    add("One")
    run_background_work()
    assert owner.call("find_cards", board=board)["total"] == 1 + 2 * (3 + 10)
    assert all(each["paused"] for each in owner.call("list_rules", board=board))


@pytest.mark.plugin("recurring")
def test_a_weekly_card_gets_one_date_and_history_says_who_set_it(server, owner, board, add, rule):
    first = add("Weekly", due_date="2090-01-02")
    owner.call("set_repeat", card=first, rule="weekly")
    rule(step("edit_card", due_date="2091-05-05"), name="Dates", when="card.added")
    owner.call("move_card", card=first, list_name="Done")
    server.run_background_work("recurring", "rules")
    (new,) = owner.call("find_cards", board=board, q="is:open")["cards"]
    assert new["due_date"] == "2091-05-05"
    dated = [each for each in owner.call("card_history", card=new["id"]) if "due date" in each["action"]]
    assert [(each["who"], each["action"]) for each in dated] == [
        ("Dates", "changed due date from 2090-01-09 to 2091-05-05")
    ]


@pytest.mark.plugin("blockers", "notifications")
def test_a_veto_holds_and_a_rule_that_keeps_failing_is_paused(owner, board, add, card, rule, move, firings):
    owner.call("add_blocker", card=card, blocked_by=add("First"))
    made = rule(LABEL, step("move_card", list_name="Done"))
    for name in ["Doing", "To do"] * 3:
        shown = move(card, name)
        assert (shown["list"], shown["labels"]) == (name, [])
    assert [outcome for outcome, _ in firings(made)] == ["failed"] * 5
    assert firings(made)[0][1].startswith("Step 2: ")
    (shown,) = owner.call("list_rules", board=board)
    assert shown["paused"]
    assert "5 times" in shown["problem"]
    assert "The rule “Tidy” was paused" in json.dumps(owner.call("my_notifications"), ensure_ascii=False)

    owner.call("edit_rule", rule=made, then=[LABEL], paused=False)
    assert move(card, "Doing")["labels"] == ["seen"]


def test_a_rule_that_needs_a_service_that_is_down_fails_alone(start_server):
    remote, outages = Plugin("remote", title="Remote", api=1, on_by_default=True), []

    @remote.hook(events=["card.archived"])
    def otter_check_change(ctx, event):
        raise Unavailable("The archive is down.")

    @remote.search_term("is:remote")
    def is_remote(ctx, cards, value):
        """Is in the remote index."""
        if outages:
            raise Unavailable(outages[0])
        return cards.c.number > 0

    server = start_server(plugins=[remote])
    owner = server.person("ann")
    board = owner.call("create_board", title="Ops")["id"]
    rules = [
        owner.call("add_rule", board=board, name=name, when="card.added", only=only, then=[then])["id"]
        for name, only, then in [("Step", "", step("archive_card")), ("Search", "is:remote", LABEL), ("Ok", "", LABEL)]
    ]
    outages.append("The index is down.")
    owner.call("add_card", board=board, title="New")
    server.run_background_work("rules")
    assert [[each["text"] for each in owner.call("rule_log", rule=rule)["firings"]] for rule in rules] == [
        ["The archive is down."],
        ["Its search does not work: The index is down."],
        ["added label seen"],
    ]


@pytest.mark.storage
def test_the_log_forgets_a_card_that_is_erased(owner, board, card, rule, move, firings):
    made = rule(step("add_card", title="Secret"))
    move(card, "Doing")
    assert firings(made) == [("done", "added #2 “Secret” to To do")]
    owner.call("erase_card", board=board, card=2)
    assert "Secret" not in str(firings(made))


def test_a_schedule_that_keeps_failing_is_paused(server, owner, board, rule, firings, time_travel):
    made = rule(step("add_card", title="Daily", list_name="Doing"), schedule={})
    owner.call("archive_list", board=board, list_name="Doing")
    for _ in range(6):
        time_travel(days=1)
        server.run_schedules("rules")
    assert [outcome for outcome, _ in firings(made)] == ["failed"] * 5
    assert "is archived" in owner.http.get(f"/boards/{board}/pages/rules?log={made}").text
    assert owner.call("board_activity", board=board)["entries"][-1]["type"] == "rules.paused"
    assert "1 rule paused" in owner.http.get(f"/boards/{board}").text
    owner.call("remove_rule", rule=made)
    assert "rule paused" not in owner.http.get(f"/boards/{board}").text


def test_nothing_to_fill_in_is_no_failure(card, rule, move, firings):
    made = rule(step("add_card", title="Next", due_date="{card.due_date}", labels=["{card.labels}", "next"]))
    move(card, "Doing")
    assert firings(made) == [("skipped", "The card has no due_date.")]


def test_renaming_a_list_or_a_label_breaks_no_rule(owner, board, add, rule, move):
    card = add("Crash", labels=["bug", "new"])
    steps = [step("edit_card", add_labels=["Checked"], remove_labels=["new"]), step("move_card", list_name="to DO")]
    rule(*steps, only="list:doing (label:bug,x OR label:y)")
    owner.call("add_label", board=board, name="checked")
    for old, new in {"Doing": 'In "review"', "To do": "Doing"}.items():
        owner.call("edit_list", board=board, list_name=old, name=new)
    for old, new in {"bug": "a defect", "checked": "ok", "new": "fresh"}.items():
        owner.call("edit_label", board=board, label=old, name=new)
    shown = move(card, 'In "review"')
    assert (shown["list"], shown["labels"]) == ("Doing", ["a defect", "ok"])


@pytest.mark.parametrize("away", ["removed", "off"])
def test_a_rule_follows_the_renames_that_happened_while_it_was_away(owner, board, card, rule, move, away):
    def rename(**names):
        for old, new in names.items():
            owner.call("edit_list", board=board, list_name=old, name=new)

    made = rule(step("move_card", list_name="Done"), only="list:Doing")
    rename(Done="Shipped", Doing="Done")
    for _ in range(2):
        if away == "removed":
            owner.call("remove_rule", rule=made)
        else:
            owner.call("set_plugin", board=board, name="rules", enabled=False)
        rename(Done="Swap", Shipped="Done", Swap="Shipped")
        if away == "removed":
            owner.call("restore_rule", rule=made)
        else:
            owner.call("set_plugin", board=board, name="rules", enabled=True)
        stages = [each["name"] for each in owner.call("list_lists", board=board)]
        assert move(card, stages[1])["list"] == stages[2]


def test_me_is_whoever_wrote_the_rule(owner, add, rule, move):
    rule(LABEL, only="assignee:me")
    rule(step("edit_card", assignee="me"), name="Mine", only="label:mine")
    assert move(add("A", assignee="me"), "Doing")["labels"] == ["seen"]
    assert move(add("B", labels=["mine"]), "Doing")["assignee"] == owner.email


@pytest.mark.parametrize(
    ("wrong", "phrase"),
    [
        ({"then": [step("add_member", email="eve@otter.test")]}, "for an owner"),
        ({"then": [step("erase_card")]}, "for an owner"),
        ({"then": [step("add_rule")]}, "for an owner"),
        ({"then": [step("move_card_to_board", to_board="Launch")]}, "approval"),
        ({"then": [step("create_connection")]}, "approval"),
        ({"then": [step("create_board", title="More")]}, "does not change a board"),
        ({"then": [step("undo")]}, "for people"),
        ({"then": [step("move_crad")]}, "Did you mean move_card"),
        ({"then": [step("add_card", title="There", board="Other")]}, "its own board"),
        ({"then": [step("add_card")]}, "title: is required"),
        ({"then": [step("edit_card", lables=["x"])]}, "Did you mean labels"),
        ({"then": [step("edit_card", due_date="soon")]}, "YYYY-MM-DD"),
        ({"then": [step("edit_card", due_date="{today+three}")]}, "is not understood"),
        ({"then": [LABEL, step("move_card", list_name="Nowhere")]}, "then[1]: no such list"),
        ({"then": []}, "at least 1"),
        ({"when": "card.created"}, "there is no card.created"),
        ({"changed": "label"}, "due_date, labels"),
        ({"target": "title"}, "target: is not one of"),
        ({"when": "moved"}, "such as card.moved"),
        ({"when": "nobody.did"}, "no plugin named nobody"),
        ({"when": "list.added"}, "has no card"),
        ({"when": None}, "either an event"),
        ({"schedule": {}}, "either an event"),
        ({"when": None, "schedule": {}}, "say which cards"),
        ({"when": None, "schedule": {"at": "25:00"}}, "schedule.at"),
        ({"when": None, "schedule": {}, "then": [step("add_card", title="{person}")]}, "no {person}"),
        ({"only": "due:someday"}, "only: "),
    ],
)
def test_a_mistaken_or_overreaching_rule_is_refused(owner, board, wrong, phrase):
    for operation in ("add_rule", "preview_rule"):
        reply = owner.request(
            operation, **{"board": board, "name": "Tidy", "when": "card.moved", "then": [LABEL]} | wrong
        )
        assert (reply.status_code, phrase in reply.json()["error"]["message"]) == (400, True), reply.text
    assert owner.call("list_rules", board=board) == []


def test_an_assistant_asks_before_a_rule_starts_to_act(owner, assistant, board):
    def asked(reply):
        return json.dumps(owner.call("show_approval", id=reply["approval"]["id"]), ensure_ascii=False)

    waiting = assistant.call("add_rule", board=board, name="Tidy", when="card.moved", only="list:Doing", then=[LABEL])
    assert "When a card enters a list, if it fits “list:Doing”, add the label “seen”." in asked(waiting)
    assert owner.call("list_rules", board=board) == []
    made = owner.approved(waiting)["id"]
    assert assistant.call("edit_rule", rule=made, paused=True)["paused"]
    assert "Resume the rule" in asked(assistant.call("edit_rule", rule=made, paused=False))
    assert "archive it" in asked(assistant.call("edit_rule", rule=made, then=[step("archive_card")]))


@pytest.mark.storage
@pytest.mark.plugin("blockers")
def test_a_preview_shows_what_would_change_and_changes_nothing(server, owner, board, add, time_travel):
    free, blocked, seen = add("Free"), add("Blocked"), add("Seen", labels=["old"])
    owner.call("add_blocker", card=blocked, blocked_by=add("First", list_name="Doing"))
    for name in ("Doing", "To do"):
        owner.call("move_card", card=seen, list_name=name)
        time_travel(days=20)
    server.run_background_work()
    before = exported(owner, board)
    then = [LABEL, step("move_card", list_name="Done")]
    preview = owner.call("preview_rule", board=board, when="card.moved", only='list:"To do" -label:old', then=then)
    assert [(each["id"], each["changes"]) for each in preview["cards"]] == [
        (free, ["added label seen", "moved from To do to Done"]),
        (blocked, []),
    ]
    assert "#4" in preview["cards"][1]["problem"]
    assert (preview["total"], preview["fired_in_last_30_days"]) == (2, 1)

    daily = owner.call("preview_rule", board=board, schedule={}, then=[step("add_card", title="Stand-up")])
    assert (daily["board"], daily["fired_in_last_30_days"]) == ({"changes": ["added #5 “Stand-up” to To do"]}, 30)
    assert exported(owner, board) == before
    assert server.run_background_work() == 0


@pytest.mark.storage
def test_a_schedule_keeps_the_boards_time_and_missed_times_count_as_one(server, owner, board, rule, time_travel):
    time_travel("2031-03-02T12:00Z")  # a Sunday
    rule(step("add_card", title="Notes {today}"), schedule={"weekday": "mon", "at": "09:00"})
    owner.call("edit_board", board=board, time_zone="America/New_York")
    counts = []
    for moment in ("03-03T13:59", "03-03T14:00", "03-03T14:01", "03-10T13:00", "04-30T00:00", "04-30T00:01"):
        time_travel(f"2031-{moment}Z")
        server.run_schedules("rules")
        counts.append(len(titles(owner, board)))
    assert counts == [0, 1, 1, 2, 3, 3]
    assert titles(owner, board)[0] == "Notes 2031-03-03"


@pytest.fixture
def recipe(owner, board):
    def add_ready_made(word):
        (found,) = (each for each in owner.call("rule_choices", board=board)["examples"] if word in each["name"])
        return owner.call("add_rule", board=board, **found)["id"]

    return add_ready_made


def test_the_ready_made_rules_for_old_cards(server, owner, board, add, recipe, time_travel):
    archiving, _ = recipe("Archive"), recipe("stale")
    for title, name in {"Old": "Done", "Older": "Done", "Stuck": "Doing", "Waiting": "To do"}.items():
        add(title, list_name=name)
    time_travel(days=16)
    add("Fresh", list_name="Done")
    add("Busy", list_name="Doing")
    server.run_schedules("rules")
    assert (titles(owner, board, "is:archived"), titles(owner, board, "label:stale")) == (["Old", "Older"], ["Stuck"])
    (run,) = {each["run"] for each in owner.call("rule_log", rule=archiving)["firings"]}
    assert len(owner.call("undo", board=board, run=run)["undone"]) == 2


@pytest.mark.plugin("subcards")
def test_the_ready_made_rule_finishes_parents_with_their_last_child(owner, board, add, recipe, move):
    recipe("parent")
    parent = add("Parent", parent=add("Grandparent"))
    first, second = add("First", parent=parent), add("Second", parent=parent)
    move(first, "Done")
    assert titles(owner, board, "is:open") == ["Grandparent", "Parent", "Second"]
    move(second, "Done")
    assert titles(owner, board, "is:open") == []


@pytest.mark.plugin("agents")
def test_the_ready_made_rule_hands_a_card_to_an_agent(owner, board, add, recipe, run_background_work):
    owner.http.post(f"/api/boards/{board}/agents", json={"name": "Robo"}).raise_for_status()
    recipe("agent")
    card = add("Fix it", labels=["agent"])
    run_background_work()
    assert owner.call("show_card", card=card)["agent"]["name"] == "Robo"


def test_a_schedule_works_on_so_many_cards_at_a_time(server, owner, board, rule, firings, time_travel, monkeypatch):
    monkeypatch.setattr(background, "MOST_CARDS", 2)
    owner.call("add_cards", board=board, cards=["A", "B", "C"])
    made = rule(LABEL, schedule={}, only="is:open")
    for _ in range(3):
        time_travel(days=1)
        server.run_schedules("rules")
    assert [outcome for outcome, _ in firings(made)] == ["done", "done", "stopped", "done", "nothing"]


@pytest.mark.storage
def test_workers_that_race_fire_once(server, owner, board, rule, firings, time_travel):
    on_event = rule(step("add_comment", text="Hi"), when="card.added")
    on_time = rule(step("add_comment", text="Hi"), name="Daily", schedule={}, only="is:open")
    owner.call("add_cards", board=board, cards=list("ABCDEF"))
    time_travel(days=1)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: server.run_schedules("rules"), range(3)))
        list(pool.map(lambda _: server.run_background_work("rules"), range(3)))
    assert [outcome for outcome, _ in firings(on_event) + firings(on_time) if outcome != "nothing"] == ["done"] * 12


def test_nothing_fires_for_the_time_that_a_rule_was_paused_removed_or_off(owner, board, card, rule, move, firings):
    made = rule(step("add_comment", text="Hi"))
    for operation, stopping in [
        ("edit_rule", {"rule": made, "paused": True}),
        ("remove_rule", {"rule": made}),
        ("set_plugin", {"board": board, "name": "rules", "enabled": False}),
    ]:
        owner.call(operation, **stopping)
        stopped = owner.call("board_activity", board=board)["entries"][-1]["id"]
        move(card, "Doing")
        owner.call("undo", board=board, entry=stopped)
        move(card, "To do")
    assert len(firings(made)) == 3


def test_imported_rules_arrive_paused_and_the_import_fires_none(owner, board, card, rule, run_background_work):
    rule(LABEL, when="card.added")
    document = exported(owner, board)
    rows = document["plugins"]["rules"]["tables"]["rules_rule"]
    rows += [rows[0] | {"id": "b", "says": {"then": 3}}, rows[0] | {"id": "c", "name": "Forged", "active": True}]
    copy = imported(owner, json.dumps(document))["board_id"]
    rules = owner.call("list_rules", board=copy)
    assert [(each["name"], each["paused"]) for each in rules] == [("Tidy", True), ("Forged", True)]
    owner.call("edit_rule", rule=rules[0]["id"], paused=False)
    owner.call("add_card", board=copy, title="New")
    run_background_work()
    assert titles(owner, copy, "label:seen") == ["New"]


def test_changing_a_rule_can_be_undone_and_names_are_unique(owner, board, rule):
    made = rule(LABEL, only="list:Doing")
    before = owner.call("list_rules", board=board)
    changed = owner.call("edit_rule", rule=made, name="Daily", schedule={"day": 31}, only="label:missing")
    assert changed["sentence"].startswith("On day 31 of each month at 09:00, for each card")
    assert "missing" in changed["note"]
    with pytest.raises(CallError, match="already has a rule"):
        rule(LABEL, name="daily")
    owner.call("undo", board=board)
    assert owner.call("list_rules", board=board) == before


def test_only_the_events_that_a_rule_waits_for_cost_anything(server, owner, card, rule):
    server.run_background_work("rules")
    rule(LABEL, when="card.added")
    with server.statements() as statements:
        owner.call("move_card", card=card, list_name="Doing")
    assert [each for each in statements if "rules_" in each] == []
    assert server.run_background_work("rules") == 0
