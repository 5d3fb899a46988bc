"""Acting on what a delivery tells.

Every effect follows from a change of what is stored, and not from the delivery itself. So one that comes again, even
under a new id, changes nothing.
"""

from collections.abc import Mapping
from datetime import timedelta
from itertools import islice
from typing import Any

from sqlalchemy import ColumnElement, delete, select

from otter_platform.api import Context, call, card_rows
from otter_plugins.git import moving
from otter_plugins.git.link_operations import NOUNS, remove_git_link
from otter_plugins.git.mentions import Mentions
from otter_plugins.git.model import OPEN, Check, GitHook, GitLink, LinkKind, LinkState, Pull
from otter_plugins.git.news import CheckResult, CheckState, News, PullRequest, Push
from otter_plugins.git.payloads import one_line

MOST_CARDS = 50  # that one pull request, branch or commit can name
MOST_COMMITS = 100  # links that one push makes; closing words come first, and then the newest
CHECKS_KEPT = timedelta(days=30)
CARDS = card_rows()
_WORST_FIRST: tuple[CheckState, ...] = ("failed", "running", "passed")
_HAPPENED = {"open": ("opened", "is open"), "merged": ("merged", "was merged"), "closed": ("closed", "was closed")}


def act_on(ctx: Context, hook: GitHook, news: News) -> str:
    """Gives a sentence for the list of deliveries."""
    if isinstance(news, PullRequest):
        return _pull_request(ctx, hook, news)
    return _push(ctx, hook, news) if isinstance(news, Push) else _check(ctx, news)


def _pull_request(ctx: Context, hook: GitHook, pull: PullRequest) -> str:
    name = f"{pull.repository.name}{'!' if hook.host == 'gitlab' else '#'}{pull.number}"
    known = ctx.db.get(Pull, (ctx.board.id, pull.key))
    was_handled = bool(known and known.merge_is_handled)
    is_merging = pull.is_merging and not was_handled
    if known and _is_late(pull, known) and not is_merging:
        return f"Newer news of {name} has already come, so nothing was changed."
    stored = {"state": pull.state, "updated_at": pull.updated_at, "merge_is_handled": was_handled or is_merging}
    ctx.db.merge(Pull(board_id=ctx.board.id, key=pull.key, **stored))

    mentions = Mentions(ctx.board.key, hook.host)
    named = _cards(ctx, mentions.in_branch(pull.branch) | mentions.in_text(pull.title, pull.body))
    links = {each.card_id: each for each in _links(ctx, GitLink.key.in_([pull.key, pull.url or pull.key]))}
    checks = _checks_of(ctx, pull.sha)
    shown = {"name": name, "title": one_line(pull.title), "url": pull.url, "sha": pull.sha, "checks": checks}
    cards = list(dict.fromkeys([*named, *links]))
    for card_id in cards:
        link = links.get(card_id)
        if link and card_id not in named and pull.state in OPEN and not (link.removed or link.by_hand):
            ctx.db.delete(link)
            words = f"unlinked pull request {name}, which no longer names the card"
            ctx.announce(ctx.card(card_id), words, type="git.unlinked")
        elif link or card_id in named:
            was = link.state if link else None
            link = _store(ctx, link, card_id, "pull_request", pull.key, state=pull.state, **shown)
            if link.removed:
                continue
            if was != pull.state:
                _tell(ctx, link, is_new=was is None)
                if pull.state == "open":
                    moving.start(ctx, hook, link)
            if is_merging and named.get(card_id) and pull.base and pull.base == pull.repository.default_branch:
                link.finishes = True
        moving.finish_if_due(ctx, hook.merged_list_id, card_id)
    return _outcome(ctx, f"{name} is {'a draft' if pull.state == 'draft' else pull.state}", cards)


def _is_late(pull: PullRequest, known: Pull) -> bool:
    """Hosts' times are in whole seconds. But nothing comes before an opening, and a merge is never taken back."""
    if pull.is_opening and known.state not in OPEN:
        return True
    if known.state == "merged" and pull.state != "merged":
        return True
    return bool(pull.updated_at and known.updated_at and pull.updated_at < known.updated_at)


