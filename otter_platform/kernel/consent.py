"""Whether a call may go ahead without its person, and what they have answered so far.

A call that needs an answer raises Waiting, is rolled back, and later runs again from the top with the answer. One that
only changes rows is first run to its end, so that the person sees the very changes that it would make.
"""

import inspect
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from otter_platform.kernel.describing import ResolvedCall, comparisons_of, identity_of, summary_of, visible
from otter_platform.kernel.errors import Forbidden, NotFound
from otter_platform.kernel.questions import Question, Waiting, digest
from otter_platform.kernel.records import Board
from otter_platform.kernel.text import quoted

if TYPE_CHECKING:
    from otter_platform.kernel.context import Context
    from otter_platform.kernel.transaction import Transaction


@dataclass(frozen=True)
class Need:
    """One reason to ask."""

    sentence: str
    identity: Any
    covers: str | None = None  # the ask-first board that a yes opens to the rest of the call
    gives_access: bool = False


@dataclass(frozen=True)
class Script:
    """The series that a call is part of."""

    plugin: str
    text: str
    boards: set[str]  # the ask-first boards that the person has opened to it


@dataclass
class Consent:
    can_wait: bool = False
    idempotency_key: str | None = None
    answers: dict[str, dict[str, Any]] = field(default_factory=dict)  # by the question's key
    pins: dict[str, Any] = field(default_factory=dict)
    script: Script | None = None
    paused: dict[str, Any] | None = None  # where a series of calls stopped
    progress: dict[str, Any] | None = None  # what it had done by then
    saw_secret: bool = False  # one of its calls gave a reply that must not be stored
    call: ResolvedCall | None = None  # the outermost one
    used: list[str] = field(default_factory=list)  # the keys of the answers that have been taken
    _covered: set[str] = field(default_factory=set)

    def before(self, ctx: "Context", call: ResolvedCall, boards: list[Board]) -> None:
        """As each operation is about to run, nested ones too. Its caller's role has been checked."""
        txn, operation = ctx.txn, call.operation
        self.call = self.call or call
        for board in boards if self.script else ():
            self._check_scripts_are_on(board)
        if not txn.caller.answers_to_person:
            return
        if sentence := _confirmation(ctx, call):
            txn.needs.append(Need(visible(sentence), call.identity(), gives_access=operation.gives_access))
        for board in boards if operation.writes else ():
            self.admit(txn, board, by_itself=bool(sentence))
        if not operation.can_be_rehearsed and (operation.writes or sentence):
            self.settle(txn)

    def admit(self, txn: "Transaction", board: Board, *, by_itself: bool = False) -> None:
        """Apply the board's rule to a write."""
        if board.assistants == "write" or not txn.caller.answers_to_person:
            return
        check_assistants_may_write(board)
        if board.id in self._covered or any(need.covers == board.id for need in txn.needs):
            return
        if self.script and not by_itself:
            self._admit_script(self.script, board)
        else:
            txn.needs.append(Need("", board.id, covers=board.id))

    def settle(self, txn: "Transaction") -> None:
        """Go on only if the person has accepted exactly what the transaction has come to need."""
        if not txn.needs:
            return
        call, needs = self.call, txn.needs
        if call is None:
            raise Forbidden("This needs a person's approval, which cannot be asked for from here.")
        asks = [need.sentence for need in needs if need.sentence]
        reasons = [[need.sentence, need.identity] for need in needs]
        self.answer_to(
            Question(
                key=digest(len(self.used), call.identity(), reasons, identity_of(txn.changes)),
                asks=asks or [summary_of(txn.changes) if txn.changes else call.purpose],
                board_id=call.board.id if call.board else txn.last_entered,
                board=call.board.title if call.board else None,
                details=call.details(),
                changes=[str(each) for each in txn.changes],
                comparisons=comparisons_of(txn.changes),
                card_ids=sorted(txn.card_ids),
                in_browser=any(need.gives_access for need in needs),
            )
        )
        self._covered.update(need.covers for need in needs if need.covers)
        txn.needs = []

    def answer_to(self, question: Question) -> dict[str, Any]:
        if question.key in self.answers:
            self.used.append(question.key)
            return self.answers[question.key]
        if not self.can_wait:
            raise Forbidden("This needs a person's approval, which cannot be asked for from here.")
        if self.answers and next(reversed(self.answers)) not in self.used:
            question = replace(question, problem="Things have changed since you were asked, so nothing was done.")
            self.answers = {key: self.answers[key] for key in self.used}
        raise Waiting(question)

    def _admit_script(self, script: Script, board: Board) -> None:
        if board.id not in script.boards:
            sentence = f"Run this script, and let it make changes on {quoted(board.title)}."
            key = digest(script.text, board.id)
            self.answer_to(Question(key, [visible(sentence)], board.id, board.title, script=visible(script.text)))
            script.boards.add(board.id)
            # From here on it belongs to the script, and not to this call.
            del self.answers[self.used.pop()]

    def _check_scripts_are_on(self, board: Board) -> None:
        assert self.script
        if self.script.plugin not in board.plugins:
            raise NotFound(
                f"no such operation here: the plugin {self.script.plugin} is switched off on {quoted(board.title)}. "
                "Call the tools one by one."
            )


def check_assistants_may_write(board: Board) -> None:
    if board.assistants == "read":
        raise Forbidden(
            f"Assistants can only read {quoted(board.title)}. An owner can change that in the board's settings."
        )


def _confirmation(ctx: "Context", call: ResolvedCall) -> str | None:
    confirm = call.operation.confirm
    if not callable(confirm):
        return call.purpose if confirm else None
    arguments = inspect.signature(call.operation.function).bind(ctx, **call.keywords)
    arguments.apply_defaults()
    return confirm(**{name: arguments.arguments[name] for name in inspect.signature(confirm).parameters})
