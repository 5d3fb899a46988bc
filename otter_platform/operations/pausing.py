"""Letting other writers in during a long write. On SQLite one write holds up every board."""

import time

from otter_platform.operations.context import Context

TURN_SECONDS = 0.12


def make_way(ctx: Context) -> bool:
    """If the transaction has had its turn: commit the work so far, wait a moment, and go on in a new one.

    It pauses only in the operation that a door called, or directly inside `work.writing()`. Anywhere else there is
    outer code that expects all or nothing. After a pause, which gives True, others may have changed the board, and
    objects that were read from `ctx.db` must be read again.
    """
    txn, interceptors = ctx.txn, ctx.invocation.interceptors
    if ctx is not ctx.invocation.may_pause or time.monotonic() - txn.began < TURN_SECONDS:
        return False
    if txn.conn.in_nested_transaction() or not all(each.allows_pause() for each in interceptors):
        return False
    for each in interceptors:
        each.before_pause(txn)
        each.before_commit(txn)
    txn.commit_and_go_on()
    return True
