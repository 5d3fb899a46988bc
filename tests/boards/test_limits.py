from otter_platform.model import limits
from tests.boards.helpers import refused, state


def names(count, prefix="n"):
    return [f"{prefix}{number}" for number in range(count)]


def test_input_at_the_limits_is_kept_whole(owner, board):
    # Characters that grow when their case is folded, or that take four bytes, strain the indexes most.
    for letter in ("ΐ", "🦦", "ﷺ"):
        labels = [name.ljust(limits.NAME, letter) for name in names(limits.LABELS_ON_CARD)]
        sent = {"title": letter * limits.TITLE, "description": letter * limits.DESCRIPTION, "labels": labels}
        card = owner.call("add_card", board=board, **sent)
        assert card.items() >= sent.items()
        assert owner.call("show_card", card=sent["title"]) == card
        assert owner.call("find_cards", q=letter * limits.QUERY)["total"] == 1


def test_past_a_limit_the_field_and_the_limit_are_named_and_nothing_changes(owner, board):
    before = state(owner, board)
    for name, field, limit, make in [
        ("add_card", "title", limits.TITLE, "x".__mul__),
        ("add_card", "description", limits.DESCRIPTION, "x".__mul__),
        ("add_card", "labels", limits.LABELS_ON_CARD, names),
        ("add_card", "assignees", limits.ASSIGNEES, names),
        ("add_card", "idempotency_key", 255, "x".__mul__),
        ("add_cards", "cards", limits.BATCH, names),
        ("add_list", "name", limits.NAME, "x".__mul__),
        ("find_cards", "q", limits.QUERY, "x".__mul__),
        ("find_cards", "q", limits.QUERY_TERMS, "x ".__mul__),
        ("show_board", "limit", limits.PAGE, int),
    ]:
        with refused(400, field) as caught:
            owner.call(
                name, board=board, **({"title": "Plan"} if name == "add_card" else {}) | {field: make(limit + 1)}
            )
        assert str(limit) in caught.value.message.replace(",", "")
    assert state(owner, board) == before


def test_labels_cannot_creep_past_a_cards_limit_or_a_boards(owner, board):
    cards = [
        {"title": f"C{n}", "labels": names(limits.LABELS_ON_CARD, f"{n}-")}
        for n in range(limits.LABELS_ON_BOARD // limits.LABELS_ON_CARD)
    ]
    owner.call("add_cards", board=board, cards=cards)
    with refused(400, "labels", str(limits.LABELS_ON_CARD)):
        owner.call("edit_card", card="C0", add_labels=["1-0"])
    with refused(409, "labels", str(limits.LABELS_ON_BOARD)):
        owner.call("add_card", board=board, title="More", labels=["one more"])


def test_lists_cannot_pass_their_limit_by_adding_or_by_restoring(owner, board, monkeypatch):
    monkeypatch.setattr(limits, "LISTS", 3)
    with refused(409, "3 lists"):
        owner.call("add_list", board=board, name="Fourth")
    owner.call("archive_list", board=board, list_name="Doing")
    owner.call("add_list", board=board, name="Fourth")
    with refused(409, "3 lists"):
        owner.call("restore_list", board=board, list_name="Doing")


def test_a_misspelt_missing_or_malformed_argument_is_named_with_the_fix(owner, board, add):
    with refused(400, "descripton", "Did you mean description?"):
        add("Plan", descripton="Notes")
    with refused(400, "title: is required"):
        owner.call("add_card", board=board)
    with refused(400, "labels: must be a list"):
        add("Plan", labels="bug")
    for day in ("2027-02-30", "12/03/2027", "2027-03-12T00:00:00Z", "20270312", 1800000000, "0000-01-01", "٢٠٢٧-٠٣-١٢"):
        with refused(400, "due_date", "YYYY-MM-DD"):
            add("Plan", due_date=day)
    with refused(400, "email", "bo@example.com"):
        owner.call("add_member", board=board, email="nobody")
