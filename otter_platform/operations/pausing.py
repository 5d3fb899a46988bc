"""Letting other writers in during a long write. On SQLite one write holds up every board."""

import time
from collections.abc import Collection

from otter_platform.operations.context import Context

TURN_SECONDS = 0.12


def make_way(ctx: Context, *, during: Collection[str]) -> bool:
    """If the transaction has had its turn: commit the work so far, wait a moment, and go on in a new one.

    `during` names the running operation. It pauses only when a door called it, because an outer operation expects all
    or nothing. After a pause, which gives True, others may have changed the board.
    """
    txn, request, interceptors = ctx.txn, ctx.invocation.request, ctx.invocation.interceptors
    if not (request and request.operation.name in during and time.monotonic() - txn.began >= TURN_SECONDS):
        return False
    if not all(each.allows_pause() for each in interceptors):
        return False
    for each in interceptors:
        each.before_pause(txn)
        each.before_commit(txn)
    txn.commit_and_go_on()
    return True
