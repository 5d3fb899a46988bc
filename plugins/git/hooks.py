"""Managing the addresses that hosts post to. This is for owners."""

import secrets
from datetime import datetime
from typing import Annotated, Any

from pydantic import Field
from sqlalchemy import select
from typing_extensions import TypedDict

from otter_platform.api import OWNER, UNSET, BadInput, Board, BoardList, Conflict, Context, Unset, call
from otter_plugins.git.model import Delivery, GitHook, plugin
from otter_plugins.git.news import Host

MOST_ON_BOARD = 10
DELIVERIES_SHOWN = 20
HOSTS = {"github": "GitHub", "gitlab": "GitLab", "gitea": "Gitea or Forgejo"}
_OPENED = Field(description="where a card goes when its pull request is opened; by default it stays")
_MERGED = Field(description="where it goes when that is merged with a closing word; by default the first done list")


class DeliveryView(TypedDict):
    at: datetime
    event: str
    outcome: str


class HookView(TypedDict):
    id: str
    host: Host
    url: str
    opened_list: str | None
    merged_list: str | None
    deliveries: list[DeliveryView]  # the latest, newest first


class NewHook(HookView):
    secret: str


class Removed(TypedDict):
    id: str
    deleted: bool


@plugin.operation("POST /api/boards/{board}/git", role=OWNER, in_person=True, creates=True, secret=True)
def add_git_hook(
    ctx: Context,
    host: Host,
    opened_list: Annotated[BoardList | None, _OPENED] = None,
    merged_list: Annotated[BoardList | None, _MERGED] = None,
) -> NewHook:
    """Make an address and a secret for a Git host's webhook. The secret is not shown again."""
    if len(_hooks(ctx)) >= MOST_ON_BOARD:
        raise Conflict(f"A board can have {MOST_ON_BOARD} Git addresses, each for any number of repositories.")
    lists = _ids(opened_list=opened_list, merged_list=merged_list)
    hook = GitHook(board_id=ctx.board.id, host=host, secret=secrets.token_hex(32), created_at=ctx.now)
    hook.opened_list_id, hook.merged_list_id = lists["opened_list"], lists["merged_list"]
    ctx.db.add(hook)
    ctx.db.flush()
    undo = call(remove_git_hook, hook=hook)
    ctx.record(ctx.board, f"connected {HOSTS[host]}", touches=[f"hook.{hook.id}"], undo=undo)
    return NewHook(**_view(ctx, hook), secret=hook.secret)


@plugin.operation("GET /api/boards/{board}/git", role=OWNER, listed=False)
def list_git_hooks(ctx: Context) -> list[HookView]:
    """The addresses by which GitHub, GitLab or Gitea reach this board, each with its recent deliveries."""
    return [_view(ctx, hook) for hook in _hooks(ctx)]


@plugin.operation("PATCH /api/git/hooks/{hook}", role=OWNER, listed=False)
def edit_git_hook(
    ctx: Context,
    hook: GitHook,
    opened_list: Annotated[BoardList | Unset | None, _OPENED] = UNSET,
    merged_list: Annotated[BoardList | Unset | None, _MERGED] = UNSET,
) -> HookView:
    """Choose where cards go when their pull requests are opened and merged."""
    before = {"opened_list": hook.opened_list_id, "merged_list": hook.merged_list_id}
    after = before | _ids(opened_list=opened_list, merged_list=merged_list)
    if after != before:
        hook.opened_list_id, hook.merged_list_id = after["opened_list"], after["merged_list"]
        action, undo = f"changed where {HOSTS[hook.host]} moves cards", call(edit_git_hook, hook=hook, **before)
        ctx.record(ctx.board, action, before=before, after=after, touches=[f"hook.{hook.id}"], undo=undo)
    return _view(ctx, hook)


@plugin.operation("DELETE /api/git/hooks/{hook}", role=OWNER, irreversible=True, on_archived=True, listed=False)
def remove_git_hook(ctx: Context, hook: GitHook) -> Removed:
    """Delete a Git host's address for good, with its secret. The links on cards stay."""
    ctx.db.delete(hook)
    ctx.record(ctx.board, f"disconnected {HOSTS[hook.host]}", touches=[f"hook.{hook.id}"], undo=None)
    return Removed(id=hook.id, deleted=True)


@plugin.panel("settings", "settings.html")
def settings(ctx: Context, board: Board) -> dict[str, Any] | None:
    if board.role is not OWNER:
        return None
    lists = [each for each in ctx.call("list_lists") if not each["archived"]]
    started = [each["name"] for each in lists if each["kind"] == "started"]
    return {"hooks": list_git_hooks(ctx), "hosts": HOSTS, "lists": lists, "suggested": started[-1] if started else None}


def _hooks(ctx: Context) -> list[GitHook]:
    return list(ctx.db.scalars(select(GitHook).filter_by(board_id=ctx.board.id).order_by(GitHook.created_at)))


def _ids(**lists: BoardList | Unset | None) -> dict[str, str | None]:
    for name, each in lists.items():
        if isinstance(each, BoardList) and each.archived:
            raise BadInput(f"{name}: that list is archived. Choose another.", field=name)
    return {name: each.id if each else None for name, each in lists.items() if each is not UNSET}


def _view(ctx: Context, hook: GitHook) -> HookView:
    names = {each["id"]: each["name"] for each in ctx.call("list_lists")}
    latest = select(Delivery).filter_by(hook_id=hook.id).order_by(Delivery.serial.desc()).limit(DELIVERIES_SHOWN)
    return HookView(
        id=hook.id,
        host=hook.host,
        url=ctx.url(f"/plugins/git/{hook.board_id}/{hook.id}"),
        opened_list=names.get(hook.opened_list_id),
        merged_list=names.get(hook.merged_list_id),
        deliveries=[
            DeliveryView(at=each.at, event=each.event, outcome=each.outcome) for each in ctx.db.scalars(latest)
        ],
    )
