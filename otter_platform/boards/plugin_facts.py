"""Asking the plugins what they add to cards. One that fails shows as a badge, and the cards are still read."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NotRequired

from pydantic_core import to_jsonable_python
from typing_extensions import TypedDict

from otter_platform.host.contributions import Badge, Facts
from otter_platform.host.hooks import Hook, HookFailed, call_each
from otter_platform.host.platform import platform_of
from otter_platform.operations.context import Context

log = logging.getLogger(__name__)


class BadgeView(TypedDict):
    text: str
    tone: str
    icon: NotRequired[str]  # these two only in a page, which draws them
    short: NotRequired[str]


# A card's id, its fields and its badges, from one plugin.
PlainFacts = tuple[str, dict[str, Any], list[BadgeView]]


def facts_about(ctx: Context, card_ids: Sequence[str], *, full: bool) -> list[PlainFacts]:
    """The hooks share one savepoint, which costs PostgreSQL two round trips. After a failure the rest run again."""
    hooks = platform_of(ctx).plugins.hooks("otter_card_facts", ctx.board)
    unavailable: list[PlainFacts] = []
    while hooks:
        try:
            with ctx.txn.surviving_errors():
                return _ask(hooks, ctx, card_ids, full) + unavailable
        except HookFailed as failure:
            log.exception("The plugin %s failed in otter_card_facts", failure.plugin)
            hooks = [each for each in hooks if each.plugin != failure.plugin]
            badge = BadgeView(text=f"{failure.plugin} unavailable", tone="plain")
            unavailable += [(card_id, {}, [badge]) for card_id in card_ids]
    return unavailable


def _ask(hooks: Sequence[Hook], ctx: Context, card_ids: Sequence[str], full: bool) -> list[PlainFacts]:
    wrapper = next((each for each in hooks if each.wrapper), None)

    def ask_one(hook: Hook, arguments: dict[str, Any]) -> Any:
        with _blaming(hook):
            given = hook(**arguments) or {}
            plain = _plain(ctx, given, card_ids)
            return given if wrapper else plain

    results = call_each(hooks, ask_one, ctx=ctx, card_ids=card_ids, full=full)
    if wrapper:
        with _blaming(wrapper):
            results = [_plain(ctx, given, card_ids) for given in results]
    return [facts for result in results for facts in result]


@contextmanager
def _blaming(hook: Hook) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise HookFailed(hook.plugin) from error


def _plain(ctx: Context, given: Mapping[str, Facts], card_ids: Sequence[str]) -> list[PlainFacts]:
    return [
        (
            card_id,
            to_jsonable_python(dict(given[card_id].fields), inf_nan_mode="null"),
            [_view(badge, drawn=ctx.invocation.draws_page) for badge in given[card_id].badges],
        )
        for card_id in given.keys() & card_ids
    ]


def _view(badge: Badge, *, drawn: bool) -> BadgeView:
    view = BadgeView(text=str(badge.text), tone=str(badge.tone))
    if drawn and badge.icon:
        view["icon"] = str(badge.icon)
        if badge.short is not None:
            view["short"] = str(badge.short)
    return view
