"""A connection can be made to expire when it has been unused for a while."""

from datetime import datetime
from typing import Any

from sqlalchemy import Row


def has_lapsed(connection: Row[*tuple[Any, ...]], now: datetime) -> bool:
    idle_seconds = (now - connection.last_activity).total_seconds()
    return connection.idle_minutes is not None and bool(idle_seconds > connection.idle_minutes * 60)
