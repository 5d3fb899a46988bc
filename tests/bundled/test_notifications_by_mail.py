import pytest

from tests.support.mailbox import mailbox, mailing_server, server_with_mail  # noqa: F401

pytestmark = [pytest.mark.plugin("notifications"), pytest.mark.plugin("mail")]


@pytest.fixture
def post(server, mailbox, member, time_travel):  # noqa: F811
    """What the member is mailed, some minutes on."""

    def later(minutes=10):
        time_travel(minutes=minutes)
        server.run_schedules("notifications")
        return mailbox.take(server, member.email)

    mailbox.take(server, member.email)  # about being added to the board
    return later


def test_what_is_unread_is_gathered_into_one_mail_and_sent_once(owner, member, board, add, post):
    add("Before choosing mail", assignee=member.email)
    assert post() == []
    member.call("set_notification_mail", enabled=True)
    assert post() == []

    card = add("<img src=x onerror=alert(1)>\r\nBcc: spy@otter.test", assignee=member.email)
    assert post(minutes=1) == []
    [mail] = post()
    title = "<img src=x onerror=alert(1)> Bcc: spy@otter.test"
    assert mail["Subject"] == f"[Launch] {owner.email} assigned you a card: {title}"
    assert (mail["Bcc"], mail.get_content_type()) == (None, "text/plain")
    assert all(each in mail.get_content() for each in (f"#2 {title}", f"/cards/{card}"))

    owner.call("add_cards", board=board, cards=[{"title": "Step", "assignee": member.email}] * 8)
    owner.call("add_comment", card=card, text="Over to you, @max")
    [mail] = post()
    assert all(each in mail.get_content() for each in ("assigned you 8 cards", "and 3 more", "> Over to you, @max"))
    assert post() == []


def test_no_mail_once_it_is_read_or_declined_or_you_have_left(owner, member, board, add, post):
    member.call("set_notification_mail", enabled=True)
    add("Read in time", assignee=member.email)
    member.call("mark_notifications_read")
    assert post() == []

    add("Declined", assignee=member.email)
    member.call("set_notification_mail", enabled=False)
    assert post() == []

    member.call("set_notification_mail", enabled=True)
    add("Layoffs", assignee=member.email)
    owner.call("remove_member", board=board, email=member.email)
    assert post() == []
