"""People's edits fall between and after an assistant's, on the same cards. Then the assistant's run is undone."""

from collections import defaultdict
from itertools import count
from random import Random

import pytest

pytestmark = pytest.mark.plugin("checklists", "blockers", "comments")


def state(client, board):
    """The value of every unit of undo. A unit that is absent is left out."""
    units = {}
    for query in ("", "is:archived"):
        for listed in client.call("find_cards", board=board, q=query)["cards"]:
            card = client.call("show_card", card=listed["id"])
            own = {(field,): card[field] for field in ("title", "description", "due_date", "list")}
            own |= {("shown",): not card["archived"]}
            own |= {(field, each): True for field in ("labels", "assignees") for each in card[field]}
            own |= {("item", each["id"]): (each["text"], each["done"]) for each in card["checklist"]}
            comments = client.call("list_comments", card=card["id"])["comments"]
            own |= {("comment", each["id"]): each["text"] for each in comments}
            units |= {(card["id"], *key): value for key, value in own.items() if value}
    return units


def random_call(random, units, names, people):
    cards = sorted({key[0] for key in units}, key=lambda card: units[card, "title"])
    card, pick = random.choice(cards), random.choice
    items = sorted((key[2] for key in units if key[:2] == (card, "item")), key=lambda each: units[card, "item", each])
    tags = {pick(["add_labels", "remove_labels"]): random.sample("abcd", 2)}
    tags |= {pick(["add_assignees", "remove_assignees"]): random.sample(people, 2)}
    calls = [
        *[("edit_card", tags)] * 4,
        ("edit_card", {pick(["title", "description"]): next(names)}),
        ("edit_card", {"due_date": pick([None, "2030-01-01", "2031-01-01"])}),
        ("move_card", {"list_name": "Doing" if units[card, "list"] == "To do" else "To do"}),
        ("archive_card" if (card, "shown") in units else "restore_card", {}),
        ("add_comment", {"text": next(names)}),
        ("add_blocker", {"blocked_by": pick(cards)}),
        *[("add_checklist_items", {"items": [next(names) for _ in range(3)]})] * 2,
    ]
    if items:
        calls += [("edit_checklist_item", {"item": pick(items), "done": True})] * 2
        calls += [("remove_checklist_items", {"items": random.sample(items, min(2, len(items)))})]
    name, arguments = pick(calls)
    return ("add_card", {"title": next(names)}) if random.random() < 0.08 else (name, {"card": card, **arguments})


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.interop
def test_every_persons_change_survives_and_every_other_is_gone_or_listed(owner, member, viewer, board, seed):
    random, names = Random(seed), (f"text {number:03}" for number in count())
    owner.call("add_cards", board=board, cards=["A", "B"])
    robot, people = owner.connect(), [owner.email, member.email, viewer.email]
    now = state(owner, board)
    kept = dict(now)  # each unit as it was at the start, or as a person last set it
    last_by_person, worked_on, entries_of = set(), set(), defaultdict(set)
    for turn in range(40):
        actor = robot if turn < 32 and random.random() < 0.65 else member
        name, arguments = random_call(random, now, names, people)
        newest = owner.call("board_activity", board=board, limit=1)["entries"][0]["id"]
        assert actor.request(name, board=board, **arguments).status_code in (200, 201, 409)
        feed = [each["id"] for each in owner.call("board_activity", board=board, limit=5)["entries"]]
        before, now = now, state(owner, board)
        for unit in {*before, *now}:
            if before.get(unit) != now.get(unit) and actor is member:
                kept[unit] = now.get(unit)
                last_by_person.add(unit)
                worked_on.add(unit[0])
            elif before.get(unit) != now.get(unit):
                entries_of[unit].update(feed[feed.index(newest) + 1 :])

    outcome = robot.call("undo", board=board)
    after, listed = state(owner, board), {each["id"] for each in outcome["skipped"]}
    assert len(outcome["undone"]) > 5
    for unit in last_by_person:
        assert after.get(unit) == kept[unit], f"a person's change to {unit} was lost"
    for unit in entries_of.keys() - last_by_person:
        is_on_a_card_that_went = (unit[0], "shown") not in after and (unit[0], "title") not in kept
        is_gone = after.get(unit) == kept.get(unit) or is_on_a_card_that_went
        assert is_gone or entries_of[unit] & listed, f"the assistant's change to {unit} stays, unlisted"
        if unit[1] in ("labels", "assignees", "item", "comment"):
            assert is_gone, f"nobody else touched {unit}, but it was left"
