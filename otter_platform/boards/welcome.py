"""Telling someone by mail that they have been added to a board."""

from functools import partial

from sqlalchemy import select

from otter_platform.accounts import letters
from otter_platform.accounts.links import NEW_ACCOUNT, mail_link
from otter_platform.accounts.mail import INVITATION, mail_is_set_up, queue_mail
from otter_platform.host.platform import platform_of
from otter_platform.model.records import Member
from otter_platform.operations.context import Context
from otter_platform.storage.schema import people


def welcome(ctx: Context, member: Member) -> None:
    if member.id == ctx.person.id or not mail_is_set_up(ctx):
        return
    platform = platform_of(ctx)
    write = partial(letters.added_to_board, member.email, ctx.person, ctx.board, member.role.value)
    if member.verified or not platform.settings.passwords:
        mail = write("Open it here:" if member.verified else letters.SIGN_IN, ctx.url(f"/boards/{ctx.board.id}"))
    elif ctx.conn.scalar(select(people.c.password_hash).where(people.c.id == member.id)):
        step = 'To get in, verify your address. If you never made an account, choose "Forgot your password?" instead:'
        mail = write(step, ctx.url("/profile"))
    else:
        mail_link(platform, ctx.conn, NEW_ACCOUNT, partial(write, letters.MAKE_ACCOUNT), INVITATION, ctx.person.id)
        return
    queue_mail(platform, ctx.conn, mail, INVITATION, ctx.person.id, member_of=ctx.board.id)
