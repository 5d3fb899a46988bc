"""A board where one thing leads to the next, for the tests that cause faults in between.

A merged pull request finishes a card. A rule comments on it, and as the card repeats, the next one is made. Another
rule hands that to an agent.
"""

from collections import Counter
from types import SimpleNamespace

from tests.e2e.outside import created, ok
from tests.support.git_hosts import deliver, pull_request

PLUGINS = ("rules", "git", "comments", "recurring", "agents")
BOARD = "/api/boards/Launch"
COMMENTS = [{"tool": "add_comment", "arguments": {"text": each}} for each in ("One", "Two")]
FIRST_CARDS = "due:<2021-01-01"


def set_up(http, cards):
    created(http.post("/api/boards", json={"title": "Launch"}))
    ok(http.patch(BOARD, json={"key": "OPS"}))
    ok(http.put(f"{BOARD}/plugins/git", json={"enabled": True}))
    created(http.post(f"{BOARD}/cards/batch", json={"cards": [{"title": "Work", "due_date": "2020-01-01"}] * cards}))
    for number in range(1, cards + 1):
        ok(http.put(f"/api/cards/{number}/repeat", json={"rule": "weekly"}))
    token = created(http.post(f"{BOARD}/agents", json={"name": "Robin"}))["token"]
    to_robin = [{"tool": "edit_card", "arguments": {"add_assignees": ["Robin"]}}]
    for rule in (
        {"name": "Merged", "when": "card.moved", "only": "is:done", "then": COMMENTS},
        {"name": "Hand over", "when": "card.added", "then": to_robin},
    ):
        created(http.post(f"{BOARD}/rules", json=rule))
    hook = created(http.post(f"{BOARD}/git", json={"host": "github"}))
    return SimpleNamespace(hook=hook, agent={"Authorization": f"Bearer {token}"}, cards=cards)


def merge(http, board, number):
    payload = pull_request("merged", f"Closes OPS-{number}", number=number)
    return deliver(http, board.hook, "pull_request", payload, f"delivery {number}")


def work_of_the_agent(http, board):
    """The numbers of the cards that it has been told of, from the start."""
    heard, cursor = [], "start"
    while (reply := ok(http.get("/api/me/work", params={"after": cursor, "wait": 0}, headers=board.agent)))["work"]:
        heard, cursor = heard + [each["card"]["number"] for each in reply["work"]], reply["cursor"]
    return heard


def check_all_happened_once(http, board, commenting_rules=("Merged",)):
    history = ok(http.get(f"{BOARD}/activity", params={"limit": 1_000}))["entries"]
    made = Counter((each["card"]["number"], each["who"], each["type"]) for each in history if each.get("by_plugin"))
    made = {key: times for key, times in made.items() if not key[2].startswith(("recurring.", "agents."))}
    first = {("Git", "git.merged"): 1, ("Git", "card.moved"): 1}
    first |= {(rule, "comments.add_comment"): len(COMMENTS) for rule in commenting_rules}
    following = {("Repeating cards", "card.added"): 1, ("Hand over", "card.edited"): 1}
    numbers = range(1, 2 * board.cards + 1)
    assert made == {
        (number, *what): times
        for number in numbers
        for what, times in (first if number <= board.cards else following).items()
    }
    assert sorted(work_of_the_agent(http, board)) == list(numbers[board.cards :])
