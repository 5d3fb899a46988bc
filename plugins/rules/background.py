"""Firing rules: after the change that triggers them has been committed, or when their time comes.

A firing's changes, its line in the log and the mark of how far the rule has got are one transaction, under the board's
lock. So any number of workers may try the same firing, or die in the middle of it, and it happens once.
"""

import time
from collections import defaultdict
from collections.abc import Callable
from datetime import datetime, timedelta

from sqlalchemy import select, update

from otter_platform.api import Card, Context, NotFound, OtterError, Postponed, Work, card_search
from otter_plugins.rules import log
from otter_plugins.rules.log import Result
from otter_plugins.rules.matching import Match, Matcher, fitting_now
from otter_plugins.rules.model import Rule, plugin, rules_of, start_from_now
from otter_plugins.rules.steps import NotDone, run_steps

GATHER_SECONDS = 0.5
EVENTS_AT_ONCE = 1_000
# A search costs about the same for one card as for hundreds. So a board with many rules and many changes rests between
# looks, and its rules take a small share of the server however fast the changes come.
FEW_SEARCHES, FEW_EVENTS = 10, 2
REST_RATIO, LONGEST_REST = 20, 10.0  # times as long as the look took; seconds
DEEPEST = 4  # changes in a row, each caused by the one before
MOST_CARDS = 1_000  # for one time of a schedule
_BY_SCHEDULE = "on schedule"


@plugin.hook(events=(), gather=GATHER_SECONDS)
def otter_after_commit(work: Work) -> None:
    while _catch_up(work):
        pass


def _catch_up(work: Work) -> bool:
    """Gives whether there may be more to do at once."""
    with work.reading() as ctx:
        rules = [rule for rule in rules_of(ctx, only_active=True) if rule.says["when"]]
        if not rules:
            return False
        if (rest := (max(rule.rests_until or ctx.now for rule in rules) - ctx.now).total_seconds()) > 0:
            raise Postponed(rest)
        start, types = min(rule.seen_seq for rule in rules), sorted({rule.says["when"] for rule in rules})
        events = ctx.events(after_seq=start, types=types, limit=EVENTS_AT_ONCE)
        is_cut = len(events) == EVENTS_AT_ONCE
        end = events[-1].seq if is_cut else ctx.last_seq()
        began, matcher = time.monotonic(), Matcher(ctx, rules, events)
        matches, seconds = list(matcher.matches()), time.monotonic() - began
        rule_ids = [rule.id for rule in rules]
    for match in matches:
        _fire_for_event(work, match)
    if events:
        is_busy = matcher.searches > FEW_SEARCHES and len(events) > FEW_EVENTS and not is_cut
        rest = min(REST_RATIO * seconds, LONGEST_REST) if is_busy else 0
        _mark_seen(work, rule_ids, end, matcher.passed_over, rest)
    return is_cut or bool(matches)


def _mark_seen(work: Work, rule_ids: list[str], seq: int, passed_over: dict[str, int], rest: float) -> None:
    by_card = defaultdict(list)
    for rule_id, number in passed_over.items():
        by_card[number].append(rule_id)
    with work.writing() as ctx:
        ctx.conn.execute(update(Rule).where(Rule.id.in_(rule_ids), Rule.seen_seq < seq).values(seen_seq=seq))
        if rest:
            ctx.conn.execute(
                update(Rule).where(Rule.id.in_(rule_ids)).values(rests_until=ctx.now + timedelta(seconds=rest))
            )
        for number, ids in by_card.items():
            ctx.conn.execute(update(Rule).where(Rule.id.in_(ids)).values(passed_over=number))


def _fire_for_event(work: Work, match: Match) -> None:
    event = match.event

    def claim(rule: Rule) -> bool:
        is_new, rule.seen_seq = rule.seen_seq < event.seq, max(rule.seen_seq, event.seq)
        return is_new

    def act(ctx: Context, rule: Rule) -> Result:
        if match.problem:
            return Result("failed", f"Its search does not work: {match.problem}")
        if event.depth >= DEEPEST:
            return Result("stopped", f"{DEEPEST} changes in a row have each caused the next, so this may be a loop.")
        if event.person_id == ctx.person.id and log.is_running_away(ctx):
            return Result("failed", f"Rules have fired each other {log.MOST_CHAINED:,} times within minutes.")
        person = next((each.email for each in ctx.members() if each.id == event.person_id), None)
        return run_steps(ctx, rule.definition, match.card_id, person)

    def settle(ctx: Context, rule: Rule, result: Result) -> None:
        card, is_chained = _card(ctx, match.card_id), event.person_id == ctx.person.id
        log.write(ctx, rule, card, f"after a change by {event.who}", result, chained=is_chained)
        log.count(ctx, rule, card, result)

    # At the limit of depth, the entry that says that a rule was paused must still be allowed.
    _once(work.as_plugin(match.name, cause=event if event.depth < DEEPEST else None), match.rule_id, claim, act, settle)


