"""The kinds of lists, when cards started and were completed, boards' keys, and presets."""

from datetime import timedelta

import pytest

from otter_platform.api import Plugin
from otter_platform.model import clock
from otter_platform.model.board_keys import key_for
from otter_platform.model.list_kinds import guess_kinds

pytestmark = pytest.mark.storage


@pytest.fixture
def next_day(monkeypatch):
    """Moves the clock on by a day, and gives the new time as replies write it."""
    now = [clock.now().replace(microsecond=0)]
    monkeypatch.setattr(clock, "now", lambda: now[0])

    def move_on():
        now[0] += timedelta(days=1)
        return now[0].isoformat().replace("+00:00", "Z")

    return move_on


@pytest.fixture
def ops(owner):
    return owner.call("create_board", title="Ops", preset="software")["id"]


def times(card):
    return card["started_at"], card["completed_at"]


def kinds(person, board):
    return {each["name"]: each["kind"] for each in person.call("list_lists", board=board)}


def test_a_new_board_has_a_ready_a_started_and_a_done_list(owner, board):
    assert kinds(owner, board) == {"To do": "ready", "Doing": "started", "Done": "done"}


def test_the_software_preset_has_its_lists_and_switches_on_the_plugins_that_name_it(start_server):
    server = start_server(plugins=[Plugin("builds", title="Builds", api=1, presets=["software"])])
    ada = server.person("ada@otter.test")
    made = ada.call("create_board", title="Ops", preset="software")
    assert [(each["name"], each["kind"], each["done"]) for each in made["lists"]] == [
        ("Triage", "triage", False),
        ("Backlog", "backlog", False),
        ("Ready", "ready", False),
        ("Doing", "started", False),
        ("Review", "started", False),
        ("Done", "done", True),
        ("Cancelled", "cancelled", True),
    ]
    assert "builds" in made["plugins"]
    assert "builds" not in ada.call("create_board", title="Home")["plugins"]


def test_a_card_keeps_its_first_start_and_its_last_completion(owner, ops, next_day):
    created = next_day()
    card = owner.call("add_card", board=ops, title="Renew the certificate")
    assert (card["created_at"], *times(card)) == (created, None, None)

    def move(name):
        return next_day(), times(owner.call("move_card", card=card["id"], list_name=name))

    started, now = move("Doing")
    assert now == (started, None)
    assert move("Review")[1] == (started, None)
    finished, now = move("Done")
    assert now == (started, finished)
    assert move("Doing")[1] == (started, None)
    finished, now = move("Done")
    assert now == (started, finished)


def test_a_cancelled_card_is_done_but_not_completed_even_if_ticked(owner, ops, next_day):
    card = owner.call("add_card", board=ops, title="Port it to the fax")["id"]
    ticked = next_day()
    assert times(owner.call("edit_card", card=card, done=True)) == (None, ticked)
    gone = owner.call("move_card", card=card, list_name="Cancelled")
    assert (gone["done"], gone["cancelled"], gone["completed_at"]) == (True, True, None)
    assert owner.call("find_cards", board=ops)["cards"][0]["cancelled"] is True


@pytest.mark.parametrize("change", ["start", "reopen", "untick", "other board"])
def test_undo_restores_the_times(owner, ops, board, next_day, change):
    card = owner.call("add_card", board=ops, title="A", list_name="Ready" if change in ("start", "untick") else "Done")
    if change == "untick":
        card = owner.call("edit_card", card=card["id"], done=True)
    next_day()
    robot = owner.connect()
    if change == "untick":
        changed = robot.call("edit_card", card=card["id"], done=False)
    elif change == "other board":
        changed = robot.call("move_card_to_board", card=card["id"], to_board=board, list_name="Doing")
    else:
        changed = robot.call("move_card", card=card["id"], list_name="Doing")
    assert times(changed) != times(card)
    next_day()
    robot.call("undo", board=changed["board_id"])
    assert times(owner.call("show_card", card=card["id"])) == times(card)


