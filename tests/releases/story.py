"""What a kept release holds. All of it is made by operations, as people and assistants would make it."""

import json

from otter_platform.builtin.demo.people import owner_at
from otter_platform.builtin.demo.sample_board import fill_sample_board
from otter_platform.model.files import File
from otter_platform.model.records import OPERATOR
from otter_platform.testing.round_trip import exported, imported
from tests.oauth.flow import App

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
    server.run_background_work()

    imported(bo, json.dumps(exported(ann, board)), title="A copy")
    # Left waiting: background work, a delivery and an approval.
    ann.call("edit_card", card=card, done=False)
    ann.call("add_blocker", card=card, blocked_by=1)
    ann.call("set_assistants", board=board, rule="ask")
    robot.call("add_card", board=board, title="Waits for Ann")
    return board, robot.headers["Authorization"].removeprefix("Bearer ")


def reads(owner, board):
    """The paths whose replies a later release must still give."""
    yield from ("/api/me", "/api/boards", "/api/people", "/api/approvals", "/api/me/cards", "/api/me/notifications")
    for part in ("", "/members", "/invitations", "/activity", "/wip-limits", "/webhooks", "/cards?q=launch"):
        yield f"/api/boards/{board}{part}"
    for webhook in owner.call("list_webhooks", board=board):
        yield f"/api/webhooks/{webhook['id']}/deliveries"
    cards = owner.call("find_cards", board=board)["cards"]
    yield from (f"/api/cards/{card['id']}" for card in cards)
    last = max(cards, key=lambda card: card["number"])["id"]
    yield from (f"/api/cards/{last}/{part}" for part in ("history", "comments", "attachments", "blockers"))
