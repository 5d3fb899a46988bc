"""An engineering lead's everyday requests, each done over MCP in at most three calls, on a board of 90 cards.

The client knows only the default tool list. Finding any other tool costs it a call.
"""

import json
from datetime import UTC, datetime, timedelta

import pytest

from tests.e2e.outside import created

pytestmark = [
    pytest.mark.interop,
    pytest.mark.plugin("fields", "subcards", "cycles", "blockers", "links", "scripts", "ai_extras", "comments"),
]

MOST_CALLS = 3
ON = {"board": "Platform"}
BUGS = {"Crash on saving": "urgent", "Export loses data": "high", "Typo in the footer": "low"}
LOGIN = ["Login fails with SSO", "Logins time out on phones", "Log-in form forgets the address"]


class Request:
    """One request of the person's, and the calls that the assistant may spend on it."""

    def __init__(self, client):
        self._client, self._listed, self._found, self._calls = client, set(client.tools()), set(), 0

    def call(self, tool, /, **arguments):
        self._calls += 1
        assert self._calls <= MOST_CALLS
        if tool in self._listed:
            return self._client.call(tool, **arguments)
        assert tool in self._found, f"{tool} is neither listed nor among the first five that were discovered"
        return self._client.call("run_tool", name=tool, arguments=json.dumps(arguments))

    def discover(self, words):
        self._found |= {each["name"] for each in self.call("discover_tools", pattern=words)["tools"][:5]}


@pytest.fixture
def api(ann, bo):
    board = "/api/boards/" + created(ann.post("/api/boards", json={"title": "Platform", "preset": "software"}))["id"]
    created(ann.post(f"{board}/members", json={"email": bo.email}))
    cards = [{"title": title, "list_name": "Triage", "labels": ["bug"]} for title in BUGS]
    cards += [{"title": title, "list_name": "Doing"} for title in LOGIN]
    cards += [
        {"title": title, "list_name": "Backlog", "estimate": estimate, "priority": "medium"}
        for title, estimate in (("Schema", 8), ("Designs", 2), ("Build it", 5), ("Launch", 1), ("Billing epic", 40))
    ]
    cards += [{"title": title, "list_name": "Backlog"} for title in ("PDF export is blank", "Blank PDF exports")]
    cards += [{"title": "Renew the certificate", "list_name": "Ready", "priority": "urgent", "estimate": 3}]
    cards += [{"title": f"Chore {n}", "list_name": "Ready", "priority": "low", "estimate": 2} for n in range(76)]
    created(ann.post(f"{board}/cards/batch", json={"cards": cards}))
    return board


def titles(cards):
    return [each["title"] for each in cards]


def test_each_request_takes_at_most_three_calls(ann, bo, api, assistant):
    client = assistant(ann)
    for job in (triage, list_the_urgent, split_an_epic, fill_a_cycle, find_the_path, merge, find_by_topic, report):
        job(Request(client), client, bo, api)
    assert [each["name"] for each in ann.get(api).json()["labels"]] == ["bug"]


def triage(request, client, *_):
    new = request.call("find_cards", **ON, q="kind:triage label:bug priority:none")["cards"]
    judged = {card["id"]: BUGS[card["title"]] for card in new}
    code = f"""
        for card, priority in {judged}.items():
            edit_card(card=card, priority=priority)
            move_card(card=card, list_name="Backlog")
    """
    request.call("execute", code=code)
    sorted_out = client.call("find_cards", **ON, q="label:bug kind:backlog", sort="priority")["cards"]
    assert [(each["title"], each["priority"]) for each in sorted_out] == list(BUGS.items())


def list_the_urgent(request, *_):
    found = request.call("find_cards", **ON, q="is:open priority:urgent OR priority:high", sort="priority")
    assert (titles(found["cards"]), "note" in found) == (
        ["Crash on saving", "Renew the certificate", "Export loses data"],
        False,
    )


def split_an_epic(request, *_):
    parts = [{"title": name, "parent": "Billing epic", "list_name": "Backlog"} for name in ("Invoices", "Refunds")]
    request.call("add_cards", **ON, cards=[*parts, {"title": "Prices", "parent": "Billing epic", "list_name": "Done"}])
    assert request.call("show_card", **ON, card="Billing epic")["children"] == {"total": 3, "done": 1}


def fill_a_cycle(request, client, *_):
    today = datetime.now(UTC).date()
    request.discover("add a sprint|fill a sprint to capacity")
    days = {"starts": str(today), "ends": str(today + timedelta(days=13))}
    cycle = request.call("add_cycle", **ON, name="Sprint 1", capacity=21, **days)
    request.call("fill_cycle", cycle=cycle["id"])
    planned = client.call("find_cards", **ON, q="cycle:current", sort="priority")["cards"]
    assert (sum(each["estimate"] for each in planned), planned[0]["title"]) == (21, "Renew the certificate")


def find_the_path(request, client, *_):
    for card, blocker in (("Build it", "Schema"), ("Build it", "Designs"), ("Launch", "Build it")):
        client.call("add_blocker", **ON, card=card, blocked_by=blocker)
    request.discover("critical path")
    assert titles(request.call("critical_path", **ON, card="Launch")["path"]) == ["Schema", "Build it", "Launch"]


def merge(request, client, *_):
    client.call("add_comment", **ON, card="Blank PDF exports", text="Only in Safari.")
    twin = request.call("find_similar_cards", **ON, card="PDF export is blank")["matches"][0]
    request.discover("merge duplicates")
    survivor = request.call("merge_cards", card=twin["id"], into="PDF export is blank")
    assert [each["text"] for each in survivor["comments"]] == ["Only in Safari."]
    assert titles(client.call("find_cards", **ON, q="pdf")["cards"]) == ["PDF export is blank"]


def find_by_topic(request, *_):
    assert set(titles(request.call("find_cards", about="login problems")["cards"][:3])) == set(LOGIN)


def report(request, _client, bo, api):
    card = "/api/cards/" + bo.get(f"{api}/cards", params={"q": "sso"}).json()["cards"][0]["id"]
    bo.post(f"{card}/move", json={"list_name": "Done"}).raise_for_status()
    created(bo.post(f"{card}/comments", json={"text": "The clock was wrong."}))
    people = request.call("board_summary", **ON, since="yesterday", group_by="person")["people"]
    assert len(people) == 2
    assert next(each["facts"] for each in people if each["email"] == bo.email) == {
        "finished": ["#4 Login fails with SSO (in Done)"],
        "comments": ["#4 Login fails with SSO (“The clock was wrong.”)"],
    }
