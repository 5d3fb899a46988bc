"""Whether a call may go ahead without its person, and what they have answered so far.

A call that needs an answer raises Waiting, is rolled back, and later runs again from the top with the answer. One that
only changes rows is first run to its end, so that the person sees the very changes that it would make.
"""

from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from sqlalchemy import func, select

from otter_platform.builtin.approvals.forms import form_of
from otter_platform.builtin.approvals.wording import (
    change_in_words,
    comparisons_of,
    details_of,
    identity_of,
    identity_of_call,
    summary_of,
    visible,
)
from otter_platform.model.errors import Forbidden, NotFound
from otter_platform.model.questions import Answer, Question, Waiting, digest
from otter_platform.model.records import Board, Caller, Card, Recorded
from otter_platform.model.text import quoted
from otter_platform.operations.interceptors import Interceptor, Request, ResolvedCall
from otter_platform.operations.permissions import check_assistants_may_write
from otter_platform.operations.transaction import Transaction
from otter_platform.operations.validation import explained
from otter_platform.storage.schema import activity

Model = TypeVar("Model", bound=BaseModel)
_NOBODY_TO_ASK = "This needs a person's approval, which cannot be asked for from here."


@dataclass(frozen=True)
class Need:
    """One reason to ask."""

    sentence: str
    identity: Any
    covers: str | None = None  # the ask-first board on which approval also allows the rest of the call
    gives_access: bool = False


@dataclass(frozen=True)
class Script:
    """The series that a call is part of."""

    plugin: str
    text: str
    boards: set[str]  # the ask-first boards that the person has allowed this script to change


