"""Plugins that act as themselves, by the calendar, and on each other's changes."""

import pytest

from otter_platform.api import MEMBER, OWNER, Forbidden
from otter_platform.background.schedules import run_due_schedules
from tests.support.sample_plugins import new_plugin


def with_board(server, **options):
    owner = server.person()
    board = owner.call("create_board", title="Plans")["id"]
    owner.call("edit_board", board=board, **options)
    return owner, board


@pytest.mark.parametrize(
    ("zone", "nine_oclocks"),
    [
        ("Pacific/Auckland", ["2027-04-02T20:00Z", "2027-04-03T21:00Z"]),
        ("America/Santiago", ["2027-09-04T13:00Z", "2027-09-05T12:00Z"]),
    ],
)
def test_a_schedule_keeps_the_boards_time_and_makes_up_for_downtime_once(start_server, time_travel, zone, nine_oclocks):
    plugin = new_plugin("review", acts_as=MEMBER)

    @plugin.every(at="09:00")
    def review(work):
        with work.writing() as ctx:
            ctx.call("add_card", title="Review the risks")

    server = start_server(plugins=[plugin])
    owner, board = with_board(server, time_zone=zone)

    def cards_now():
        run_due_schedules(server.platform)
        return owner.call("find_cards", board=board)["total"]

    for count, moment in enumerate(nine_oclocks):
        time_travel(moment)
        time_travel(minutes=-1)
        assert cards_now() == count
        time_travel(minutes=1)
        assert (cards_now(), cards_now()) == (count + 1, count + 1)
    time_travel(days=21)
    assert (cards_now(), cards_now()) == (3, 3)

    [entry] = owner.call("board_activity", board=board, limit=1)["entries"]
    assert entry["who"] == "Review"
    owner.call("undo", board=board, run=entry["run"])
    assert cards_now() == 2


def test_a_plugin_is_at_most_a_member_and_its_failure_reaches_the_test(start_server):
    plugin = new_plugin("bossy", acts_as=MEMBER)

    @plugin.every(minutes=5)
    def invite(work):
        with work.writing() as ctx:
            ctx.call("add_member", email="friend@otter.test")

    server = start_server(plugins=[plugin, new_plugin("king", acts_as=OWNER)])
    assert "at most a member" in server.platform.plugins.entries["king"].fix
    with_board(server)
    with pytest.raises(Forbidden, match="owner"):
        server.run_schedules("bossy")


@pytest.mark.parametrize("in_background", [False, True])
def test_changes_that_cause_changes_stop_after_five(start_server, caplog, in_background):
    plugin = new_plugin("echo", acts_as=MEMBER)

    def otter_on_event(ctx, event):
        ctx.call("edit_card", card=event.card_id, title=event.after["title"] + "!")

    def otter_after_commit(work, event):
        with work.writing() as ctx:
            otter_on_event(ctx, event)

    plugin.hook(events=["card.added", "card.edited"])(otter_after_commit if in_background else otter_on_event)
    server = start_server(plugins=[plugin])
    owner, board = with_board(server)
    card = owner.call("add_card", board=board, title="A")["id"]
    server.run_background_work("echo")
    assert owner.call("show_card", card=card)["title"] == "A!!!!!"
    assert "5 changes in a row" in caplog.text


@pytest.mark.parametrize("meddles", [False, True])
def test_a_write_answers_with_the_card_as_the_hooks_have_left_it(start_server, meddles):
    plugin = new_plugin("stamp")

    @plugin.hook(events=["card.*"])
    def otter_on_event(ctx, event):
        if meddles and not event.depth:
            ctx.call("edit_card", card=event.card_id, description=f"After entry {event.seq}")

    owner, board = with_board(start_server(plugins=[plugin]))
    for name, arguments in [
        ("add_card", {"title": "A", "list_name": "Doing", "due_date": "2020-01-01"}),
        ("edit_card", {"card": 1, "title": "B", "done": True, "labels": ["bug"]}),
        ("edit_card", {"card": 1, "done": False, "due_date": ""}),
        ("move_card", {"card": 1, "list_name": "Done"}),
    ]:
        reply = owner.call(name, board=board, **arguments)
        assert reply == owner.call("show_card", board=board, card=1)
        assert reply["description"].startswith("After") == meddles
