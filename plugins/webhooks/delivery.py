"""Records which webhooks should get an event, and posts it to them in the background."""

from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import delete, select

from otter_platform.api import Context, Event, FetchFailed, FetchTimedOut, Postponed, Unavailable, Work
from otter_plugins.webhooks import log, pacing
from otter_plugins.webhooks.events import TEST, wants
from otter_plugins.webhooks.model import Pending, Webhook, plugin, webhooks_of
from otter_plugins.webhooks.payloads import bodies_for
from otter_plugins.webhooks.signing import message_id, signed_headers

SECONDS_TO_ANSWER = 10.0
# After a time-out, a webhook is not tried for this long. All boards share a few background threads, and a receiver that
# never answers would otherwise block one for every event.
REST_AFTER_TIMEOUT = timedelta(minutes=1)
GONE = 410
# When a receiver asks us to wait, that does not count as a failed attempt, until the event is this old.
LONGEST_DEFERRAL = timedelta(days=1)
SHORT_WAIT_SECONDS = 60


@dataclass(frozen=True)
class Answer:
    status: int | None = None
    error: str | None = None
    timed_out: bool = False
    retry_after: float | None = None


@plugin.hook
def otter_on_event(ctx: Context, event: Event) -> None:
    webhooks = webhooks_of(ctx)
    if event.type == "plugin.switched" and event.after["name"] == plugin.name:
        # The jobs that came due while the plugin was off are gone, so nothing would ever send these.
        ctx.db.execute(delete(Pending).where(Pending.webhook_id.in_([webhook.id for webhook in webhooks])))
    # Decided with the change itself, so a webhook that is added or edited later gets nothing from before.
    for webhook in webhooks:
        if wants(webhook, event):
            ctx.db.add(Pending(webhook_id=webhook.id, seq=event.seq))


@plugin.hook
def otter_after_commit(work: Work, event: Event) -> None:
    pending = select(Webhook).join(Pending).where(Webhook.board_id == event.board_id, Pending.seq == event.seq)
    with work.reading() as ctx:
        if not ctx.db.scalar(pending.limit(1)):
            return
    with work.writing() as ctx:
        waits = {webhook: pacing.reserve_slot(ctx, webhook, event.seq) for webhook in ctx.db.scalars(pending).all()}
        owed = [webhook for webhook, wait in waits.items() if not wait]
        bodies, now = bodies_for(ctx, event), ctx.now
    is_last = work.is_last_attempt or event.type == TEST

    def attempt(webhook: Webhook) -> Answer:
        if webhook.timed_out_at and now < webhook.timed_out_at + REST_AFTER_TIMEOUT and not is_last:
            return Answer(error=f"Put off, because {webhook.host} has just timed out.")
        return _post(work, webhook, event, bodies[webhook.format])

    failures, later = 0, [wait for wait in waits.values() if wait]
    with ThreadPoolExecutor(len(owed) or 1) as pool:
        attempts = {pool.submit(attempt, webhook): webhook.id for webhook in owed}
        for done in as_completed(attempts):
            with work.writing() as ctx:
                answer, webhook = done.result(), ctx.db.get(Webhook, attempts[done])
                if webhook is None:
                    continue  # it was removed meanwhile
                pause = None if answer.retry_after is None else pacing.pause(ctx, webhook, answer.retry_after)
                deferral = pause if ctx.now - event.at < LONGEST_DEFERRAL and event.type != TEST else None
                if _settle(ctx, webhook, event, answer, work.attempt, is_last and not deferral) == "retrying":
                    later += [deferral] if deferral else []
                    failures += not deferral
    # One receiver's long pause must not hold back another's retry.
    if later and not (failures and min(later) > SHORT_WAIT_SECONDS):
        raise Postponed(min(later))
    if failures:
        raise Unavailable(f"{failures} of the webhooks did not take the event {event.id}")


def _post(work: Work, webhook: Webhook, event: Event, body: bytes) -> Answer:
    headers = signed_headers(webhook.secret, message_id(webhook.id, event.seq), body)
    headers["Content-Type"] = "application/json"
    try:
        reply = work.http().fetch(
            "POST", webhook.url, headers=headers, body=body, seconds=SECONDS_TO_ANSWER, max_bytes=0
        )
    except FetchFailed as error:
        return Answer(error=error.message, timed_out=isinstance(error, FetchTimedOut))
    return Answer(reply.status, retry_after=reply.retry_after if reply.status >= 400 else None)


def _settle(ctx: Context, webhook: Webhook, event: Event, answer: Answer, attempt: int, is_last: bool) -> log.Outcome:
    outcome: log.Outcome
    if answer.status and 200 <= answer.status < 300:
        outcome = "delivered"
    elif answer.status == GONE:
        outcome = "gone"
        set_enabled(ctx, webhook, False)
    else:
        outcome = "failed" if is_last or not webhook.enabled else "retrying"
    if answer.timed_out or answer.status:
        webhook.timed_out_at = ctx.now if answer.timed_out else None
    if outcome != "retrying":
        ctx.db.execute(delete(Pending).where(Pending.webhook_id == webhook.id, Pending.seq == event.seq))
    log.add(ctx, webhook, event, attempt, outcome, answer.status, answer.error)
    return outcome


def set_enabled(ctx: Context, webhook: Webhook, enabled: bool) -> None:
    """Turn a webhook on or off. Turning it off also drops the events that it has not yet been sent."""
    webhook.enabled = enabled
    if not enabled:
        ctx.db.execute(delete(Pending).where(Pending.webhook_id == webhook.id))
