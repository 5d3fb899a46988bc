"""A series of calls that can pause for the person, and go on later in any worker."""

from base64 import b64decode, b64encode
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from otter_platform.builtin.approvals.gate import ApprovalGate, Script
from otter_platform.builtin.approvals.wording import change_in_words, pins_of
from otter_platform.host.platform import Platform
from otter_platform.model.errors import Forbidden
from otter_platform.model.ids import new_id
from otter_platform.model.questions import Waiting, digest
from otter_platform.model.text import shorten
from otter_platform.operations.interceptors import Request, Series

_CHANGES_KEPT = 20


class PausableSeries(Series):
    def __init__(self, platform: Platform, outer: ApprovalGate, plugin: str, text: str, tools: frozenset[str]) -> None:
        self._platform, self._outer = platform, outer
        paused = outer.paused or {}
        key = self._key = outer.request.idempotency_key if outer.request else None
        # A repeat with the same idempotency key gets the stored replies, so the run's id is derived from the key to
        # match.
        run = f"run_{digest(outer.caller.person.id, key)[:13]}" if key else new_id("run")
        self.tools = tools
        self.run = paused.get("run", outer.caller.run or run)
        self.calls = paused.get("calls", 0)
        self.changed = paused.get("changed", {})
        self.latest = paused.get("latest", [])
        self.resumed = b64decode(paused["state"]) if paused else None
        self._outer.saw_secret = paused.get("saw_secret", False)
        self._caller = replace(outer.caller, run=self.run)
        self._script = Script(plugin, text, set(paused.get("boards", ())))
        self._pins: dict[str, Any] = paused.get("pins", {})

    def call(self, name: str, arguments: Mapping[str, Any]) -> Any:
        operation = self._platform.registry.find(name)
        if operation.makes_calls or operation.in_person:
            raise Forbidden(f"{name} cannot be called from a script.")
        outer = self._outer
        # The person's answers are for the call that asked, which is the first after a pause, and for no later one.
        key = self._key and digest(self._key, self.calls)
        request = Request(self._caller, operation, arguments, key, self._pins, in_series=True)
        gate = ApprovalGate(self._caller, request, outer.answers, self._script)
        outer.answers, self._pins = {}, {}
        self.calls += 1
        try:
            reply, changes = self._platform.dispatcher.send(request, [gate]), gate.changes
        except Waiting:
            self.calls -= 1
            outer.answers, self._pins = gate.answers, pins_of(gate.call) if gate.call else {}
            raise
        outer.saw_secret |= operation.secret
        for each in changes:
            self.changed[each.event.board_id] = self.changed.get(each.event.board_id, 0) + 1
        if any(each.event.type == "card.erased" for each in changes):
            self.latest = []  # these quote titles, which must not be stored for an erased card
        self.latest = [*self.latest, *(shorten(change_in_words(each), 160) for each in changes[-_CHANGES_KEPT:])][
            -_CHANGES_KEPT:
        ]
        return reply

    def pause(self, state: bytes, progress: Mapping[str, Any]) -> None:
        kept = {"run": self.run, "calls": self.calls, "changed": self.changed, "latest": self.latest}
        granted = {"boards": sorted(self._script.boards), "pins": self._pins, "saw_secret": self._outer.saw_secret}
        self._outer.paused = kept | granted | {"state": b64encode(state).decode()}
        self._outer.progress = dict(progress)
