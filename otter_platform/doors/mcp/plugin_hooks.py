"""What plugins add to the tool list and the resources. One that fails costs only its own additions."""

import logging
from collections.abc import Iterable
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from otter_platform.host.hooks import Hook
from otter_platform.host.platform import platform_of
from otter_platform.model.resources import Resource
from otter_platform.operations.catalog import plugins_in_reach
from otter_platform.operations.context import Context

log = logging.getLogger(__name__)
_RESOURCES = TypeAdapter(list[Resource])


def hooks_in_reach(ctx: Context, name: str) -> list[Hook]:
    on = plugins_in_reach(ctx)
    return [hook for hook in platform_of(ctx).plugins.server_hooks(name) if hook.plugin in on]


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
