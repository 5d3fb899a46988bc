"""Managing webhooks, and what arrives at a receiver that the test starts on loopback."""

import logging
import threading
from contextlib import ExitStack
from functools import partial

import pytest
import standardwebhooks
from sqlalchemy import func, select

from otter_platform.background.after_commit import MOST_ATTEMPTS
from otter_platform.testing import CallError, Server
from otter_plugins.webhooks import delivery, log
from otter_plugins.webhooks.model import Delivery, Pending
from otter_plugins.webhooks.operations import MOST_ON_BOARD
from tests.boards.helpers import at_once, feed, refused, tables_holding
from tests.support.receiver import Receiver

pytestmark = pytest.mark.plugin("webhooks")


@pytest.fixture(scope="module")
def allowing_server(new_database, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("hooks"), database_url=new_database(), private_targets="127.0.0.1") as running:
        yield running


@pytest.fixture
def server(allowing_server):
    yield allowing_server
    allowing_server.close_clients()


@pytest.fixture
def board_plugins():
    return ["webhooks"]


@pytest.fixture
def listen(owner, board):
    """Starts a receiver and adds a webhook to it, which is its `webhook`."""
    with ExitStack() as stack:

        def start(**options):
            receiver = stack.enter_context(Receiver())
            receiver.webhook = owner.call("add_webhook", board=board, url=f"{receiver.url}/hush", **options)
            receiver.id = receiver.webhook["id"]
            return receiver

        yield start
        # Or a later test would run this one's retries, against a port that is no longer ours.
        owner.call("delete_board", board=board)


@pytest.fixture
def retry(time_travel, run_background_work):
    def next_round():
        time_travel(hours=7)
        return run_background_work()

    return next_round


def types(receiver):
    return [request.json["type"] for request in receiver.requests]


def attempts(owner, receiver, *fields):
    """Oldest first."""
    entries = reversed(owner.call("webhook_deliveries", webhook=receiver.id))
    return [tuple(each[field] for field in fields or ("attempt", "outcome", "status")) for each in entries]


def rows(server, table, receiver):
    with server.platform.database.read() as conn:
        return conn.scalar(select(func.count()).where(table.webhook_id == receiver.id))


def test_it_is_off_on_a_new_board(owner):
    with refused(404, "switched off"):
        owner.call("list_webhooks", board=owner.call("create_board", title="Plain")["id"])


def test_a_change_arrives_in_the_background_signed_as_the_spec_says(owner, board, listen, run_background_work):
    receiver, other = listen(), listen()
    card = owner.connect(name="Robot").call("add_card", board=board, title="Ünïcode 🦦")
    assert receiver.requests == []
    run_background_work()
    [request] = receiver.requests
    payload = standardwebhooks.Webhook(receiver.webhook["secret"]).verify(request.body, request.headers)
    [entry] = owner.call("card_history", card=card["id"])
    data = payload["data"]
    assert (payload["type"], payload["timestamp"]) == ("card.added", entry["at"])
    assert (data["id"], data["who"], data["via"], data["action"]) == (
        entry["id"],
        owner.email,
        "Robot",
        entry["action"],
    )
    assert data["card"] == {key: card[key] for key in ("id", "number", "title", "url")}
    assert (data["board"]["id"], data["before"], data["after"]["list"]) == (board, {}, "To do")
    assert (request.path, request.headers["content-type"]) == ("/hush", "application/json")
    assert "." not in request.headers["webhook-id"]
    with pytest.raises(standardwebhooks.WebhookVerificationError):
        standardwebhooks.Webhook(other.webhook["secret"]).verify(request.body, request.headers)


def test_the_slack_form_escapes_what_people_typed(server, owner, board, add, listen, run_background_work, retry):
    card = add("<!channel> R&D")
    receiver = listen(format="slack")
    owner.call("add_list", board=board, name="<@U1>")
    owner.call("move_card", card=card, list_name="<@U1>")
    run_background_work()
    retry()
    place = f"<{server.url}/boards/{board}|Launch>"
    assert [request.json for request in receiver.requests] == [
        {"text": f"{place}: {owner.email} added the list &lt;@\u200bU1&gt;"},
        {
            "text": f"{place} / <{server.url}/cards/{card}|#1 &lt;!channel&gt; R&amp;D>: "
            f"{owner.email} moved from To do to &lt;@\u200bU1&gt;"
        },
    ]


