"""Ready-made rules. The form starts from one, and an assistant can read them as examples."""

from typing import Any

from otter_platform.api import Context, quote_term

_EACH_MORNING = {"at": "06:00"}


def recipes(ctx: Context) -> list[dict[str, Any]]:
    """Each as `add_rule` takes it, made from this board's lists and people."""
    lists = [each for each in ctx.call("list_lists") if not each["archived"]]
    started = [each["name"] for each in lists if each["kind"] == "started"] or [each["name"] for each in lists]
    agent = next((each["email"] for each in ctx.call("list_members") if each.get("agent")), None)
    offered = [
        started
        and {
            "name": "Assign on entering a list",
            "when": "card.moved",
            "only": quote_term("list", started[-1]),
            "then": [_edit(add_assignees=["{person}"])],
        },
        {
            "name": "Archive done cards after 14 days",
            "schedule": _EACH_MORNING,
            "only": "completed:<-14d",
            "then": [{"tool": "archive_card", "arguments": {}}],
        },
        {
            "name": "Flag stale work",
            "schedule": _EACH_MORNING,
            "only": "kind:started is:open updated:<-7d",
            "then": [_edit(add_labels=["stale"])],
        },
        "subcards" in ctx.board.plugins
        and {
            "name": "Finish a parent with its children",
            "when": "card.*",
            "changed": "done",
            "target": "parent",
            "only": "is:open children:done",
            "then": [_edit(done=True)],
        },
        "agents" in ctx.board.plugins
        and {
            "name": "Hand a labelled card to an agent",
            "when": "card.*",
            "changed": "labels",
            "only": "label:agent is:open assignee:none",
            "then": [_edit(add_assignees=[agent] if agent else [])],
        },
        {
            "name": "Add a card every Monday",
            "schedule": {"weekday": ["mon"], "at": "09:00"},
            "then": [{"tool": "add_card", "arguments": {"title": "Release notes {today}", "due_date": "{today+4}"}}],
        },
    ]
    return [each for each in offered if each]


def _edit(**arguments: Any) -> dict[str, Any]:
    return {"tool": "edit_card", "arguments": arguments}
