"""Card templates: what they keep, and how a new card is made from one."""

import json

import pytest

from otter_platform.testing import CallError
from otter_platform.testing.round_trip import exported, imported
from otter_plugins.templates import content

pytestmark = pytest.mark.plugin("templates", "fields", "checklists", "subcards")


@pytest.fixture
def bug(owner, member, board, add):
    """The card that the template Bug was saved from."""
    owner.call("add_field", board=board, name="Area", kind="choice", choices=["Web", "API"])
    owner.call("add_field", board=board, name="Tester", kind="person")
    values = {"priority": "high", "estimate": 2, "fields": {"Area": "Web", "Tester": member.email}}
    occasion = {"assignee": "me", "due_date": "2030-01-02", "start_date": "2030-01-01", "parent": add("Epic")}
    card = add("Crash", description="Steps:", labels=["bug"], checklist=["Reproduce", "Fix"], **values, **occasion)
    owner.call("edit_checklist_item", card=card, item="Reproduce", done=True)
    add("Deeper", parent=add("Write a test", parent=card, labels=["bug"], checklist=["Red"], list_name="Done"))
    member.call("save_template", card=card, name="Bug")
    return card


@pytest.mark.storage
def test_a_new_card_gets_all_but_what_belonged_to_the_occasion(owner, member, board, bug):
    new = owner.call("add_card", board=board, title="Hang", template="bug", list_name="Doing")
    assert [new[each] for each in ("description", "labels", "priority", "estimate")] == ["Steps:", ["bug"], "high", 2]
    assert new["fields"] == {"Area": "Web", "Tester": member.email}
    assert [(each["text"], each["done"]) for each in new["checklist"]] == [("Reproduce", False), ("Fix", False)]
    assert [new[each] for each in ("assignee", "due_date", "start_date", "parent")] == [None] * 4
    (child,) = owner.call("list_subcards", card=new["id"])["cards"]
    child = owner.call("show_card", card=child["id"])
    assert (child["title"], child["list"], child["checklist"][0]["text"]) == ("Write a test", "Doing", "Red")
    assert child["children"] == {"total": 1, "done": 0}

    assert owner.call("undo", board=board)["skipped"] == []
    assert owner.call("find_cards", board=board, q="list:Doing")["total"] == 0


def test_what_the_caller_sends_wins(assistant, owner, board, bug):
    sent = {"description": "Mine", "priority": "low", "checklist": ["Own"], "labels": ["ui"], "fields": {"Area": "API"}}
    (new,) = assistant.call("add_cards", board=board, cards=[{"title": "Hang", "template": "Bug", **sent}])["cards"]
    new = owner.call("show_card", card=new["id"])
    assert [new["description"], new["priority"], new["labels"]] == ["Mine", "low", ["bug", "ui"]]
    assert (new["fields"]["Area"], [each["text"] for each in new["checklist"]]) == ("API", ["Own"])
    with pytest.raises(CallError, match=r'no such template: "Bgu"\. This board has: "Bug"'):
        owner.call("add_card", board=board, title="Hang", template="Bgu")


def test_it_outlives_changes_to_the_board(owner, member, board, bug):
    owner.call("edit_label", board=board, label="bug", name="defect")
    area = next(each for each in owner.call("list_fields", board=board) if each["name"] == "Area")
    owner.call("edit_field", board=board, field=area["id"], name="Part")
    owner.call("remove_member", board=board, email=member.email)
    owner.call("set_plugin", board=board, name="subcards", enabled=False)
    owner.call("erase_card", card=bug)
    copy = imported(owner, json.dumps(exported(owner, board)))["board_id"]
    for each in (board, copy):
        new = owner.call("add_card", board=each, title="Hang", template="Bug")
        assert (new["labels"], new["fields"].get("Part"), new["fields"].get("Tester")) == (["defect"], "Web", None)
        assert owner.call("find_cards", board=each, q="label:bug")["total"] == 0


def test_saving_under_the_same_name_replaces_and_can_be_undone(owner, board, add, bug):
    owner.call("save_template", card=add("Plain"), name="BUG")
    assert [each["title"] for each in owner.call("list_templates", board=board)] == ["Plain"]
    owner.call("undo", board=board)
    assert [each["subcards"] for each in owner.call("list_templates", board=board)] == [["Write a test", "Deeper"]]


def test_too_many_sub_cards_are_refused(owner, bug, monkeypatch):
    monkeypatch.setattr(content, "MOST_SUBCARDS", 1)
    assert owner.request("save_template", card=bug, name="Large").status_code == 413


@pytest.mark.plugin("rules")
def test_a_rule_adds_a_card_from_a_template(server, owner, board, bug, time_travel):
    then = [{"tool": "add_card", "arguments": {"title": "Weekly", "template": "Bug"}}]
    owner.call("add_rule", board=board, name="Mondays", schedule={"weekday": ["mon"]}, then=then)
    time_travel(days=7)
    server.run_schedules("rules")
    new = owner.call("show_card", board=board, card="Weekly")
    assert (new["description"], new["children"]["total"], len(new["checklist"])) == ("Steps:", 1, 2)