def test_a_webhook_gets_only_the_events_it_chose_at_the_time(owner, board, add, listen, run_background_work):
    card = add("Before any webhook")
    moves, lists, everything = listen(events=["card.moved"]), listen(events=["list.*"]), listen(events=[])
    owner.call("move_card", card=card, list_name="Doing")
    owner.call("add_list", board=board, name="Later")
    owner.call("edit_webhook", webhook=lists.id, events=["card.*"])
    owner.call("archive_card", card=card)
    late = listen()
    run_background_work()
    assert types(moves) == ["card.moved"]
    assert types(lists) == ["list.added", "card.archived"]
    assert types(everything) == ["card.moved", "list.added", "card.archived"]
    assert types(late) == []


def test_nothing_arrives_of_a_refused_change_or_of_another_board(owner, board, add, listen, run_background_work):
    card, other = add("Ours"), owner.call("create_board", title="Other")["id"]
    owner.call("set_plugin", board=other, name="webhooks", enabled=True)
    receiver = listen()
    with refused(404):
        owner.call("add_cards", board=board, cards=["Rolled back", {"title": "B", "list_name": "Nowhere"}])
    owner.call("move_card_to_board", card=card, to_board=other)
    for number in range(5):
        owner.call("edit_card", card=card, title=f"Theirs {number}")
    run_background_work()
    assert types(receiver) == ["card.left"]
    assert receiver.requests[0].json["data"]["card"] == {"id": card, "number": None, "title": None, "url": None}


def test_a_retry_keeps_its_id_and_repeats_nothing_for_others(owner, add, listen, run_background_work, retry):
    failing, healthy = listen(), listen()
    failing.status = 500
    add("One")
    run_background_work()
    failing.status = 204
    assert (retry(), retry()) == (1, 0)
    assert attempts(owner, failing) == [(1, "retrying", 500), (2, "delivered", 204)]
    assert len(healthy.requests) == 1
    first, second = (request.headers["webhook-id"] for request in failing.requests)
    assert first == second != healthy.requests[0].headers["webhook-id"]
    assert attempts(owner, failing, "event", "message_id") == [("card.added", first)] * 2


def test_a_redirect_is_a_failure_and_retries_end(server, owner, add, listen, retry):
    receiver = listen()
    receiver.status, receiver.headers = 302, {"Location": "/elsewhere"}
    add("One")
    for _ in range(MOST_ATTEMPTS + 1):
        retry()
    assert [request.path for request in receiver.requests] == ["/hush"] * MOST_ATTEMPTS
    assert attempts(owner, receiver)[-2:] == [(MOST_ATTEMPTS - 1, "retrying", 302), (MOST_ATTEMPTS, "failed", 302)]
    assert rows(server, Pending, receiver) == 0


def test_no_receiver_waits_for_another_to_answer(add, listen, run_background_work):
    first, second = listen(), listen()
    both = threading.Barrier(2, timeout=5)
    first.before_answering = second.before_answering = both.wait
    add("One")
    run_background_work()
    assert (both.broken, types(first), types(second)) == (False, ["card.added"], ["card.added"])


def test_no_lock_or_connection_is_held_while_a_receiver_answers(server, owner, board, add, listen, run_background_work):
    receiver, seen = listen(events=["card.added"]), []

    def meanwhile():
        seen.append(server.platform.database.engine.pool.checkedout())
        seen.append(owner.call("add_list", board=board, name="Meanwhile")["name"])

    receiver.before_answering = meanwhile
    add("One")
    run_background_work()
    assert (seen, attempts(owner, receiver)) == ([0, "Meanwhile"], [(1, "delivered", 200)])


def test_a_receiver_that_timed_out_is_left_alone_for_a_while(
    owner, add, listen, run_background_work, retry, time_travel, monkeypatch
):
    time_travel(seconds=0)
    silent = listen()
    silent.drips_after = b""
    add("One")
    with monkeypatch.context() as impatient:
        impatient.setattr(delivery, "SECONDS_TO_ANSWER", 0.1)
        run_background_work()
    silent.drips_after = None
    add("Two")
    run_background_work()
    retry()
    [timed_out, put_off, *retried] = attempts(owner, silent, "outcome", "error")
    assert timed_out == ("retrying", "127.0.0.1 did not answer within 0.1 seconds.")
    assert put_off == ("retrying", "Put off, because 127.0.0.1 has just timed out.")
    assert retried == [("delivered", None)] * 2


