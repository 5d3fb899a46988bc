"""What a plugin holds while it waits on something slow."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from otter_platform.kernel.consent import Consent
from otter_platform.kernel.context import Context
from otter_platform.kernel.outbound import HttpClient
from otter_platform.kernel.records import Caller

if TYPE_CHECKING:
    from otter_platform.kernel.platform import Platform

State = TypeVar("State")


@dataclass(frozen=True)
class Work:
    """No lock and no connection, until it opens a short transaction."""

    _platform: "Platform"
    _caller: Caller
    _board_id: str | None
    _plugin: str
    _needs_seat: bool
    attempt: int = 1
    is_last_attempt: bool = True
    _consent: Consent | None = None

    def reading(self) -> AbstractContextManager[Context]:
        return self._open(writes=False)

    def writing(self) -> AbstractContextManager[Context]:
        """Locks the board, so call nothing slow inside."""
        return self._open(writes=True)

    def http(self) -> HttpClient:
        """The client for addresses that users supply. Use it between transactions, not inside one."""
        return HttpClient(self._platform.settings.private_targets)

    def state(self, kind: type[State]) -> State:
        """What this plugin's `otter_lifespan` yielded in this worker."""
        return self._platform.lifespans.state(self._plugin, kind)

    @contextmanager
    def _open(self, *, writes: bool) -> Iterator[Context]:
        with self._platform.dispatcher.transaction(self._caller, writes=writes) as txn:
            txn.consent = self._consent or txn.consent
            if self._board_id:
                txn.enter(self._board_id, needs_seat=self._needs_seat)
            yield Context(txn, self._board_id).for_plugin(self._plugin)
