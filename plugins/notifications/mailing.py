"""Mail for those who want it: what they have not read on one board, gathered into one message."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import select, update

from otter_platform.api import Context, Mail, Work, mail_is_set_up, send_mail
from otter_plugins.notifications.inbox import UNREAD, Entry, current, entries
from otter_plugins.notifications.model import MailChoice, Notification, plugin

EVERY_MINUTES = 10
# Mail waits this long, so that someone who has the board open can read the notification there and get no mail.
GRACE = timedelta(minutes=5)
ENTRIES_IN_A_MAIL = 20

_SINCE = select(MailChoice.since).where(MailChoice.person_id == Notification.person_id).correlate(Notification)
_TO_MAIL = UNREAD & ~Notification.mailed & (Notification.at >= _SINCE.scalar_subquery())


@plugin.every(minutes=EVERY_MINUTES)
def mail_the_unread(work: Work) -> None:
    with work.reading() as ctx:
        if not mail_is_set_up(ctx):
            return
        waited = current(Notification.person_id).where(_TO_MAIL, Notification.at <= ctx.now - GRACE)
        people = ctx.conn.scalars(waited.distinct(), {"boards": [ctx.board.id]}).all()
    for person_id in people:
        with work.writing() as ctx:
            _mail(ctx, person_id)


def _mail(ctx: Context, person_id: str) -> None:
    theirs = _TO_MAIL & (Notification.person_id == person_id)
    member = next((each for each in ctx.members() if each.id == person_id), None)
    if member and (found := entries(ctx, [ctx.board], theirs, limit=ENTRIES_IN_A_MAIL + 1)):
        send_mail(ctx, Mail(to=member.email, subject=_subject(ctx, found), text=_text(ctx, found)))
    here = Notification.id.in_(current(Notification.id).where(theirs).correlate(None))
    ctx.conn.execute(update(Notification).where(here).values(mailed=True), {"boards": [ctx.board.id]})


def _subject(ctx: Context, found: Sequence[Entry]) -> str:
    first = found[0]
    title = f": {first['cards'][0]['title']}" if len(first["cards"]) == 1 else ""
    return f"[{ctx.board.title}] {first['text']}{', and more' if len(found) > 1 else title}"


def _text(ctx: Context, found: Sequence[Entry]) -> str:
    lines = []
    for entry in found[:ENTRIES_IN_A_MAIL]:
        lines.append(_one_line(entry["text"]))
        for card in entry["cards"]:
            lines += [f"  #{card['number']} {_one_line(card['title'])}", f"  {ctx.url('/cards/' + card['id'])}"]
        if "more_cards" in entry:
            lines.append(f"  and {entry['more_cards']:,} more")
        if "excerpt" in entry:
            lines.append(f"  > {entry['excerpt']}")
        lines.append("")
    if len(found) > ENTRIES_IN_A_MAIL:
        lines += ["Your inbox has more.", ""]
    return "\n".join([*lines, f"Read your inbox, or stop these mails: {ctx.url('/pages/notifications')}", ""])


def _one_line(text: str) -> str:
    """So that a title cannot pass for lines of the mail's own."""
    return " ".join(text.split())
