"""The log: its two formats, and the request that a line belongs to."""

import json
import logging
import secrets
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from otter_platform.settings import Settings


@dataclass(slots=True)
class Trace:
    """What may be logged of a request. Never its path, query, headers or body, which hold links, tokens and text."""

    id: str = field(default_factory=lambda: secrets.token_hex(8))
    route: str | None = None
    operation: str | None = None
    person: str | None = None


current_trace: ContextVar[Trace | None] = ContextVar("trace", default=None)


def note_call(operation: str, person_id: str) -> None:
    """The first call names the request. A script goes on to make others."""
    if (trace := current_trace.get()) and trace.operation is None:
        trace.operation, trace.person = operation, person_id


def where_to_look() -> str:
    trace = current_trace.get()
    return f"The server's log has the cause{f', under request {trace.id}' if trace else ''}."


def log_config(settings: Settings) -> dict[str, Any]:
    """For `dictConfig`. Libraries stay at warnings: below that, HTTP clients log addresses that hold secrets."""
    ours = {"level": settings.log_level.upper()}
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"otter": {"()": JsonLines if settings.log_format == "json" else PlainLines}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "otter"}},
        "root": {"level": "WARNING", "handlers": ["stderr"]},
        "loggers": {"otter_platform": ours, "otter_plugins": ours},
    }


class PlainLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = "".join(f" {name}={value}" for name, value in _fields(record).items())
        text = f"{_time(record)} {record.levelname} {record.getMessage().rstrip()}{fields}"
        if record.exc_info:
            text += f"\n{self.formatException(record.exc_info)}"
        # Only an entry starts at the margin, so no text within one can pass for another, or steer a terminal.
        return "\n    ".join(_printable(line) for line in text.splitlines())


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {"time": _time(record), "level": record.levelname.lower(), "logger": record.name, "pid": record.process}
        entry |= {"message": record.getMessage(), **_fields(record)}
        if record.exc_info:
            entry["exception"] = self.formatException(record.exc_info)
        return json.dumps(entry)


def _fields(record: logging.LogRecord) -> dict[str, Any]:
    trace = current_trace.get()
    fields = getattr(record, "otter_fields", {}) | {"request": trace and trace.id}
    return {name: value for name, value in fields.items() if value is not None}


def _time(record: logging.LogRecord) -> str:
    return datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def _printable(line: str) -> str:
    return line if line.isprintable() else "".join(each if each.isprintable() else " " for each in line)
