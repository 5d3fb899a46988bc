"""What leaves the server, as mail or to a webhook, names nothing of a private board that a card is tied to."""

import pytest

from otter_platform.testing import Server
from tests.support.mailbox import mailbox  # noqa: F401
from tests.support.receiver import Receiver

pytestmark = pytest.mark.plugin("blockers", "links", "comments", "notifications", "mail", "webhooks")


@pytest.fixture
def server(mailbox, new_database, tmp_path, monkeypatch):  # noqa: F811
    for name, value in mailbox.environment.items():
        monkeypatch.setenv(name, value)
    with Server(tmp_path, database_url=new_database(), private_targets="127.0.0.1") as running:
        yield running


@pytest.fixture
def board_plugins():
    return ["webhooks"]


def test_mail_and_webhooks_name_no_private_card(server, mailbox, owner, member, board, add, time_travel):  # noqa: F811
    private = owner.call("create_board", title="Takeover")["id"]
    owner.call("edit_board", board=private, key="HUSH")
    secret, other = (owner.call("add_card", board=private, title=each)["id"] for each in ("Buy Acme", "Pay Acme"))
    member.call("set_notification_mail", enabled=True)
    card, twin = add("Launch", assignee=member.email), add("Twin")
    member.call("watch_card", card=card)
    with Receiver() as plain, Receiver() as chat:
        owner.call("add_webhook", board=board, url=plain.url, events=["*"])
        owner.call("add_webhook", board=board, url=chat.url, events=["*"], format="slack")
        owner.call("add_blocker", card=twin, blocked_by=secret)
        owner.call("link_cards", card=twin, to=secret, kind="duplicate_of")
        owner.call("merge_cards", card=twin, into=card)
        owner.call("add_blocker", card=other, blocked_by=card)
        owner.call("add_comment", card=secret, text=f"Acme needs {owner.call('show_board', board=board)['key']}-1")
        owner.call("remove_blocker", card=card, blocked_by=secret)
        owner.call("add_blocker", card=card, blocked_by=secret)
        owner.call("unlink_cards", card=card, to=secret)
        owner.call("move_card", card=secret, list_name="Done")
        for _ in range(20):  # messages to a chat are spaced out
            server.run_background_work()
            time_travel(minutes=1)
        server.run_schedules("notifications")
        mails = [each["Subject"] + each.get_content() for each in mailbox.take(server, member.email)]
    assert any("Work on another board unblocked" in each for each in mails)
    sent = [" ".join(each.body.decode() for each in receiver.requests) for receiver in (plain, chat)]
    for text in sent:
        assert "blocked by a card on another board" in text
        assert "removed the link to a card on another board" in text
    assert [word for word in ("Acme", "Takeover", "HUSH") if word in " ".join([*mails, *sent])] == []
