"""Calls that a slow operation makes one after another, as its caller, each in a transaction of its own."""

from base64 import b64decode, b64encode
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from otter_platform.kernel.consent import Consent, Script
from otter_platform.kernel.errors import Forbidden
from otter_platform.kernel.ids import new_id
from otter_platform.kernel.questions import Waiting, digest
from otter_platform.kernel.text import shorten

if TYPE_CHECKING:
    from otter_platform.kernel.context import Context

_CHANGES_KEPT = 20


class Series:
    """Its changes are one run, and on an ask-first board one approval covers them all."""

    def __init__(self, ctx: "Context", text: str, tools: frozenset[str]) -> None:
        self._dispatcher = ctx.txn.platform.dispatcher
        self._registry = ctx.txn.platform.registry
        self._outer = ctx.txn.consent
        paused = self._outer.paused or {}
        key = self._outer.idempotency_key
        # With a key, a repeat gets the first one's replies, so it must name the first one's run too.
        run = f"run_{digest(ctx.person.id, key)[:13]}" if key else new_id("run")
        self.tools = tools
        self.run: str = paused.get("run", run)
        self.calls: int = paused.get("calls", 0)
        self.changed: dict[str, int] = paused.get("changed", {})  # how many changes, by the board's id
        self.latest: list[str] = paused.get("latest", [])  # the last few of them, in words
        self.resumed = b64decode(paused["state"]) if paused else None
        self._outer.saw_secret = paused.get("saw_secret", False)
        self._caller = replace(ctx.caller, run=self.run)
        self._script = Script(ctx.plugin or "", text, set(paused.get("boards", ())))
        self._pins: dict[str, Any] = paused.get("pins", {})

    def call(self, name: str, arguments: Mapping[str, Any]) -> Any:
        """The operation's JSON, or an OtterError. If it needs the person it raises Waiting: see `pause`."""
        operation = self._registry.find(name)
        if operation.makes_calls or operation.in_person:
            raise Forbidden(f"{name} cannot be called from a script.")
        outer = self._outer
        # The person's answers are for the call that asked, which is the first after a pause, and for no later one.
        consent = Consent(outer.can_wait, answers=outer.answers, pins=self._pins, script=self._script)
        if outer.idempotency_key:
            consent.idempotency_key = digest(outer.idempotency_key, self.calls)
        outer.answers, self._pins = {}, {}
        self.calls += 1
        try:
            reply, changes = self._dispatcher.attempt(self._caller, operation, arguments, consent)
        except Waiting:
            self.calls -= 1
            outer.answers, self._pins = consent.answers, consent.call.pins() if consent.call else {}
            raise
        outer.saw_secret |= operation.secret
        for each in changes:
            self.changed[each.event.board_id] = self.changed.get(each.event.board_id, 0) + 1
        if any(each.event.type == "card.erased" for each in changes):
            self.latest = []  # these quote titles, and are stored if the series pauses or fails
        self.latest = [*self.latest, *(shorten(str(each), 160) for each in changes[-_CHANGES_KEPT:])][-_CHANGES_KEPT:]
        return reply

    def pause(self, state: bytes, progress: Mapping[str, Any]) -> None:
        """Call this on Waiting, and raise that again. Once answered, the operation runs anew with `resumed` set to
        `state`, and must first repeat the call that waited. `progress` goes into the approval's status."""
        kept = {"run": self.run, "calls": self.calls, "changed": self.changed, "latest": self.latest}
        granted = {"boards": sorted(self._script.boards), "pins": self._pins, "saw_secret": self._outer.saw_secret}
        self._outer.paused = kept | granted | {"state": b64encode(state).decode()}
        self._outer.progress = dict(progress)
