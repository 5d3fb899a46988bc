"""Any change that the core and blockers can make, chosen at random, and what the board then looks like."""


def appearance(client, board):
    """What people see. A card that comes back from another board has a new number, so numbers are left out."""
    shown = client.call("show_board", board=board, limit=1000)
    for card in (card for each in shown["lists"] for card in each["cards"]):
        card["blocked_by"] = len(card.get("blocked_by", ()))
        del card["number"]
    shown["members"].sort(key=str)
    shown["colors"] = {label["name"]: label["color"] for label in shown.pop("labels")}
    shown["descriptions"] = client.call("find_cards", board=board, q="described", limit=1)["total"]
    return shown


def random_call(random, names, client, board, people, other_board, has_blockers):
    pick = random.choice
    cards = [card["id"] for q in ("", "is:archived") for card in client.call("find_cards", board=board, q=q)["cards"]]
    lists = [each["id"] for each in client.call("list_lists", board=board)]
    labels = [label["name"] for label in client.call("show_board", board=board, limit=1)["labels"]]
    card, in_list, second = {"card": pick(cards or ["none"])}, {"list_name": pick(lists)}, pick(cards or ["none"])
    # A name is never used twice: a label or list that has taken an old name rightly stops its rename being reversed.
    fields = {
        "title": next(names),
        "description": pick(["", "described"]),
        "due_date": pick([None, "2001-01-01", "2999-01-01"]),
        "labels": random.sample([*labels, next(names)], min(2, len(labels) + 1)),
        "assignees": random.sample(["me", *people], random.randint(0, 2)),
    }
    calls = [
        *[("add_card", in_list | fields)] * 2,
        *[("edit_card", card | dict(random.sample(list(fields.items()), 3)))] * 3,
        *[("edit_card", card | {"done": pick([True, False])})] * 2,
        *[("move_card", card | pick([in_list, {"top": True}, {pick(["before", "after"]): second}]))] * 5,
        *[(pick(["archive_card", "restore_card"]), card)] * 2,
        *[(name, card | {"blocked_by": second}) for name in ("add_blocker", "remove_blocker") * 2 if has_blockers],
        ("move_card_to_board", card | {"to_board": other_board}),
        ("add_list", {"name": next(names)}),
        ("edit_list", in_list | {"name": next(names), "done": pick([True, False])}),
        ("move_list", in_list | {"before": pick([None, *lists])}),
        (pick(["archive_list", "restore_list"]), in_list),
        ("add_label", {"name": next(names), "color": "gray"}),
        ("edit_label", {"label": pick(labels or ["none"]), "name": next(names), "color": pick(["red", "teal"])}),
        ("remove_label", {"label": pick(labels or ["none"])}),
        *[("add_member", {"email": pick(people), "role": pick(["viewer", "member", "owner"])})] * 2,
        ("remove_member", {"email": pick(people)}),
        ("edit_board", {"title": next(names), "time_zone": pick(["UTC", "Asia/Tokyo"])}),
    ]  # fmt: skip
    return pick(calls)