def _push(ctx: Context, hook: GitHook, push: Push) -> str:
    mentions, repository = Mentions(ctx.board.key, hook.host), push.repository
    key = f"{repository.key}:{push.branch}"
    state: LinkState = "deleted" if push.is_deleted else "pushed"
    links = {each.card_id: each for each in _links(ctx, GitLink.key == key)}
    cards = list(_cards(ctx, mentions.in_branch(push.branch)))
    for card_id in cards:
        if link := links.get(card_id):
            link.state = state
        elif not push.is_deleted:
            shown = {"name": push.branch, "title": repository.name, "url": push.branch_url}
            _tell(ctx, _store(ctx, None, card_id, "branch", key, state=state, **shown), is_new=True)

    found = [(commit, *each) for commit in push.commits[::-1] for each in mentions.in_text(commit.message).items()]
    for commit, number, closes in sorted(found, key=lambda each: not each[2])[:MOST_COMMITS]:
        for card_id in _cards(ctx, {number: closes}):
            key = f"{repository.key}@{commit.sha}"
            if not (link := next(iter(_links(ctx, GitLink.key == key, GitLink.card_id == card_id)), None)):
                title = one_line(commit.message.strip().partition("\n")[0])
                shown = {"name": commit.sha[:7], "title": title, "url": commit.url}
                link = _store(ctx, None, card_id, "commit", key, state="pushed", **shown)
                _tell(ctx, link, is_new=True)
            if push.branch == repository.default_branch and link.state != "merged":
                link.state, link.finishes = "merged", closes
                moving.finish_if_due(ctx, hook.merged_list_id, card_id)
            cards.append(card_id)
    return _outcome(ctx, f"The branch {push.branch} was {state}", cards)


def _check(ctx: Context, result: CheckResult) -> str:
    if (known := ctx.db.get(Check, (ctx.board.id, result.sha, result.name))) and _is_late_check(result, known):
        return f"Newer news of the check {result.name} has already come, so nothing was changed."
    ctx.conn.execute(delete(Check).where(Check.board_id == ctx.board.id, Check.heard_at < ctx.now - CHECKS_KEPT))
    values = {"sha": result.sha, "name": result.name, "state": result.state, "at": result.at, "heard_at": ctx.now}
    ctx.db.merge(Check(board_id=ctx.board.id, **values))
    links, checks = _links(ctx, GitLink.sha == result.sha, ~GitLink.removed), _checks_of(ctx, result.sha)
    for link in links:
        was, link.checks = link.checks, checks
        if checks != was and checks in ("passed", "failed") and link.state in OPEN:
            words, after = f"saw that the checks of {link.name} {checks}", {"url": link.url}
            ctx.announce(ctx.card(link.card_id), words, type=f"git.checks_{checks}", after=after)
    return _outcome(ctx, f"The check {result.name}: {result.state or 'cancelled'}", [each.card_id for each in links])


def _is_late_check(result: CheckResult, known: Check) -> bool:
    if result.at and known.at and result.at != known.at:
        return result.at < known.at
    return result.state == "running"


def _checks_of(ctx: Context, sha: str) -> CheckState | None:
    states = set(ctx.db.scalars(select(Check.state).where(Check.board_id == ctx.board.id, Check.sha == sha)))
    return next((each for each in _WORST_FIRST if each in states), None)


def _cards(ctx: Context, numbers: Mapping[int, bool]) -> dict[str, bool]:
    """By id, those of these cards that the board has."""
    wanted = select(*CARDS.c["id", "number"]).where(CARDS.c.number.in_(list(islice(numbers, MOST_CARDS))))
    rows = ctx.conn.execute(wanted.where(CARDS.c.board_id == ctx.board.id).order_by("number")) if numbers else ()
    return {card_id: numbers[number] for card_id, number in rows}


def _links(ctx: Context, *which: ColumnElement[bool]) -> list[GitLink]:
    here = select(GitLink).join(CARDS, CARDS.c.id == GitLink.card_id).where(CARDS.c.board_id == ctx.board.id)
    return list(ctx.db.scalars(here.where(*which).order_by(CARDS.c.number)))


def _store(ctx: Context, link: GitLink | None, card_id: str, kind: LinkKind, key: str, **values: Any) -> GitLink:
    link = link or GitLink(card_id=card_id, kind=kind, created_at=ctx.now)
    for name, value in (values | {"key": key}).items():
        setattr(link, name, value)
    ctx.db.add(link)
    ctx.db.flush()
    return link


def _tell(ctx: Context, link: GitLink, *, is_new: bool) -> None:
    card, thing = ctx.card(link.card_id), f"{NOUNS[link.kind]} {link.name}"
    event, words = _HAPPENED.get(link.state, ("linked", "is a draft" if link.state == "draft" else ""))
    after = {"kind": link.kind, "name": link.name, "state": link.state, "url": link.url}
    if is_new:
        action, undo = (
            f"linked {thing}{f', which {words}' if words else ''}",
            call(remove_git_link, card=card, link=link.id),
        )
        ctx.record(card, action, type=f"git.{event}", after=after, touches=[f"link.{link.id}"], undo=undo)
    else:
        ctx.announce(card, f"saw that {thing} {words}", type=f"git.{event}", after=after)


def _outcome(ctx: Context, what: str, card_ids: list[str]) -> str:
    numbers = ctx.conn.scalars(select(CARDS.c.number).where(CARDS.c.id.in_(card_ids)).order_by("number")).all()
    names = ", ".join(f"{ctx.board.key}-{number}" for number in numbers)
    return f"{what}. {f'It is about {names}.' if names else 'It names no card of this board.'}"
