"""Asking the plugins what they add to cards. One that fails shows as a badge, and the cards are still read."""

import logging
from collections.abc import Iterator, Mapping, Sequence, Set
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
# For each hook that has `only_for`, the ids of the cards that concern it.
Concerned = Mapping[Hook, Set[str]]


def facts_about(ctx: Context, card_ids: Sequence[str], concerned: Concerned, *, full: bool) -> list[PlainFacts]:
    """The hooks share one savepoint, which costs PostgreSQL two round trips. After a failure the rest run again."""
    hooks = platform_of(ctx).plugins.hooks("otter_card_facts", ctx.board)
    unavailable: list[PlainFacts] = []
    while hooks:
        try:
            with ctx.txn.surviving_errors():
                return _ask(hooks, ctx, card_ids, concerned, full) + unavailable
        except HookFailed as failure:
            log.exception("The plugin %s failed in otter_card_facts", failure.plugin)
            hooks = [each for each in hooks if each.plugin != failure.plugin]
            badge = BadgeView(text=f"{failure.plugin} unavailable", tone="plain")
            unavailable += [(card_id, {}, [badge]) for card_id in card_ids]
    return unavailable


def _ask(
    hooks: Sequence[Hook], ctx: Context, card_ids: Sequence[str], concerned: Concerned, full: bool
) -> list[PlainFacts]:
    def ask(hook: Hook) -> Mapping[str, Facts]:
        its_ids = card_ids
        if hook.only_for:
            its_ids = [each for each in card_ids if each in concerned[hook]] if hook in concerned else []
        if its_ids:
            return hook(ctx=ctx.for_plugin(hook.plugin), card_ids=its_ids, full=full) or {}
        # Only one card at a time is shown whole.
        usual = hook.implementation.otherwise
        return {each: Facts(dict(usual)) for each in card_ids} if full and usual else {}

    def ask_in_wrapper(hook: Hook, _arguments: object) -> Mapping[str, Facts]:
        with _blaming(hook):
            given = ask(hook)
            _plain(ctx, given, card_ids)  # so that what cannot be shown is not blamed on the wrapper
            return given

    if wrapper := next((each for each in hooks if each.wrapper), None):
        results = call_each(hooks, ask_in_wrapper, ctx=ctx, card_ids=card_ids, full=full)
        with _blaming(wrapper):
            return [facts for given in results for facts in _plain(ctx, given, card_ids)]
    found: list[PlainFacts] = []
    for hook in hooks:
        if hook.only_for and hook not in concerned:
            usual = hook.implementation.otherwise
            found += [(each, to_jsonable_python(dict(usual)), []) for each in card_ids] if full and usual else ()
            continue
        try:
            found += _plain(ctx, given, card_ids) if (given := ask(hook)) else []
        except Exception as error:
            raise HookFailed(hook.plugin) from error
    return found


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
