"""Where the outbox attaches to the core."""

from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from otter_platform.background.jobs import Handler
from otter_platform.builtin.mail import delivery, operations, outbox
from otter_platform.host.features import feature_hook
from otter_platform.host.platform import Platform
from otter_platform.model.errors import BadInput
from otter_platform.model.mail import Mail

__all__ = ["operations"]


@feature_hook
def can_send_mail(platform: Platform) -> bool:
    return outbox.deliverer(platform) is not None


@feature_hook
def queue_mail(platform: Platform, conn: Connection, mail: Mail, kind: str, cause: str, member_of: str | None) -> bool:
    return outbox.queue(platform, conn, mail, kind, cause, member_of)


@feature_hook
def job_handlers(platform: Platform) -> list[Handler]:
    """The handlers for mail jobs. There are none while no plugin can deliver mail, so the jobs stay queued."""
    if not (hook := outbox.deliverer(platform)):
        return []
    mail = Handler(outbox.JOB, partial(delivery.deliver, platform, hook), delivery.RETRY_SECONDS, (BadInput,))
    return [mail, replace(mail, name=outbox.ACCOUNT_JOB, is_urgent=True)]