@dataclass
class ApprovalGate(Interceptor):
    caller: Caller
    request: Request | None  # None where nothing can wait: a page's reads, and background work
    answers: dict[str, dict[str, Any]] = field(default_factory=dict)  # by the question's key
    script: Script | None = None
    paused: dict[str, Any] | None = None  # where a series of calls stopped
    progress: dict[str, Any] | None = None  # what it had done by then
    saw_secret: bool = False  # one of its calls gave a reply that must not be stored
    call: ResolvedCall | None = None  # the outermost one
    changes: list[Recorded] = field(default_factory=list)  # kept only for a script, because a long write makes many
    _used: list[str] = field(default_factory=list)  # the keys of the answers that have been taken
    _covered: set[str] = field(default_factory=set)
    _needs: list[Need] = field(default_factory=list)  # what the person must accept before the transaction commits

    def before_operation(self, txn: Transaction, call: ResolvedCall) -> None:
        operation = call.operation
        self.call = self.call or call
        for board in call.boards if self.script else ():
            self._check_scripts_are_on(board)
        if self.caller.as_plugin and call.confirmation():
            raise Forbidden(f"{operation.name} needs a person's approval, so a plugin cannot call it by itself.")
        if not self.caller.answers_to_person:
            return
        if sentence := call.confirmation():
            identity = [*identity_of_call(call), *_history_lengths(txn, call)]
            self._add(txn, Need(visible(sentence), identity, gives_access=operation.gives_access))
        for board in call.boards if operation.writes and not operation.heartbeat else ():
            self._admit(txn, board, by_itself=bool(sentence))
        if not operation.can_be_rehearsed and (operation.writes or sentence):
            self._settle(txn)

    def before_change(self, txn: Transaction, board: Board) -> None:
        self._admit(txn, board)

    def allows_pause(self) -> bool:
        """The person must see all the changes that they are asked about."""
        return not (self._needs or self._has_unused_approval())

    def before_commit(self, txn: Transaction) -> None:
        self._settle(txn)
        if txn.changes and self.call and self.call.operation.can_be_rehearsed and self._has_unused_approval():
            # These changes need no approval, but they may not be the ones that the person has just approved.
            self._add(txn, Need("", None))
            self._settle(txn)
        if self.script:
            self.changes += txn.changes

    def ask(self, txn: Transaction, board: Board | None, model: type[Model], message: str) -> Answer[Model] | None:
        form = form_of(model)
        if not (self.request and self.call and (self.caller.in_person or self.caller.answers_to_person)):
            return None
        message = message or " ".join((model.__doc__ or self.call.operation.purpose).split())
        question = Question(
            key=digest(len(self._used), identity_of_call(self.call), message, form),
            asks=[visible(message)],
            board_id=board.id if board else None,
            board=board.title if board else None,
            details=details_of(self.call),
            card_ids=sorted(txn.card_ids),
            form=form,
        )
        given = self._answer_to(question)
        if given["action"] != "accept":
            return Answer(given["action"])
        try:
            return Answer("accept", model.model_validate(given["data"]))
        except ValidationError as error:
            del self.answers[question.key]
            raise Waiting(replace(question, problem=explained(error).message)) from None

    def _has_unused_approval(self) -> bool:
        return any(given.get("approves") and key not in self._used for key, given in self.answers.items())

    def _add(self, txn: Transaction, need: Need) -> None:
        self._set_needs(txn, [*self._needs, need])

    def _set_needs(self, txn: Transaction, needs: list[Need]) -> None:
        """Replace the list of what needs approval, and restore the previous list if this step is rolled back."""
        before, self._needs = self._needs, needs

        def restore() -> None:
            self._needs = before

        txn.on_rollback.append(restore)

    def _admit(self, txn: Transaction, board: Board, *, by_itself: bool = False) -> None:
        """Apply the board's rule to a write."""
        if board.assistants == "write" or not self.caller.answers_to_person:
            return
        check_assistants_may_write(board)
        if board.id in self._covered or any(need.covers == board.id for need in self._needs):
            return
        if self.script and not by_itself:
            self._admit_script(self.script, board)
        else:
            self._add(txn, Need("", board.id, covers=board.id))

    def _settle(self, txn: Transaction) -> None:
        """Continue only if the person has approved exactly what this transaction now needs approval for."""
        call, needs = self.call, self._needs
        if not needs:
            return
        if call is None:
            raise Forbidden(_NOBODY_TO_ASK)
        asks = [need.sentence for need in needs if need.sentence]
        reasons = [[need.sentence, need.identity] for need in needs]
        self._answer_to(
            Question(
                key=digest(len(self._used), identity_of_call(call), reasons, identity_of(txn.changes)),
                asks=asks or [summary_of(txn.changes) if txn.changes else call.operation.purpose],
                board_id=call.board.id if call.board else txn.last_entered,
                board=call.board.title if call.board else None,
                details=details_of(call),
                changes=[change_in_words(each) for each in txn.changes],
                comparisons=comparisons_of(txn.changes),
                card_ids=sorted(txn.card_ids),
                in_browser=any(need.gives_access for need in needs),
            )
        )
        self._covered.update(need.covers for need in needs if need.covers)
        self._set_needs(txn, [])

    def _answer_to(self, question: Question) -> dict[str, Any]:
        if question.key in self.answers:
            self._used.append(question.key)
            return self.answers[question.key]
        if self.request is None:
            raise Forbidden(_NOBODY_TO_ASK)
        if self.answers and next(reversed(self.answers)) not in self._used:
            question = replace(question, problem="Things have changed since you were asked, so nothing was done.")
            self.answers = {key: self.answers[key] for key in self._used}
        raise Waiting(question)

    def _admit_script(self, script: Script, board: Board) -> None:
        if board.id not in script.boards:
            sentence = f"Run this script, and let it make changes on {quoted(board.title)}."
            key = digest(script.text, board.id)
            self._answer_to(Question(key, [visible(sentence)], board.id, board.title, script=visible(script.text)))
            script.boards.add(board.id)
            # The approval is now recorded in `script.boards`, so it is removed from this call's answers.
            del self.answers[self._used.pop()]

    def _check_scripts_are_on(self, board: Board) -> None:
        assert self.script
        if self.script.plugin not in board.plugins:
            raise NotFound(
                f"no such operation here: the plugin {self.script.plugin} is switched off on {quoted(board.title)}. "
                "Call the tools one by one."
            )


def _history_lengths(txn: Transaction, call: ResolvedCall) -> list[int | None]:
    """Count the history entries of each card that a call destroys.

    If a count has changed since the question was asked, the person is asked again.
    """
    destroys = call.operation.irreversible and call.operation.destructive
    card_ids = [each.id for each in call.keywords.values() if destroys and isinstance(each, Card)]
    return [txn.conn.scalar(select(func.count()).where(activity.c.card_id == each)) for each in card_ids]
