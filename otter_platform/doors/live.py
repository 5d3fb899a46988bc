"""Live updates, as server-sent events. An event says only that a board has changed; the page then reads it again."""

from collections.abc import AsyncIterator

import anyio
from starlette.datastructures import QueryParams
from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

from otter_platform.background.watcher import Watcher
from otter_platform.doors.requests import compact_json, identified
from otter_platform.host.platform import Platform
from otter_platform.model.errors import NotSignedIn, OtterError
from otter_platform.model.records import Caller
from otter_platform.operations.dispatcher import as_otter_error

PATH = "/live"
# Under the minute after which proxies drop a quiet stream. A sign-in is checked again this often.
PING_SECONDS = 20.0
_HEADERS = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}


class LiveDoor:
    def __init__(self, platform: Platform) -> None:
        self._platform = platform

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        caller = await identified(self._platform, scope)
        board = QueryParams(scope["query_string"]).get("board")
        try:
            seqs = await anyio.to_thread.run_sync(self._seqs, caller, board)
        except Exception as error:
            raise as_otter_error(error) from None
        events = self._events(scope, caller, seqs, one_board=bool(board))
        await StreamingResponse(events, headers=_HEADERS, media_type="text/event-stream")(scope, receive, send)

    def _seqs(self, caller: Caller, board: str | None) -> dict[str, int]:
        with self._platform.dispatcher.reading(caller, board) as ctx:
            return {each.id: ctx.on(each).last_seq() for each in ctx.boards()}

    async def _events(
        self, scope: Scope, caller: Caller, seqs: dict[str, int], *, one_board: bool
    ) -> AsyncIterator[str]:
        with self._platform.shared(Watcher).watch(caller, seqs) as watch:
            yield "retry: 1000\n" + _event("hello", {"boards": seqs})
            check_at = anyio.current_time() + PING_SECONDS
            while not watch.is_over:
                for board_id, seq in (await watch.news(check_at - anyio.current_time())).items():
                    if seq is not None:
                        yield _event("change", {"board": board_id, "seq": seq})
                        continue
                    yield _event("gone", {"board": board_id})
                    if one_board:
                        return
                if anyio.current_time() >= check_at:
                    try:
                        await identified(self._platform, scope)
                    except OtterError as error:
                        if isinstance(error, NotSignedIn):
                            yield _event("gone", {})
                        return
                    yield _event("ping", {})
                    check_at = anyio.current_time() + PING_SECONDS


def _event(name: str, data: object) -> str:
    return f"event: {name}\ndata: {compact_json(data)}\n\n"
