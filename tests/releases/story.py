"""What a kept release holds. All of it is made by operations, as people and assistants would make it."""

import io
import json

from PIL import Image

from otter_platform.builtin.demo.people import owner_at
from otter_platform.builtin.demo.sample_board import fill_sample_board
from otter_platform.model.files import File
from otter_platform.model.records import OPERATOR
from otter_platform.testing.round_trip import exported, imported
from tests.oauth.flow import App
from tests.support import histories
from tests.support.git_hosts import deliver, pull_request

BASE_URL, MOMENT = "http://127.0.0.1:8000", "2027-03-12T09:00:00+00:00"
OWNER, PASSWORD = "ann@otter.test", "a password of the fixture"
PICTURE = bytes(range(256))


def fill(server, receiver):
    """Gives the main board's id, and a token of its owner's."""
    platform = server.platform
    fill_sample_board(platform, owner_at(platform, OWNER)[0])
    link = platform.dispatcher.call(OPERATOR, "create_password_link", {"email": OWNER})["url"]
    server.client().http.post(link.removeprefix(BASE_URL), data={"name": "Ann", "password": PASSWORD})
    platform.dispatcher.call(OPERATOR, "edit_person", {"email": OWNER, "admin": True})
    ann, bo = server.person(OWNER), server.person("bo@otter.test")
    board = ann.call("my_boards")[0]["id"]
    for name in platform.plugins.switchable:
        ann.call("set_plugin", board=board, name=name, enabled=True)
    ann.call("add_member", board=board, email=bo.email)
    ann.call("create_invitation", board=board, role="viewer")
    ann.call("add_webhook", board=board, url=receiver.url, events=["card.ticked"])
    ann.call("set_wip_limit", board=board, list_name="Doing", limit=20)
    bo.call("set_notification_mail", enabled=True)
    _add_automation(server, ann, bo, board)
    _add_a_board_with_a_past(server, bo)

    text = {"title": "Später: 请发送发票 🦦", "description": 'It\'s "quoted",\n<b>two</b> lines; a \\ too.'}
    card = ann.call("add_card", board=board, assignee=bo.email, due_date="2027-03-01", idempotency_key="k", **text)[
        "id"
    ]
    comment = bo.call("add_comment", card=card, text="First thoughts, @ann")["id"]
    bo.call("edit_comment", comment=comment, text="Second thoughts, @ann")
    ann.call("attach_file", card=card, file=File.of("bytes.bin", PICTURE).model_dump())
    ann.call("attach_link", card=card, url="https://example.com/plan")
    removed = ann.call("attach_file", card=card, file=File.of("old.txt", "Removed").model_dump())["id"]
    ann.call("remove_attachment", attachment=removed)
    ann.call("save_checklist", card=card, items=["Draft", "Send"])
    ann.call("edit_card", card=card, done=True)
    robot = ann.connect(name="Robot")
    robot.call("claim_next_card", board=board)
    App(server.client().http).connect(ann.http)
    server.run_background_work(*platform.plugins.entries)  # the mail stays in the queue

    imported(bo, json.dumps(exported(ann, board)), title="A copy")
    # Left waiting: background work, a delivery and an approval.
    ann.call("edit_card", card=card, done=False)
    ann.call("add_blocker", card=card, blocked_by=1)
    ann.call("set_assistants", board=board, rule="ask")
    robot.call("add_card", board=board, title="Waits for Ann")
    return board, robot.headers["Authorization"].removeprefix("Bearer ")


def _add_automation(server, ann, bo, board):
    comment = [{"tool": "add_comment", "arguments": {"text": "A rule saw this."}}]
    ann.call("add_rule", board=board, name="Greet", when="card.added", only="label:chore", then=comment)
    chore = ann.call("add_card", board=board, title="Water the plants", labels=["chore"], due_date="2027-03-15")
    card = chore["id"]
    ann.call("set_repeat", card=card, rule="weekly")
    ann.call("save_template", card=card, name="Chore")
    ann.call("add_calendar_feed", board=board)
    ann.call("ask_assistant", board=board, message="What is due?")

    Image.new("RGB", (8, 8), "teal").save(picture := io.BytesIO(), "PNG")
    attached = ann.call("attach_file", card=card, file=File.of("teal.png", picture.getvalue()).model_dump())
    ann.http.get(f"/api/attachments/{attached['id']}/thumbnail").raise_for_status()

    hook, host = ann.call("add_git_hook", board=board, host="github"), server.client().http
    key = f"{ann.call('show_board', board=board)['key']}-{chore['number']}"
    run = {"head_sha": "head7", "name": "tests", "conclusion": "success", "started_at": MOMENT, "completed_at": MOMENT}
    deliver(host, hook, "pull_request", pull_request("opened", f"Closes {key}", number=7)).raise_for_status()
    deliver(host, hook, "check_run", {"check_run": run}).raise_for_status()

    robin = server.client({"Authorization": f"Bearer {ann.call('add_agent', board=board, name='Robin')['token']}"})
    ann.call("edit_card", card=card, assignee="Robin")
    robin.call("report_progress", card=card, text="Found the watering can.")
    robin.call("ask_person", card=card, question="The cactus too?", options=["Yes", "No"])

    away = ann.call("add_card", board=board, title="Belongs elsewhere")["id"]
    ann.call("add_comment", card=away, text="Not ours")
    bo.call("move_card_to_board", card=away, to_board=bo.call("create_board", title="Elsewhere")["id"])


def _add_a_board_with_a_past(server, person):
    """It has enough history for a forecast, by which its one parent card is likely to be late."""
    board = histories.imported(person, histories.finished_daily([1] * 21, "2027-03-11"))
    parent = person.call("add_card", board=board, title="Too much", due_date="2027-03-13")["id"]
    person.call("add_cards", board=board, cards=[{"title": "A part", "parent": parent}] * 8)
    server.run_schedules("insights")


def reads(owner, board):
    """The paths whose replies a later release must still give."""
    yield from ("/api/me", "/api/boards", "/api/people", "/api/approvals", "/api/me/cards", "/api/me/notifications")
    for part in ("", "/members", "/invitations", "/activity", "/wip-limits", "/webhooks", "/cards?q=launch"):
        yield f"/api/boards/{board}{part}"
    for part in ("agents", "cycles", "fields", "git", "rules", "templates", "views"):
        yield f"/api/boards/{board}/{part}"
    for webhook in owner.call("list_webhooks", board=board):
        yield f"/api/webhooks/{webhook['id']}/deliveries"
    cards = owner.call("find_cards", board=board)["cards"]
    yield from (f"/api/cards/{card['id']}" for card in cards)
    last = max(cards, key=lambda card: card["number"])["id"]
    yield from (f"/api/cards/{last}/{part}" for part in ("history", "comments", "attachments", "blockers"))
