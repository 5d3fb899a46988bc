"""A write that says how much history its caller has seen is refused if its subject has changed since.

This lets a form avoid overwriting a teammate's text, whatever operation it calls.
"""

from sqlalchemy import exists, or_, select

from otter_platform.model.errors import Stale
from otter_platform.operations.interceptors import Interceptor, Request
from otter_platform.operations.transaction import Transaction
from otter_platform.storage.schema import activity


class Precondition(Interceptor):
    def __init__(self, request: Request) -> None:
        self._seen = request.seen

    def before_commit(self, txn: Transaction) -> None:
        if self._seen is None or txn.has_paused:
            return
        board_id, seq = self._seen
        # Whatever is not a card, such as a list or a label, counts as one subject.
        subjects = {each.event.card_id for each in txn.changes if each.event.board_id == board_id}
        if not subjects or seq >= txn.stored_seq(board_id):
            return
        changed = exists().where(
            activity.c.board_id == board_id,
            activity.c.seq.between(seq + 1, txn.stored_seq(board_id)),
            or_(*(activity.c.card_id == each for each in subjects)),
        )
        if txn.conn.scalar(select(changed)):
            raise Stale("This has changed since you last read it. Read it again first.")