@plugin.every(minutes=1)
def fire_on_schedule(work: Work) -> None:
    with work.reading() as ctx:
        due = select(Rule.id, Rule.name, Rule.next_at).where(Rule.board_id == ctx.board.id, Rule.next_at <= ctx.now)
        rules = ctx.conn.execute(due.where(Rule.active, ~Rule.removed).order_by(Rule.created_at)).all()
    for rule_id, name, due_at in rules:
        assert due_at
        _fire_for_time(work.as_plugin(name), rule_id, due_at)


def _fire_for_time(work: Work, rule_id: str, due_at: datetime) -> None:
    """Each card has a transaction of its own, so the board is never locked for long. Together they are one run."""
    cards, problem = [], ""
    with work.reading() as ctx:
        says = ctx.db.get_one(Rule, rule_id).definition
        try:
            cards = fitting_now(ctx, says) if says.only else []
        except OtterError as error:
            problem = error.beside_its_field
    results: list[tuple[str, Result]] = []
    waiting = iter(cards)
    while len(results) < MOST_CARDS and (card := next(waiting, None)):
        if (result := _fire_on_card(work, rule_id, due_at, *card)) and result.outcome != "nothing":
            results.append((card.id, result))
    is_cut = next(waiting, None) is not None
    failed = [(card_id, result) for card_id, result in results if result.outcome == "failed"]
    has_worked = any(result.outcome == "done" for _, result in results)

    def act(ctx: Context, rule: Rule) -> Result:
        if problem:
            return Result("failed", f"Its search does not work: {problem}")
        if not says.only:
            return run_steps(ctx, says, None, None)
        return Result("nothing", "No card that fits needed a change." if cards else "No card fitted.")

    def settle(ctx: Context, rule: Rule, result: Result) -> None:
        if not results:
            log.write(ctx, rule, None, _BY_SCHEDULE, result)
        if is_cut:
            left = Result("stopped", f"It works on {MOST_CARDS:,} cards at a time. The rest wait for the next time.")
            log.write(ctx, rule, None, _BY_SCHEDULE, left)
        start_from_now(ctx, rule)
        # One time of a schedule counts as one failure at most, and only if it did nothing.
        card_id, result = failed[-1] if failed and not has_worked else (None, result)
        log.count(ctx, rule, _card(ctx, card_id), result)

    _once(work, rule_id, lambda rule: rule.next_at == due_at, act, settle)


def _fire_on_card(work: Work, rule_id: str, due_at: datetime, card_id: str, number: int) -> Result | None:
    def claim(rule: Rule) -> bool:
        if rule.next_at != due_at or rule.done_through >= number:
            return False
        rule.done_through = number
        return True

    def settle(ctx: Context, rule: Rule, result: Result) -> None:
        if result.outcome != "nothing":
            log.write(ctx, rule, _card(ctx, card_id), _BY_SCHEDULE, result)

    def act(ctx: Context, rule: Rule) -> Result:
        if not card_search(ctx, rule.says["only"]).fits(card_id):
            return Result("nothing", "Someone changed the card while earlier ones were worked on.")
        return run_steps(ctx, rule.definition, card_id, None)

    return _once(work, rule_id, claim, act, settle)


def _once(
    work: Work,
    rule_id: str,
    claim: Callable[[Rule], bool],
    act: Callable[[Context, Rule], Result],
    settle: Callable[[Context, Rule, Result], None],
) -> Result | None:
    """`claim` moves the rule's mark, and says whether this firing was still to be done. If `act` fails, its
    transaction is rolled back, and the firing is claimed again in order to log why."""
    try:
        with work.writing() as ctx:
            rule = ctx.db.get_one(Rule, rule_id)
            if not (rule.active and not rule.removed and claim(rule)):
                return None
            if ctx.board.archived or plugin.name not in ctx.board.plugins:
                return None
            result = act(ctx, rule)
            settle(ctx, rule, result)
            return result
    except NotDone as not_done:
        result = not_done.result
        return _once(work, rule_id, claim, lambda _ctx, _rule: result, settle)


def _card(ctx: Context, card_id: str | None) -> Card | None:
    try:
        return ctx.card(card_id) if card_id else None
    except NotFound:
        return None  # it has been erased meanwhile, or has left the board
