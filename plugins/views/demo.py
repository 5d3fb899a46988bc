"""Saved views for the sample board."""

from collections.abc import Iterator, Mapping

from otter_platform.api import Call, call
from otter_plugins.views.model import plugin


@plugin.hook
def otter_demo(people: Mapping[str, str]) -> Iterator[tuple[str, Call]]:
    yield people["engineer"], call("save_view", name="Who has what", q="is:open", group_by="assignee", shared=True)
    yield people["writer"], call("save_view", name="By label", layout="table", group_by="label", shared=True)
    yield people["you"], call("save_view", name="My week", q="assignee:me is:open", layout="table", sort="due")
