"""Agents: programs that are members of a board. They are given cards, report progress, ask, and hand work over."""

from otter_plugins.agents import (
    following,
    handing_over,
    leases,
    messages,
    notices,
    questions,
    roster,
    showing,
    stalling,
    stopping,
    waiting,
)
from otter_plugins.agents.model import plugin
from otter_plugins.agents.runner import command

__all__ = [
    "command", "following", "handing_over", "leases", "messages", "notices", "plugin", "questions", "roster",
    "showing", "stalling", "stopping", "waiting",
]  # fmt: skip
