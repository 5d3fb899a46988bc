"""Which card claim_next_card takes for an agent, and on a board of the software preset."""

import pytest

pytestmark = pytest.mark.plugin("agents", "claims", "fields")


def claim_all(caller, board, **arguments):
    claims = iter(lambda: caller.call("claim_next_card", board=board, **arguments)["card"], None)
    return [card["title"] for card in claims]


@pytest.mark.parametrize("who", ["agent", "assistant"])
def test_its_own_cards_come_first_and_then_the_most_urgent_that_is_ready(owner, add_agent, who):
    board = owner.call("create_board", title="App", preset="software")["id"]
    agent = add_agent("Builder", on=board)
    caller, other = (agent, owner) if who == "agent" else (owner.connect(), agent)
    for title, list_name, priority, assignee in [
        ("plain", "Ready", None, None),
        ("high", "Ready", "high", None),
        ("urgent", "Ready", "urgent", None),
        ("high, dragged up", "Ready", "high", None),
        ("own", "Backlog", "low", caller.email),
        ("someone else's", "Ready", "urgent", other.email),
        ("own, in triage", "Triage", "urgent", caller.email),
        ("own, in review", "Review", "urgent", caller.email),
        *((name, name, "urgent", None) for name in ("Triage", "Backlog", "Doing", "Review")),
    ]:
        owner.call("add_card", board=board, title=title, list_name=list_name, priority=priority, assignee=assignee)
    owner.call("move_card", board=board, card="high, dragged up", list_name="Ready", before="plain")

    assert claim_all(caller, board, q="someone OR triage OR review") == []
    assert claim_all(caller, board) == ["own", "urgent", "high, dragged up", "high", "plain"]


def test_on_a_plain_board_only_an_agent_chooses_so(owner, member, board, add, agent):
    add("theirs", assignee=member.email)
    add("begun", list_name="Doing")
    add("free")
    owner.call("set_plugin", board=board, name="fields", enabled=False)

    assert claim_all(agent, board) == ["free"]
    assert claim_all(owner.connect(), board) == ["theirs", "begun"]


def test_a_list_called_preview_is_not_review(owner, board, add, agent):
    for name in ("Preview", "Code review"):
        owner.call("add_list", board=board, name=name, kind="ready")
        add(name, list_name=name)
    assert claim_all(agent, board) == ["Preview"]
