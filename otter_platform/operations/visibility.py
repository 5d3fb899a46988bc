"""Which boards a caller may see. Every look-up of a board or a card starts from the one condition here."""

from typing import Any

from sqlalchemy import Boolean, ColumnElement, Text, and_, bindparam, or_

from otter_platform.model.records import Caller
from otter_platform.storage.schema import members

# True of the caller's rows in `members`. Run it with `caller_values`.
IS_CALLERS: ColumnElement[bool] = and_(
    members.c.person_id == bindparam("caller"),
    or_(~members.c.by_address, bindparam("verified", type_=Boolean)),
    or_(bindparam("only_board", type_=Text) == "", members.c.board_id == bindparam("only_board", type_=Text)),
)


def caller_values(caller: Caller) -> dict[str, Any]:
    return {"caller": caller.person.id, "verified": caller.person.verified, "only_board": caller.only_board or ""}
