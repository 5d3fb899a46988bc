"""What plugins add to the tool list and the resources. One that fails costs only its own additions."""

import logging
from collections.abc import Iterable
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from otter_platform.kernel.context import Context
from otter_platform.kernel.plugins.hooks import Hook
from otter_platform.kernel.plugins.resources import Resource

log = logging.getLogger(__name__)
_RESOURCES = TypeAdapter(list[Resource])


def hooks_in_reach(ctx: Context, name: str) -> list[Hook]:
    plugins, boards = ctx.txn.platform.plugins, ctx.boards()
    on = {each for board in boards for each in board.plugins} if boards else plugins.switched_on({})
    return [hook for hook in plugins.server_hooks(name) if hook.plugin in on]


def tool_meta(hooks: Iterable[Hook], tool: str) -> dict[str, Any]:
    meta: dict[str, Any] = {}
    for hook in hooks:
        try:
            meta = to_jsonable_python(dict(hook(tool=tool) or {})) | meta
        except Exception:
            log.exception("The plugin %s failed in otter_tool_meta", hook.plugin)
    return meta


def plugin_resources(ctx: Context) -> dict[str, Resource]:
    found: dict[str, Resource] = {}
    for hook in hooks_in_reach(ctx, "otter_resources"):
        try:
            given = _RESOURCES.validate_python([to_jsonable_python(each) for each in hook() or ()])
        except Exception:
            log.exception("The plugin %s failed in otter_resources", hook.plugin)
            continue
        for each in given:
            found.setdefault(each.uri, each)
    return found
