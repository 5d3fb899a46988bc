"""Linking a pull request that does not name its card, and unlinking what names it by mistake."""

import re
from typing import Annotated

from pydantic import Field
from sqlalchemy import select

from otter_platform.api import MEMBER, BadInput, Card, CardView, Context, NotFound, call, card_view
from otter_plugins.git.model import GitLink, plugin

NOUNS = {"pull_request": "pull request", "branch": "branch", "commit": "commit"}
_EXAMPLE = "https://github.com/acme/site/pull/7"
_ADDRESS = re.compile(r"https?://[\w.:-]+/([\w./~-]+?)/(pulls?|-/merge_requests)/([0-9]{1,9})(?=$|[/?#])", re.ASCII)

Address = Annotated[str, Field(max_length=300, description="its address, or an id from git_links", examples=[_EXAMPLE])]


@plugin.operation("POST /api/cards/{card}/git", role=MEMBER, creates=True, listed=False)
def add_git_link(ctx: Context, card: Card, link: Address) -> CardView:
    """Link a pull request to a card by its address. Its state shows once its host next tells of it."""
    if (found := _find(ctx, card, link)) is None:
        if not (parts := _ADDRESS.match(link.strip())):
            raise BadInput(f"link: is not the address of a pull request, such as {_EXAMPLE}.", field="link")
        name = f"{parts[1]}{'#' if parts[2].startswith('pull') else '!'}{parts[3]}"
        shown = {"kind": "pull_request", "name": name, "title": "", "url": parts[0], "state": "linked"}
        found = GitLink(card_id=card.id, key=parts[0], by_hand=True, removed=True, created_at=ctx.now, **shown)
        ctx.db.add(found)
        ctx.db.flush()
    return _set_removed(ctx, card, found, False)


@plugin.operation("POST /api/cards/{card}/git/remove", role=MEMBER, destructive=True, listed=False)
def remove_git_link(ctx: Context, card: Card, link: Address) -> CardView:
    """Unlink a pull request, a branch or a commit from a card. It then no longer moves the card, or holds it open."""
    if (found := _find(ctx, card, link)) is None:
        raise NotFound("no such link on this card. show_card lists them, as git_links.")
    return _set_removed(ctx, card, found, True)


def _find(ctx: Context, card: Card, link: str) -> GitLink | None:
    url = parts[0] if (parts := _ADDRESS.match(link.strip())) else link
    fits = (GitLink.id == link) | (GitLink.url == url)
    return ctx.db.scalar(select(GitLink).where(GitLink.card_id == card.id, fits)) if link else None


def _set_removed(ctx: Context, card: Card, link: GitLink, removed: bool) -> CardView:
    if link.removed != removed:
        link.removed = removed
        action = f"{'unlinked' if removed else 'linked'} {NOUNS[link.kind]} {link.name}"
        undo = call(add_git_link if removed else remove_git_link, card=card, link=link.id)
        ctx.record(card, action, touches=[f"link.{link.id}"], undo=undo)
    return card_view(ctx, card)