def test_410_disables_a_webhook_until_an_owner_enables_it(owner, board, add, listen, run_background_work, retry):
    receiver = listen()
    receiver.status = 410
    add("Answered with 410")
    add("Queued behind it")
    run_background_work()
    add("While disabled")
    assert attempts(owner, receiver) == [(1, "gone", 410)]
    assert owner.call("list_webhooks", board=board)[0]["enabled"] is False
    assert "answered 410 Gone" in owner.http.get(f"/boards/{board}/settings").text
    receiver.status = 200
    owner.call("edit_webhook", webhook=receiver.id, enabled=True)
    add("Afterwards")
    retry()
    assert [each.json["data"]["card"]["title"] for each in receiver.requests] == ["Answered with 410", "Afterwards"]


def test_a_test_goes_once_to_its_own_webhook_whatever_it_chose(owner, listen, run_background_work, retry):
    tested, other = listen(events=["list.*"]), listen()
    tested.status = 500
    queued = owner.mcp().call("test_webhook", webhook=tested.id)
    run_background_work()
    retry()
    assert (types(tested), types(other)) == (["webhooks.test"], [])
    assert attempts(owner, tested, "message_id", "outcome") == [(queued["message_id"], "failed")]


@pytest.mark.parametrize("how", ["remove", "disable", "switch off"])
def test_what_is_waiting_is_dropped_when_a_webhook_is_stopped(owner, board, add, listen, retry, how):
    receiver = listen()
    receiver.status = 503
    add("One")
    retry()
    {
        "remove": partial(owner.call, "remove_webhook", webhook=receiver.id),
        "disable": partial(owner.call, "edit_webhook", webhook=receiver.id, enabled=False),
        "switch off": partial(owner.call, "set_plugin", board=board, name="webhooks", enabled=False),
    }[how]()
    add("Two")
    retry()
    assert (len(receiver.requests), retry()) == (1, 0)


def test_switching_on_again_starts_with_nothing_waiting(server, owner, board, add, listen, retry):
    receiver = listen(events=["card.*"])
    add("Never sent")
    for enabled in (False, True):
        owner.call("set_plugin", board=board, name="webhooks", enabled=enabled)
        retry()
    assert (receiver.requests, rows(server, Pending, receiver)) == ([], 0)


def test_removing_a_webhook_during_its_delivery_ends_the_work(server, owner, add, listen, retry):
    receiver = listen()
    receiver.status = 500
    receiver.before_answering = partial(owner.call, "remove_webhook", webhook=receiver.id)
    add("One")
    retry()
    assert (retry(), rows(server, Delivery, receiver), rows(server, Pending, receiver)) == (0, 0, 0)


def test_the_log_keeps_the_latest_attempts(server, owner, add, listen, run_background_work, monkeypatch):
    monkeypatch.setattr(log, "KEPT", 3)
    receiver = listen()
    for number in range(5):
        add(f"Card {number}")
    run_background_work()
    assert rows(server, Delivery, receiver) == 3
    assert attempts(owner, receiver, "message_id") == [(each.headers["webhook-id"],) for each in receiver.requests[2:]]
    [newest] = owner.call("webhook_deliveries", webhook=receiver.id, limit=1)
    assert newest["message_id"] == receiver.requests[-1].headers["webhook-id"]


