"""Putting a waiting call's question to the person in their own client, where it can show forms.

From 2026-07-28 the question is the call's result, and the client calls again with the answer. On the handshake versions
it is a request on the call's own event stream. Either way the state is the approval's row, which any worker can read
and only one answer can use.
"""

import json
import re
from dataclasses import dataclass
from typing import Any

from mcp import MCPError, types
from sqlalchemy import Row, update

from otter_platform.builtin.approvals import answers
from otter_platform.builtin.approvals.answers import Outcome, find_approval, status_of
from otter_platform.builtin.approvals.store import made_by, pending, url_of
from otter_platform.host.platform import Platform
from otter_platform.model import clock
from otter_platform.model.errors import OtterError
from otter_platform.model.questions import Question, digest
from otter_platform.model.records import Caller
from otter_platform.storage.schema.approvals import approvals

KEY = "approval"
# Nobody approves what they were not shown, so a longer question goes to the browser instead of being cut.
LONGEST_MESSAGE = 6_000
# Some clients accept a form that has no fields without showing it. So a yes is a field, and it has no default.
_YES_OR_NO = {
    "type": "object",
    "properties": {"approve": {"type": "boolean", "title": "Approve", "description": "Do you approve this?"}},
    "required": ["approve"],
}
_TICKET = re.compile(r"(a_[a-z0-9]{13})\.(\d{1,6})", re.ASCII)


@dataclass(frozen=True)
class Ticket:
    """Names one question of one approval. It is no secret: only the connection that made the call can use it."""

    approval_id: str
    step: int

    @classmethod
    def read(cls, text: object) -> "Ticket | None":
        found = _TICKET.fullmatch(text) if isinstance(text, str) else None
        return cls(found[1], int(found[2])) if found else None

    def __str__(self) -> str:
        return f"{self.approval_id}.{self.step}"


def shows_forms(capabilities: object) -> bool:
    """From a client's capabilities as JSON. A bare `elicitation: {}` means forms."""
    modes = capabilities.get("elicitation") if isinstance(capabilities, dict) else None
    return isinstance(modes, dict) and (modes.get("form") is not None or modes.get("url") is None)


def form_for(platform: Platform, caller: Caller, approval_id: str) -> tuple[Ticket, types.ElicitRequest] | None:
    """The form to show in the client, or None if the question must be answered in the browser."""
    row = _row(platform, caller, approval_id)
    question = Question(**row.question)
    message = f"{_message(question)}\n\nYou can also answer at {url_of(platform, row.id)}"
    if question.in_browser or row.status != "pending" or len(message) > LONGEST_MESSAGE:
        return None
    schema = question.form if question.form and question.form["properties"] else _YES_OR_NO
    params = types.ElicitRequestFormParams(message=message, requested_schema=schema)
    return Ticket(row.id, row.step), types.ElicitRequest(params=params)


def take_retry(
    platform: Platform, caller: Caller, state: str, call: tuple[str, dict[str, Any]], given: object
) -> Outcome:
    """Handle a call that the client has repeated with the person's answer, as it does from protocol 2026-07-28 on."""
    ticket = Ticket.read(state)
    if ticket is None or _row(platform, caller, ticket.approval_id).fingerprint != digest(*call):
        # This is the client's mistake and not the model's, so it is a protocol error and not a tool result.
        raise MCPError(types.INVALID_PARAMS, "This requestState is for a different call. Call again without it.")
    return take(platform, caller, ticket, given if isinstance(given, types.ElicitResult) else None)


def take(platform: Platform, caller: Caller, ticket: Ticket, given: types.ElicitResult | None) -> Outcome:
    """Apply the client's answer.

    If the person did not really answer, the approval stays open. The reply is then a plain dict and not a Pending, so
    that the question is not asked again.
    """
    row = _row(platform, caller, ticket.approval_id)
    content = {name: value for name, value in ((given and given.content) or {}).items() if value is not None}
    if given and (row.question["form"] or {}).get("properties"):
        return answers.answer(platform, caller, row.id, ticket.step, given.action, content)
    # Only an accepted form counts as the person's answer, because some clients decline every form without showing it.
    if given and given.action == "accept" and isinstance(approve := content.get("approve"), bool):
        return answers.answer(platform, caller, row.id, ticket.step, "accept" if approve else "decline")
    if (status := status_of(row, clock.now())) != "pending":
        raise answers.not_pending(row, status)
    return Outcome(dict(pending(platform, row.id, Question(**row.question), row.progress)))


def relay(platform: Platform, caller: Caller, ticket: Ticket, result: object) -> None:
    """Leave a handshake client's response for the worker that holds the call open. None clears an earlier one."""
    this = (approvals.c.id == ticket.approval_id) & (approvals.c.step == ticket.step) & made_by(caller)
    with platform.database.write() as conn:
        relayed = None if result is None else json.dumps(result)
        conn.execute(update(approvals).where(this, approvals.c.status == "pending").values(relayed=relayed))


def look_for_answer(platform: Platform, caller: Caller, ticket: Ticket) -> Outcome | types.ElicitResult | bool:
    """The client's answer; or the outcome, if it was settled in the browser; or else whether to go on waiting."""
    row = _row(platform, caller, ticket.approval_id)
    status = status_of(row, clock.now())
    if status == "running":
        return True
    if status == "pending" and row.step != ticket.step:
        return False
    if status == "pending":
        try:
            return row.relayed is None or types.ElicitResult.model_validate_json(row.relayed)
        except ValueError:
            return False  # the client could not show it
    outcome = row.outcome or {}
    if status == "done":
        return Outcome(outcome.get("result", outcome))
    if "error" in outcome:
        return Outcome(error=OtterError(outcome["error"]["message"]))
    return Outcome(error=answers.declined(row) if status == "declined" else answers.not_pending(row, status))


def _row(platform: Platform, caller: Caller, approval_id: str) -> Row[Any]:
    with platform.database.read() as conn:
        return find_approval(conn, caller, approval_id)


def _message(question: Question) -> str:
    """The question as text. What the assistant wrote never starts a line, so it cannot be mistaken for our words."""
    lines = [*filter(None, [question.problem]), *map(_inset, question.asks)]
    if question.board:
        lines.append(f"Board: {_inset(question.board)}")
    lines += [f"{name.capitalize()}: {_inset(value)}" for name, value in question.details]
    lines += [f"The {_inset(name)} is now: {_inset(old)}" for name, old, _new in question.comparisons]
    if question.changes:
        lines += ["", "History will say:", *(f"- {_inset(change)}" for change in question.changes)]
    if question.script:
        lines += ["", "The script:", f"  | {_inset(question.script)}"]
    return "\n".join(lines)


def _inset(text: str) -> str:
    return text.replace("\n", "\n  | ")
