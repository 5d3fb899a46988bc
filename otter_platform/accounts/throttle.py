"""Slowing repeated sign-in failures. The counts are in the database, so every worker sees them."""

import math

from sqlalchemy import delete, update

from otter_platform.model import clock
from otter_platform.model.errors import TooOften
from otter_platform.model.ids import token_hash
from otter_platform.storage.database import Database
from otter_platform.storage.schema import sign_in_failures as counts

# Failures allowed before waiting starts: for one account from one client, and for an account or a client alone. The
# second limit is higher, so that a stranger's wrong guesses do not lock the account's owner out.
FREE_FOR_PAIR, FREE_FOR_EITHER = 5, 50
LONGEST_WAIT_SECONDS = 900


class Attempt:
    def __init__(self, database: Database, email: str, client: str, *, what: str = "failed sign-ins") -> None:
        self._what = what
        self._database = database
        self._pair, self._account, self._client = (
            token_hash(each) for each in (f"{email} {client}", email, f" {client}")
        )

    def begin(self) -> None:
        """Count the attempt as a failure before it is checked, so that guesses sent all at once are counted too."""
        now = clock.now()
        free = {self._pair: FREE_FOR_PAIR, self._account: FREE_FOR_EITHER, self._client: FREE_FOR_EITHER}
        with self._database.write() as conn:
            for key in sorted(free):
                # The update changes nothing, but locks the row and gives it back.
                new = self._database.insert(counts).values(key=key, failures=0, last_at=now)
                locked = new.on_conflict_do_update(index_elements=["key"], set_={"key": key})
                row = conn.execute(locked.returning(counts.c.failures, counts.c.last_at)).one()
                quiet = max((now - row.last_at).total_seconds(), 0)
                if row.failures >= free[key]:
                    pause = min(5 * 2 ** min(row.failures - free[key], 10), LONGEST_WAIT_SECONDS)
                    if (wait := math.ceil(pause - quiet)) > 0:
                        raise TooOften(f"Too many {self._what}. Try again in {wait} seconds.", retry_after=wait)
                # Old failures expire. Otherwise the typing errors of an office that shares one IP address would add up
                # without end.
                remembered = max(row.failures - int(quiet // LONGEST_WAIT_SECONDS), 0)
                conn.execute(update(counts).where(counts.c.key == key).values(failures=remembered + 1, last_at=now))

    def succeed(self) -> None:
        with self._database.write() as conn:
            for key in sorted((self._pair, self._account, self._client)):
                if key == self._client:
                    # Take back only this attempt. Signing in to one's own account must not clear the failed guesses at
                    # other accounts.
                    conn.execute(update(counts).where(counts.c.key == key).values(failures=counts.c.failures - 1))
                else:
                    conn.execute(delete(counts).where(counts.c.key == key))
