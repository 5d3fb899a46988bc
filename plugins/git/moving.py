"""Moving a card along as its pull requests are opened and merged."""

from typing import Any

from sqlalchemy import select, update

from otter_platform.api import OWNER, Card, Context, Erasure, Event, OtterError, Unavailable, Work, card_rows, card_view
from otter_plugins.git.model import OPEN, GitHook, GitLink, links_of, plugin


def start(ctx: Context, hook: GitHook, link: GitLink) -> None:
    card, link.problem = ctx.card(link.card_id), None
    if hook.opened_list_id not in (None, card.list_id) and not (card.done or card.archived):
        _try(ctx, card, link, "move", "move_card", list_name=hook.opened_list_id)


def finish_if_due(ctx: Context, merged_list_id: str | None, card_id: str) -> None:
    """It is tried once. So a card that a person reopens afterwards stays open."""
    links = links_of(ctx, card_id)
    finishing = [each for each in links if each.finishes]
    if not finishing or any(each.state in OPEN for each in links):
        return
    for each in links:
        each.finishes, each.problem = False, None
    card = ctx.card(card_id)
    if card.done or card.archived:
        return
    lists = [each for each in ctx.call("list_lists") if not each["archived"]]
    chosen = [each for each in lists if each["id"] == merged_list_id]
    target = next(iter(chosen or [each for each in lists if each["kind"] == "done"]), None)
    if target is None:
        _try(ctx, card, finishing[-1], "finish", "edit_card", done=True)
    elif target["id"] != card.list_id:
        _try(ctx, card, finishing[-1], "finish", "move_card", list_name=target["id"])


@plugin.hook(events=["git.remove_git_link"])
def otter_after_commit(work: Work, event: Event) -> None:
    """The pull request that someone has unlinked may have been the last one that the card was waiting for."""
    with work.writing() as ctx:
        # A link does not say which address it came by. If they differ in their lists, the first done list is used.
        lists = set(ctx.conn.scalars(select(GitHook.merged_list_id).where(GitHook.board_id == ctx.board.id)))
        finish_if_due(ctx, lists.pop() if len(lists) == 1 else None, event.card_id or "")


def _try(ctx: Context, card: Card, link: GitLink, verb: str, operation: str, **arguments: Any) -> None:
    try:
        with ctx.savepoint():
            ctx.call(operation, card=card, **arguments)
    except Unavailable:
        raise
    except OtterError as error:
        link.problem, link.refused_in = f"Could not {verb} the card. {error.message}", card.list_id
        ctx.announce(card, f"could not {verb} the card for {link.name}", type="git.refused")


@plugin.hook
def otter_forget(ctx: Context, erasure: Erasure) -> None:
    """A refusal may quote the erased card, such as a blocker, by its number and title."""
    cards = card_rows()
    for board_id, number in erasure.numbers:
        here = GitLink.card_id.in_(select(cards.c.id).where(cards.c.board_id == board_id))
        naming = update(GitLink).where(GitLink.problem.regexp_match(rf"#{number}([^0-9]|$)"), here)
        ctx.conn.execute(naming.values(problem="Could not move the card, because of one that has been erased."))


@plugin.hook(events=["git.refused"], optionalhook=True)
def notifications_for_event(ctx: Context, event: Event) -> list[dict[str, Any]]:
    owners = [member.email for member in ctx.members() if member.role is OWNER]
    to = card_view(ctx, event.card_id or "")["assignees"] or owners
    return [{"kind": "git_refused", "to": to, "text": "A pull request could not move its card"}]
