import pytest

pytestmark = pytest.mark.plugin("notifications")


def inbox(person, **arguments):
    return person.call("my_notifications", **arguments)["notifications"]


def news(person):
    """The unread entries, each as its kind and its cards' titles. They are then marked read."""
    found = inbox(person, unread_only=True)
    person.call("mark_notifications_read")
    return sorted((each["kind"], *(card["title"] for card in each["cards"])) for each in found)


def test_an_assignment_notifies_unless_it_is_your_own_or_taken_back(owner, member, add):
    card = add("Plan", assignees=[owner.email, member.email])
    owner.connect().call("edit_card", card=add("By my assistant"), assignee="me")
    assert inbox(owner) == []
    assert news(member) == [("assigned", "Plan")]

    owner.call("edit_card", card=card, title="Plan it", assignees=[member.email])
    mistake = add("Mistake", assignee=member.email)
    owner.call("edit_card", card=mistake, assignee=None)
    assert news(member) == []
    member.connect(name="Helper").call("edit_card", card=mistake, assignee=owner.email)
    assert [each["text"] for each in inbox(owner)] == [f"{member.email} via Helper assigned you a card"]


def test_a_bulk_add_is_one_entry_and_entries_are_read_one_by_one(owner, member, board):
    cards = [{"title": f"Step {number}", "assignee": member.email} for number in range(14)]
    owner.call("add_cards", board=board, cards=cards)
    for remark in ("One", "# Two\n\n**and** `more`\n[here](https://a.test)"):
        owner.call("add_comment", board=board, card=1, text=remark)

    comments, bulk = inbox(member)
    assert comments["text"] == f"2 comments, the latest by {owner.email}"
    assert comments["excerpt"] == "Two and more here"
    assert (bulk["text"], len(bulk["cards"]), bulk["more_cards"]) == (f"{owner.email} assigned you 14 cards", 5, 9)
    assert 'aria-label="Inbox, 2 unread"' in member.http.get("/").text

    owner.call("mark_notifications_read", ids=[bulk["id"]])  # not hers to read
    assert member.call("mark_notifications_read", ids=[comments["id"]]) == {"unread": 1}
    first = member.call("my_notifications", limit=1)
    assert first["notifications"] == [bulk]
    assert inbox(member, offset=first["offset"]) == [comments | {"read": True}]


def test_a_comment_reaches_assignees_earlier_commenters_and_the_mentioned(owner, member, viewer, stranger, add):
    card = add("Plan", assignee="me")
    asking = member.call("add_comment", card=card, text=f"Ask @vera and @{stranger.email}, says @max")
    assert asking["mentioned"] == [viewer.email, member.email]
    everyone = (owner, member, viewer, stranger)
    assert [news(each) for each in everyone] == [[("commented", "Plan")], [], [("mentioned", "Plan")], []]

    reply = owner.call("add_comment", card=card, text="Will do")["id"]
    assert [len(inbox(each, unread_only=True)) for each in everyone] == [0, 1, 0, 0]
    owner.call("edit_comment", comment=reply, text="Will do, @max")
    assert news(member) == [("mentioned", "Plan")]
    owner.call("edit_comment", comment=reply, text="Done, @max")
    assert [(each["excerpt"], each["read"]) for each in inbox(member)] == [("Done, @max", True)]
    owner.call("delete_comment", comment=reply)
    assert inbox(member) == []


def test_a_card_is_unblocked_by_whatever_ends_its_last_wait(owner, member, board, add):
    ship, slow = add("Ship", assignee=member.email), add("Slow")
    owner.call("add_blocker", card=ship, blocked_by=slow)
    owner.call("add_blocker", card=ship, blocked_by=add("Quick"))
    news(member)
    owner.call("edit_card", card="Quick", done=True)
    assert news(member) == []

    def ending(name, **arguments):
        owner.call(name, board=board, **arguments)
        return news(member)

    freed = [("unblocked", "Ship")]
    assert ending("move_card", card=slow, list_name="Done") == freed
    assert ending("remove_blocker", card=ship, blocked_by="Quick") == []
    assert ending("move_card", card=slow, list_name="Doing") == []
    assert ending("archive_card", card=slow) == freed
    assert ending("restore_card", card=slow) == []
    assert ending("edit_list", list_name="Doing", done=True) == freed
    assert [each["title"] for each in owner.call("unblocked_cards", board=board)["cards"]] == ["Ship"]
    assert ending("edit_list", list_name="Doing", done=False) == []
    assert ending("remove_blocker", card=ship, blocked_by=slow) == freed


def test_a_reminder_comes_once_for_each_date_and_lapses(server, owner, board, add, time_travel):
    owner.call("edit_board", board=board, time_zone="Pacific/Auckland")
    time_travel("2027-03-10T12:00:00Z")  # the 11th there
    soon = add("Soon", assignee="me", due_date="2027-03-12")
    add("Later", assignee="me", due_date="2027-03-13")
    add("Finished", assignee="me", due_date="2027-03-12", list_name="Done")
    server.run_schedules("notifications")
    assert [each["text"] for each in inbox(owner)] == ["A card of yours is due tomorrow"]
    assert news(owner) == [("due_soon", "Soon")]

    time_travel(days=1)
    server.run_schedules("notifications")
    assert news(owner) == [("due_soon", "Later")]
    owner.call("edit_card", card=soon, due_date="2027-03-13")
    server.run_schedules("notifications")
    assert news(owner) == [("due_soon", "Soon")]
    owner.call("edit_card", card=soon, done=True)
    assert [card["title"] for each in inbox(owner) for card in each["cards"]] == ["Later"]


def test_nothing_shows_from_a_board_that_you_cannot_reach(owner, member, board, add):
    add("Layoffs", assignee=member.email)
    own = member.call("create_board", title="Mine")["id"]
    assert inbox(member.connect(board=own)) == []

    moved = add("Secret", assignee=member.email)
    owner.call("move_card_to_board", card=moved, to_board=owner.call("create_board", title="Private")["id"])
    assert [card["title"] for each in inbox(member) for card in each["cards"]] == ["Layoffs"]

    owner.call("remove_member", board=board, email=member.email)
    assert member.call("my_notifications") == {"unread": 0, "notifications": []}
    assert "Layoffs" not in member.http.get("/pages/notifications").raise_for_status().text
    owner.call("add_member", board=board, email=member.email)
    assert inbox(member) == []
