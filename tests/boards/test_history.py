from tests.boards.helpers import actions, feed, refused


def test_each_change_is_one_plain_sentence(owner, add):
    card = add("A", due_date="2027-01-08", labels=["old"], assignee="me")
    owner.call("move_card", card=card, list_name="Doing")
    owner.call("edit_card", card=card, due_date=None, title="B")
    owner.call("edit_card", card=card, description="Notes", due_date="2027-02-01", labels=["new"], assignee=None)
    owner.call("edit_card", card=card, due_date="2027-02-02", done=True)
    owner.call("archive_card", card=card)
    owner.call("restore_card", card=card)
    assert actions(owner, card) == [
        "added the card to To do",
        "moved from To do to Doing",
        "changed title from A to B",
        "cleared due date (was 2027-01-08)",
        "added the description",
        f"unassigned {owner.email}",
        "set due date to 2027-02-01",
        "added label new and removed label old",
        "changed due date from 2027-02-01 to 2027-02-02",
        "ticked the card off",
        "archived the card",
        "restored the card",
    ]


def test_an_entry_says_who_when_and_through_what(owner, member, add, time_travel):
    time_travel("2027-03-12T10:30:00+01:00")
    card = add("A")
    member.connect(name="Laptop").call("edit_card", card=card, title="B")
    entries = [(each["at"], each["who"], each["via"]) for each in owner.call("card_history", card=card)]
    assert entries == [("2027-03-12T09:30:00Z", owner.email, None), ("2027-03-12T09:30:00Z", member.email, "Laptop")]


def test_a_change_that_changes_nothing_records_nothing(owner, board, add):
    card = add("A", labels=["bug"])
    before = feed(owner, board)
    owner.call("edit_card", card=card, title="A", description=None, due_date=None, labels=["BUG"], done=False)
    owner.call("edit_card", card=card, add_labels=["bug"], remove_labels=["absent"])
    owner.call("move_card", card=card, list_name="To do")
    owner.call("restore_card", card=card)
    owner.call("edit_board", board=board, title="Launch", time_zone="utc")
    owner.call("edit_label", board=board, label="bug", name="bug")
    owner.call("change_role", board=board, email="me", role="owner")
    assert feed(owner, board) == before
    assert owner.call("show_card", card=card)["version"] == 1


def test_a_sentence_keeps_the_names_of_its_day(owner, board, add):
    card = add("A")
    owner.call("edit_list", board=board, list_name="To do", name="Backlog")
    assert actions(owner, card) == ["added the card to To do"]


def test_history_gives_the_latest_hundred_and_pages_before_them(owner, add):
    card = add("0")
    for number in range(1, 53):
        owner.call("edit_card", card=card, title=str(number), description=str(number))
    latest = owner.call("card_history", card=card)
    earlier = owner.call("card_history", card=card, before=latest[0]["id"])
    assert (len(earlier), len(latest)) == (5, 100)
    assert earlier + latest == owner.call("card_history", card=card, limit=1000)
    assert latest[-2]["action"] == "changed title from 51 to 52"


def test_paging_from_an_entry_of_something_else_is_an_error_and_not_an_empty_page(owner, board, add):
    other = owner.call("create_board", title="Other")["id"]
    entry = owner.call("board_activity", board=other)["entries"][0]["id"]
    with refused(400, "before"):
        owner.call("card_history", card=add("A"), before=entry)
    with refused(400, "before"):
        owner.call("board_activity", board=board, before=entry)


def test_the_feed_names_each_card_and_says_how_to_go_further_back(owner, board, add):
    cards = [add(title) for title in "ABC"]
    page = owner.call("board_activity", board=board, limit=2)
    assert [entry["card"]["id"] for entry in page["entries"]] == cards[1:]
    assert page["entries"][0]["id"] in page["more"]
    rest = owner.call("board_activity", board=board, limit=2, before=page["entries"][0]["id"])
    assert [entry["action"] for entry in rest["entries"]] == ["made the board", "added the card to To do"]
    assert "more" not in rest


def test_the_feed_since_a_moment_or_since_a_day_in_the_boards_zone(owner, time_travel):
    time_travel("2027-03-11T14:59:00Z")
    board = owner.call("create_board", title="Tokyo", time_zone="Asia/Tokyo")["id"]
    time_travel("2027-03-11T15:00:00Z")
    owner.call("add_list", board=board, name="Later")
    for since in ("2027-03-12", "2027-03-11T15:00:00Z", "2027-03-11T16:00:00+01:00", "2027-03-11T16:00:00 01:00"):
        assert feed(owner, board, since=since) == ["added the list Later"]
    assert feed(owner, board, since="2027-03-11T15:00:01Z") == []
    with refused(400, "since", "2027-03-12"):
        feed(owner, board, since="a while ago")
