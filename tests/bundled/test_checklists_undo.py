"""The reversing calls that history stores, replayed."""

from random import Random

import pytest
from sqlalchemy import select

from otter_platform.storage.schema import activity

pytestmark = pytest.mark.plugin("checklists")

# Few, so that twins and unchanged text are common.
TEXTS = ["Pack", "pack", "Post", " Pay ", "- Plan", "[x] Print", "Phone\nhome"]


def reversing_calls(server, card):
    query = select(activity.c.undo).where(activity.c.card_id == card, activity.c.type.like("checklists.%"))
    with server.platform.database.read() as conn:
        return list(conn.scalars(query.order_by(activity.c.serial)))


def replay(client, undo):
    return client.call(undo["operation"], **undo["arguments"])["checklist"]


def random_change(random, items, seen):
    ids = [item["id"] for item in items]
    shuffled = random.sample([item["text"] for item in items], random.randint(len(items) // 2, len(items)))
    former = [item | {"before": random.choice(seen)["id"]} for item in random.sample(seen, min(3, len(seen)))]
    changes = [
        ("save_checklist", {"items": random.choices(TEXTS, k=random.randint(0, 7))}),
        ("save_checklist", {"items": shuffled}),
        ("add_checklist_items", {"items": random.choices(TEXTS, k=3)}),
        ("restore_checklist_items", {"items": former, "remove": random.sample(ids, len(ids) // 3)}),
    ]
    if ids:
        edit = {"done": random.random() < 0.7, "text": random.choice(TEXTS), "before": random.choice([*ids, None])}
        changes += [
            *(("edit_checklist_item", {"item": random.choice(ids), key: value}) for key, value in edit.items()),
            ("edit_checklist_item", {"item": random.choice(ids), **edit}),
            ("remove_checklist_items", {"items": random.choices(ids, k=2), "ticked": random.random() < 0.3}),
        ]
    return random.choice(changes)


@pytest.mark.parametrize("seed", range(2))
def test_any_run_of_changes_is_reversed_newest_first_and_so_is_the_reversal(server, owner, card, seed):
    random = Random(seed)
    items, seen, states = [], [], {0: []}
    for _ in range(40):
        name, arguments = random_change(random, items, seen)
        items = owner.call(name, card=card, **arguments)["checklist"]
        seen += items
        # With no new entry, nothing may have changed.
        assert states.setdefault(len(reversing_calls(server, card)), items) == items

    run = reversing_calls(server, card)
    assert len(run) >= 25
    for left, undo in reversed(list(enumerate(run))):
        restored = replay(owner, undo)
        # A call that edits several fields has an entry for each, with no reply in between to compare.
        if left in states:
            assert restored == states[left]

    for undo in reversed(reversing_calls(server, card)[len(run) :]):
        restored = replay(owner, undo)
    assert restored == items


def test_reversing_an_older_change_leaves_later_ones_alone(server, owner, card):
    _, post, _ = owner.call("save_checklist", card=card, items=["Pack", "Post", "Pay"])["checklist"]
    owner.call("save_checklist", card=card, items=["Pack", "Pay", "Print"])
    owner.call("edit_checklist_item", card=card, item="Pack", done=True)
    pack, pay, _, phone = owner.call("add_checklist_items", card=card, items=["Phone"])["checklist"]
    assert replay(owner, reversing_calls(server, card)[1]) == [pack, post, pay, phone]