def test_the_url_and_the_secret_get_into_no_history_log_or_stored_reply(
    server, owner, member, board, add, listen, run_background_work, caplog
):
    caplog.set_level(logging.INFO, "otter_platform")
    receiver = listen()
    receiver.status, receiver.body = 500, b"hush"
    routes = {"POST": f"/api/boards/{board}/webhooks", "PATCH": f"/api/webhooks/{receiver.id}"}
    for method, body in (("POST", {"url": f"{receiver.url}/hush"}), ("PATCH", {"format": "slack"})):
        owner.http.request(method, routes[method], json=body, headers={"Idempotency-Key": method}).raise_for_status()
    owner.call("test_webhook", webhook=receiver.id)
    add("One")
    run_background_work()

    page = f"/boards/{board}/settings"
    assert "/hush" in owner.http.get(page).text
    assert "whsec_" not in owner.http.get(page).text + str(owner.call("list_webhooks", board=board))
    assert "hush" not in member.http.get(page).text + caplog.text + str(attempts(owner, receiver, "error"))
    owner.call("remove_webhook", webhook=receiver.id)
    assert tables_holding(server, "/hush") | tables_holding(server, "whsec_") == set()
    assert [each for each in feed(member, board) if "webhook " in each] == [
        f"{verb} webhook to 127.0.0.1" for verb in ("added a", "added a", "changed the", "tested the", "removed the")
    ]


@pytest.mark.parametrize(
    ("arguments", "phrase"),
    [
        ({"url": "http://10.0.0.1/"}, "url: 10.0.0.1 is a private address"),
        ({"url": "mailto:bo@otter.test"}, "http or https"),
        ({"events": ["card.created"]}, "added, edited, moved"),
        ({"events": ["moved"]}, "card.moved"),
        ({"format": "xml"}, "slack"),
    ],
)
def test_bad_arguments_are_refused_at_once(owner, board, arguments, phrase):
    with refused(400, phrase):
        owner.call("add_webhook", board=board, **{"url": "https://hooks.invalid/"} | arguments)


def test_a_board_has_a_cap_even_under_a_race(owner, board):
    add_one = partial(owner.call, "add_webhook", board=board, url="https://hooks.invalid/")
    refusals = [each for each in at_once(*[add_one] * (MOST_ON_BOARD + 2)) if isinstance(each, CallError)]
    assert [(each.status, str(MOST_ON_BOARD) in each.message) for each in refusals] == [(409, True)] * 2
    assert len(owner.call("list_webhooks", board=board)) == MOST_ON_BOARD


def test_by_default_loopback_is_refused_as_an_address_at_once_and_as_a_name_at_delivery(start_server):
    server = start_server(private_targets=())
    owner = server.person()
    board = owner.call("create_board", title="Launch")["id"]
    owner.call("set_plugin", board=board, name="webhooks", enabled=True)
    with Receiver() as receiver:
        with refused(400, "OTTER_PRIVATE_TARGETS"):
            owner.call("add_webhook", board=board, url=receiver.url)
        webhook = owner.call("add_webhook", board=board, url=f"http://localhost:{receiver.port}/")["id"]
        owner.call("test_webhook", webhook=webhook)
        server.run_background_work()
    [attempt] = owner.call("webhook_deliveries", webhook=webhook)
    assert attempt["error"].startswith("localhost is a private address")
    assert receiver.requests == []


def test_retry_after_pauses_the_receiver_and_uses_up_no_attempts(add, listen, run_background_work, time_travel):
    time_travel(seconds=0)
    receiver = listen()
    receiver.status, receiver.headers = 429, {"Retry-After": "120"}
    add("First")
    add("Second")
    for turn in range(1, MOST_ATTEMPTS + 3):
        run_background_work()
        time_travel(seconds=119)
        run_background_work()
        assert len(receiver.requests) == turn
        time_travel(seconds=1)
    receiver.status, receiver.requests = 200, []
    time_travel(seconds=1)
    run_background_work()
    assert sorted(request.json["data"]["card"]["title"] for request in receiver.requests) == ["First", "Second"]


def test_a_chat_gets_one_message_a_second_in_order_and_is_not_pinged(add, listen, run_background_work, time_travel):
    time_travel(seconds=0)
    chat, program = listen(format="slack", events=["card.*"]), listen(events=["card.*"])
    for title in ("@everyone", "hi@channel", "@here"):
        add(title)
    for count in (1, 2, 3):
        run_background_work()
        assert (len(chat.requests), len(program.requests)) == (count, 3)
        time_travel(seconds=1)
    texts = [request.json["text"] for request in chat.requests]
    assert all(f"@\u200b{name}" in text for name, text in zip(("everyone", "channel", "here"), texts, strict=True))
