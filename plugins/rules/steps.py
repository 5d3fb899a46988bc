"""Running a rule's steps once, for real or for a preview."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import OperationalError

from otter_platform.api import Context, Event, OtterError, actions_on, checked_arguments
from otter_plugins.rules.checking import needs_card, takes_the_card
from otter_plugins.rules.definition import Definition
from otter_plugins.rules.log import Result
from otter_plugins.rules.placeholders import Filler, Missing

logger = logging.getLogger(__name__)


class NotDone(Exception):
    """Let it end the transaction, so that a firing makes all of its changes or none."""

    def __init__(self, result: Result) -> None:
        super().__init__(result.text)
        self.result = result


def run_steps(ctx: Context, rule: Definition, card_id: str | None, person: str | None) -> Result:
    actions = {each.name: each for each in actions_on(ctx)}
    if card_id is None and needs_card(rule, actions):
        raise NotDone(Result("skipped", "The event has no card on this board."))
    filler = Filler(ctx, card_id, person)
    for number, step in enumerate(rule.then, 1):
        with _explaining(f"Step {number}: " if len(rule.then) > 1 else ""):
            if step.tool not in actions:
                checked_arguments(ctx, step.tool, {})  # raises, and says why a rule cannot use it
            arguments = filler.filled(step.arguments) | {"board": ctx.board.id}
            ctx.call(step.tool, **arguments, **({"card": card_id} if takes_the_card(step, actions) else {}))
    if not (changes := [_in_words(ctx, each, card_id) for each in ctx.changes]):
        return Result("nothing", "There was nothing to change.")
    return Result("done", "; ".join(changes), changes, ctx.run)


def _in_words(ctx: Context, change: Event, card_id: str | None) -> str:
    if change.card_id is None or change.card_id == card_id:
        return change.action
    other = ctx.card(change.card_id)
    if change.type == "card.added":
        return f"added #{other.number} “{other.title}” to {change.after['list']}"
    return f"{change.action} (#{other.number})"


@contextmanager
def _explaining(place: str) -> Iterator[None]:
    try:
        yield
    except OperationalError:
        raise  # the queue tries again. Not so for an outside service that is down, which would hold up the other rules
    except Missing as missing:
        raise NotDone(Result("skipped", f"{place}{missing}")) from None
    except OtterError as error:
        raise NotDone(Result("failed", f"{place}{error.message}")) from None
    except Exception:
        logger.exception("A step of a rule failed")
        raise NotDone(Result("failed", f"{place}Its operation failed. The server's log has the cause.")) from None
