"""How often one person may call on a model."""

import math
import threading
from time import monotonic

from otter_platform.model.errors import TooOften


class CallLimit:
    """Allows a burst, and then a steady rate. Each worker counts for itself."""

    def __init__(self, *, burst: int, per_minute: int) -> None:
        self._gap = 60 / per_minute
        self._credit = (burst - 1) * self._gap
        self._paid_off_at: dict[str, float] = {}
        self._lock = threading.Lock()

    def spend(self, person_id: str) -> None:
        """Count one call, or raise TooOften."""
        with self._lock:
            now = monotonic()
            owed = max(self._paid_off_at.get(person_id, now) - now, 0)
            if owed > self._credit:
                wait = math.ceil(owed - self._credit)
                raise TooOften(f"Too many calls to the model. Try again in {wait} s.", retry_after=wait)
            self._paid_off_at[person_id] = now + owed + self._gap
