"""The plugin and its tables."""

from datetime import datetime
from typing import Literal

from sqlalchemy import BigInteger, ForeignKey, Integer, Text, select
from sqlalchemy.orm import Mapped, mapped_column

from otter_platform.api import MEMBER, BoardId, CardId, Context, ListId, Plugin, RowId, Table
from otter_plugins.git.news import CheckState, Host, PullState

LinkKind = Literal["pull_request", "branch", "commit"]
# A branch is pushed, and then deleted. A commit is pushed, and merged once it is on the default branch. A pull request
# that was linked by its address is only linked, until its host next tells of it.
LinkState = PullState | Literal["pushed", "deleted", "linked"]
OPEN = ("draft", "open")

plugin = Plugin(
    "git",
    title="Git",
    description="Show branches and pull requests from GitHub, GitLab or Gitea on cards, and finish cards by merging.",
    api=1,
    bare_names=True,
    acts_as=MEMBER,
    presets=["software"],
)
plugin.event("opened", "a linked pull request is opened")
plugin.event("merged", "a linked pull request is merged")
plugin.event("closed", "a linked pull request is closed unmerged")
plugin.event("linked", "a branch, a commit or a draft is linked")
plugin.event("checks_passed", "a pull request's checks pass")
plugin.event("checks_failed", "a pull request's checks fail")
plugin.event("refused", "Git could not move a card")


class GitHook(Table, plugin=plugin, exported=False):
    """An address that a host posts to."""

    __tablename__ = "git_hook"

    id: Mapped[RowId]
    board_id: Mapped[BoardId]
    host: Mapped[Host] = mapped_column(Text)
    secret: Mapped[str]
    opened_list_id: Mapped[ListId | None]
    merged_list_id: Mapped[ListId | None]
    created_at: Mapped[datetime]


class Delivery(Table, plugin=plugin, exported=False):
    serial: Mapped[int] = mapped_column(BigInteger().with_variant(Integer, "sqlite"), primary_key=True)
    hook_id: Mapped[str] = mapped_column(ForeignKey("git_hook.id", ondelete="CASCADE"), index=True)
    key: Mapped[str] = mapped_column(index=True)  # the host's id for it
    at: Mapped[datetime]
    event: Mapped[str]
    outcome: Mapped[str]


class Pull(Table, plugin=plugin, exported=False):
    """The newest that is known of a pull request, linked or not. It tells a late delivery from a new one."""

    board_id: Mapped[BoardId] = mapped_column(primary_key=True, index=False)
    key: Mapped[str] = mapped_column(primary_key=True)
    state: Mapped[PullState] = mapped_column(Text)
    updated_at: Mapped[datetime | None]
    merge_is_handled: Mapped[bool]


class Check(Table, plugin=plugin, exported=False):
    """It is kept by commit, because a check may end before the pull request is opened."""

    board_id: Mapped[BoardId] = mapped_column(primary_key=True, index=False)
    sha: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(primary_key=True)
    state: Mapped[CheckState | None] = mapped_column(Text)
    at: Mapped[datetime | None]  # by the host's clock
    heard_at: Mapped[datetime] = mapped_column(index=True)


class GitLink(Table, plugin=plugin):
    __tablename__ = "git_link"

    id: Mapped[RowId]
    card_id: Mapped[CardId]
    kind: Mapped[LinkKind] = mapped_column(Text)
    key: Mapped[str] = mapped_column(index=True)
    name: Mapped[str]  # such as acme/site#7, a branch's name, or the start of a commit's id
    title: Mapped[str]
    url: Mapped[str]
    state: Mapped[LinkState] = mapped_column(Text)
    sha: Mapped[str | None] = mapped_column(index=True)
    checks: Mapped[CheckState | None] = mapped_column(Text)
    finishes: Mapped[bool] = mapped_column(default=False)  # merged with a closing word, and waits for the others
    problem: Mapped[str | None]  # why the card could not be moved
    refused_in: Mapped[str | None]  # the id of its list then. The problem is shown until someone moves or finishes it
    by_hand: Mapped[bool] = mapped_column(default=False)  # so it stays, though its text does not name the card
    removed: Mapped[bool] = mapped_column(default=False)
    created_at: Mapped[datetime]


def links_of(ctx: Context, card_id: str) -> list[GitLink]:
    ours = select(GitLink).where(GitLink.card_id == card_id, ~GitLink.removed)
    return list(ctx.db.scalars(ours.order_by(GitLink.created_at, GitLink.name)))
