"""An agent is a member with a name and a token of its own, for whom a person answers."""

import json

import pytest

from otter_platform.testing.round_trip import exported, imported
from tests.bundled.agents.helpers import ON, refused
from tests.support.admin import make_admin

pytestmark = ON


def test_it_acts_under_its_own_name(owner, board, agent, task):
    agent.call("move_card", card=task, list_name="Doing")
    comment = agent.call("add_comment", card=task, text="On it")

    moved = next(each for each in owner.call("card_history", card=task) if each["type"] == "card.moved")
    assert (moved["who"], moved["via"], comment.get("via")) == (agent.email, None, None)
    assert agent.call("whoami").items() >= {"name": "Builder", "answers_to": owner.email}.items()
    listed = {"email": agent.email, "name": "Builder", "role": "member", "agent": True}
    assert listed in owner.call("list_members", board=board)
    assert [each["id"] for each in owner.call("find_cards", board=board, q="assignee:builder")["cards"]] == [task]


def test_it_sees_its_board_only(owner, board, agent):
    other = owner.call("create_board", title="Private")["id"]
    assert [each["id"] for each in agent.call("my_boards")] == [board]
    refused(404, "no such", agent, "show_board", board=other)
    refused(403, "one board", agent, "create_board", title="Mine")
    refused(400, "belongs to the board", owner, "add_member", board=other, email=agent.email)


def test_only_an_owner_in_the_browser_adds_one(owner, member, board, agent):
    refused(403, "owner", member, "add_agent", board=board, name="Other")
    refused(403, "browser", owner.connect(), "add_agent", board=board, name="Other")
    refused(403, "browser", agent, "create_connection")
    refused(403, "owner", agent, "add_member", board=board, email="friend@otter.test")


@pytest.mark.parametrize(("name", "status"), [("builder", 409), ("Olga", 409), ("me", 400), ("a@b", 400), (" ", 400)])
def test_its_name_takes_over_nobody_elses(owner, board, agent, name, status):
    refused(status, "name", owner, "add_agent", board=board, name=name)


@pytest.mark.parametrize("name", ["Code Reviewer", "审查员", "<b>x</b>"])
def test_any_name_works_as_an_assignee(owner, add, add_agent, name):
    agent = add_agent(name)
    card = owner.call("show_card", card=add("Look", assignee=name))
    assert (card["assignee"], card["agent"]) == (agent.email, {"name": name, "state": "queued"})
    assert "<b>x</b>" not in owner.http.get(f"/cards/{card['id']}").text


def test_it_is_never_more_than_a_member_or_than_its_person(owner, member, board, add_agent, card):
    owner.call("change_role", board=board, email=member.email, role="owner")
    agent = add_agent("Helper", by=member)
    refused(409, "at most a member", owner, "change_role", board=board, email=agent.email, role="owner")

    owner.call("change_role", board=board, email=member.email, role="viewer")

    refused(403, "viewers", agent, "edit_card", card=card, title="Mine")
    refused(409, "never more", owner, "change_role", board=board, email=agent.email, role="member")


@pytest.mark.parametrize("switched_on", [True, False])
def test_it_ends_when_its_person_leaves(owner, member, board, add_agent, add, switched_on):
    owner.call("change_role", board=board, email=member.email, role="owner")
    agent, card = add_agent("Helper", by=member), add("Tidy", assignee="Helper")
    agent.call("ask_person", card=card, question="Which?")
    owner.call("set_plugin", board=board, name="agents", enabled=switched_on)

    member.call("remove_member", board=board, email="me")

    refused(401, "token", agent, "whoami")
    assert [each["email"] for each in owner.call("list_members", board=board)] == [owner.email]
    assert owner.call("show_card", card=card)["assignees"] == []
    if switched_on:
        assert owner.call("list_agents", board=board) == {"agents": [], "tasks": [], "questions": []}


def test_its_token_ends_with_its_persons_account(server, owner, agent):
    make_admin(server, server.person("ada")).call("edit_person", email=owner.email, active=False)
    refused(401, "token", agent, "whoami")


def test_its_address_is_no_account(server, agent):
    admin = make_admin(server, server.person("ada"))
    assert agent.email not in [each["email"] for each in admin.call("list_people")]
    refused(400, "an agent", admin, "create_password_link", email=agent.email)


def test_only_its_person_replaces_its_token(server, owner, member, board, agent):
    owner.call("change_role", board=board, email=member.email, role="owner")
    refused(403, "answers for", member, "replace_agent_token", agent=agent.id)

    token = owner.call("replace_agent_token", agent=agent.id)["token"]

    refused(401, "token", agent, "whoami")
    assert server.client({"Authorization": f"Bearer {token}"}).call("whoami")["email"] == agent.email


def test_the_boards_rule_applies_and_its_person_approves(owner, member, board, agent, task):
    owner.call("set_assistants", board=board, rule="read")
    refused(403, "only read", agent, "edit_card", card=task, title="New")
    owner.call("set_assistants", board=board, rule="ask")

    waiting = agent.call("edit_card", card=task, title="New")

    refused(404, "no such", member, "show_approval", id=waiting["approval"]["id"])
    assert [each["via"] for each in owner.call("list_approvals")] == ["Builder"]
    assert owner.approved(waiting)["title"] == "New"
    assert agent.call("approval_status", id=waiting["approval"]["id"])["status"] == "done"
    assert owner.call("card_history", card=task)[-1]["who"] == agent.email


def test_one_agent_cannot_see_anothers_approval(owner, board, agent, add_agent, task):
    owner.call("set_assistants", board=board, rule="ask")
    approval = agent.call("edit_card", card=task, title="New")["approval"]
    refused(404, "no such", add_agent("Other"), "approval_status", id=approval["id"])


def test_its_person_can_undo_its_work_without_being_an_owner(server, owner, member, board, add_agent, card):
    owner.call("change_role", board=board, email=member.email, role="owner")
    agent, other = add_agent("Helper", by=member), server.person("pia")
    owner.call("change_role", board=board, email=member.email, role="member")
    owner.call("add_member", board=board, email=other.email)
    agent.call("edit_card", card=card, description="Wrong")

    refused(403, "owner", other, "undo_on_card", card=card, by="Helper")
    member.call("undo_on_card", card=card, by="Helper")

    assert owner.call("show_card", card=card)["description"] == ""


def test_its_tool_list_has_its_own_tools_in_place_of_an_owners(owner, agent):
    own = {"wait_for_work", "report_progress", "ask_person", "hand_over"}
    its, ordinary = agent.mcp().tools(), owner.connect().mcp()

    assert own <= set(its)
    assert not {"add_member", "create_board", "set_plugin"} & set(its)
    assert len(its) <= 40
    assert not own & set(ordinary.tools())
    assert own <= {each["name"] for each in ordinary.call("discover_tools")["tools"]}


def test_an_export_has_its_name_and_gives_no_access(owner, board, agent, task):
    document = exported(owner, board)
    copy = imported(owner, json.dumps(document))["board_id"]

    assert agent.token not in json.dumps(document)
    assert [each["email"] for each in owner.call("list_members", board=copy)] == [owner.email]
    assert owner.call("find_cards", board=copy)["cards"][0]["imported_assignees"] == ["Builder"]