def test_when_a_list_becomes_done_its_cards_were_completed_as_they_entered_it(owner, board, next_day):
    owner.call("add_list", board=board, name="Shipped", kind="ready")
    first, second = (owner.call("add_card", board=board, title=title)["id"] for title in "AB")
    entered = next_day()
    for card in (first, second):
        owner.call("move_card", card=card, list_name="Shipped")
    next_day()
    owner.call("move_card", card=second, top=True)
    next_day()
    assert owner.call("edit_list", board=board, list_name="Shipped", kind="done")["done"] is True
    assert times(owner.call("show_card", card=second)) == (None, entered)
    owner.call("undo", board=board)
    assert kinds(owner, board)["Shipped"] == "ready"
    assert times(owner.call("show_card", card=second)) == (None, None)


def test_a_kind_that_contradicts_done_is_refused(owner, board):
    reply = owner.request("edit_list", board=board, list_name="Doing", kind="cancelled", done=False)
    assert (reply.status_code, reply.json()["error"]["message"]) == (
        400,
        "done: a cancelled list is done. Send only kind.",
    )


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("Inbox, 💡 Ideas, To Do, In progress, Done*, Won’t do*", "triage backlog ready started done cancelled"),
        ("One, Two, Three, Four*, Notes", "ready started started done backlog"),
        ("Dreams, Ready, This week, Doing, Sign-off, Live*", "backlog ready ready started started done"),
        ("To do, Cancelled", "ready backlog"),
    ],
)
def test_kinds_are_guessed_from_names_and_order(names, expected):
    assert guess_kinds([(name.rstrip("*"), name.endswith("*")) for name in names.split(", ")]) == expected.split()


@pytest.mark.parametrize(
    ("title", "key"), [("Ops", "OPS"), ("The Website", "WEB"), ("Équipe", "EQU"), ("2027 Q1", "Q1"), ("看板", "CARD")]
)
def test_a_key_is_made_from_the_title(title, key):
    assert key_for(title) == key


def test_a_key_and_a_number_name_a_card_on_any_of_the_callers_boards(owner, ops, stranger):
    second = owner.call("create_board", title="Ops")
    assert second["key"] == "OPS2"
    ours, other = (owner.call("add_card", board=each, title="A")["id"] for each in (ops, second["id"]))
    assert owner.call("show_card", card="ops-1")["id"] == ours
    assert owner.call("edit_card", card="OPS2-1", title="B")["id"] == other
    assert stranger.request("show_card", card="OPS-1").status_code == 404

    owner.call("edit_board", board=second["id"], key="ops")
    assert "More than one card fits" in owner.request("show_card", card="OPS-1").json()["error"]["message"]
    assert owner.call("show_card", board=ops, card="OPS-1")["id"] == ours
    titled = owner.call("add_card", board=ops, title="OPS-1")["id"]
    assert owner.call("show_card", card="OPS-1")["id"] == titled


@pytest.mark.parametrize("key", ["A", "1A", "OPS-1", "ÄÖ", "ABCDEFGHIJK"])
def test_a_bad_key_is_refused(owner, ops, key):
    assert "cannot be a key" in owner.request("edit_board", board=ops, key=key).json()["error"]["message"]


@pytest.mark.parametrize(("kind", "by_undo"), [("cancelled", True), ("ready", True), ("cancelled", False)])
def test_a_list_that_is_done_once_more_has_its_cards_own_times_of_completion(owner, board, next_day, kind, by_undo):
    owner.call("add_list", board=board, name="Shipped", kind="done")
    early, ticked, back = (owner.call("add_card", board=board, title=each, list_name="Done")["id"] for each in "ABC")
    owner.call("move_card", card=ticked, list_name="To do")
    next_day()
    owner.call("edit_card", card=ticked, done=True)
    next_day()
    before = [times(owner.call("move_card", card=each, list_name="Shipped")) for each in (early, ticked, back)]
    next_day()
    robot = owner.connect()
    robot.call("edit_list", board=board, list_name="Shipped", kind=kind)
    assert owner.call("show_card", card=early)["completed_at"] is None
    returned = next_day()
    for name in ("To do", "Shipped"):
        owner.call("move_card", card=back, list_name=name)
    if by_undo:
        assert robot.call("undo", board=board)["skipped"] == []
    else:
        owner.call("edit_list", board=board, list_name="Shipped", kind="done")
    after = [times(owner.call("show_card", card=each)) for each in (early, ticked, back)]
    assert after == [*before[:2], (None, returned)]
