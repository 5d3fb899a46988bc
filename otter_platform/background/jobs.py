"""A job in the one queue, and what runs jobs of its kind."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import ColumnElement

from otter_platform.storage.schema import jobs


@dataclass(frozen=True)
class Job:
    id: int
    handler: str
    board_id: str | None
    seq: int | None
    subject: str | None
    attempts: int

    @property
    def still_ours(self) -> ColumnElement[bool]:
        """Whether this worker still holds the job. False once its lease has ended and another worker has taken it."""
        return (jobs.c.id == self.id) & (jobs.c.attempts == self.attempts)


@dataclass(frozen=True)
class Handler:
    name: str
    run: Callable[[Job, bool], None]  # also gets whether this is the last attempt
    retry_seconds: tuple[int, ...]  # the waits between attempts
    hopeless: tuple[type[Exception], ...]  # errors that a retry cannot fix
    is_urgent: bool = False  # a person is waiting, so its jobs go first, on threads of their own
