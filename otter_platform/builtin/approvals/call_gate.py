"""The approval check around a whole call from a door. It can start a series of calls, and stores a call that waits."""

from collections.abc import Callable
from typing import Any

from otter_platform.builtin.approvals.gate import ApprovalGate
from otter_platform.builtin.approvals.series import PausableSeries
from otter_platform.builtin.approvals.store import keep
from otter_platform.host.platform import Platform
from otter_platform.model.questions import Waiting
from otter_platform.model.records import Caller
from otter_platform.operations.interceptors import Request, Series


class CallGate(ApprovalGate):
    """`resumes` means that the call is already stored. Waiting is then raised to the code that is running it again."""

    def __init__(
        self, platform: Platform, caller: Caller, request: Request | None, *, resumes: bool = False, **state: Any
    ) -> None:
        super().__init__(caller, request, **state)
        self._platform, self._resumes = platform, resumes

    def around_call(self, proceed: Callable[[], Any]) -> Any:
        try:
            return proceed()
        except Waiting as waiting:
            if self._resumes or self.request is None:
                raise
            question = waiting.question
        return keep(self._platform, self.request, self, question)

    def series(self, plugin: str, text: str, tools: frozenset[str]) -> Series:
        return PausableSeries(self._platform, self, plugin, text, tools)
