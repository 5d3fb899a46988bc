"""What stage of the work a list stands for, and a guess at it for lists that nobody has given a kind."""

from collections.abc import Sequence
from typing import Literal

from otter_platform.model.text import fold

ListKind = Literal["triage", "backlog", "ready", "started", "done", "cancelled"]
DONE_KINDS: tuple[ListKind, ...] = ("done", "cancelled")

_USUAL_NAMES: dict[ListKind, str] = {
    "triage": "triage, inbox, incoming, intake, requests, needs triage, eingang",
    "backlog": "backlog, product backlog, ideas, icebox, later, someday, wishlist, ideen, idées",
    "ready": "to do, todo, to-do, ready, next, up next, open, new, not started, planned, sprint backlog, "
    "selected for development, zu erledigen, offen, à faire, por hacer, a fazer, da fare, te doen",
    "started": "doing, in progress, started, active, wip, development, in development, review, in review, code review, "
    "testing, in testing, qa, blocked, waiting, in arbeit, in bearbeitung, en cours, en curso, em andamento, in corso",
    "cancelled": "cancelled, canceled, duplicate, won't do, won't fix, wontfix, not planned, rejected, declined, "
    "dropped, abgebrochen, annulé, cancelado",
}
_KIND_OF_NAME = {fold(name): kind for kind, names in _USUAL_NAMES.items() for name in names.split(", ")}


def kind_by_name(name: str, *, done: bool) -> ListKind | None:
    """The kind that a usual name suggests. A name never changes whether a list's cards count as done."""
    usual = _KIND_OF_NAME.get(fold("".join(each for each in name if each.isalnum() or each in " '’-")))
    if done:
        return "cancelled" if usual == "cancelled" else "done"
    return "backlog" if usual == "cancelled" else usual


def guess_kinds(lists: Sequence[tuple[str, bool]]) -> list[ListKind]:
    """A kind for each of a board's lists, given in order as a name and whether it is done.

    A list with an unusual name is judged by its neighbours.
    """
    by_name = [kind_by_name(name, done=done) for name, done in lists]
    kinds: list[ListKind] = []
    for place, named in enumerate(by_name):
        later = by_name[place + 1 :]
        if named:
            kinds.append(named)
        elif "done" in kinds and "done" not in later:
            kinds.append("backlog")  # It stands beyond the end of the flow, as a list of notes does.
        elif "started" in kinds:
            kinds.append("started")
        elif "ready" in later:
            kinds.append("backlog")
        else:
            kinds.append("started" if "ready" in kinds and "started" not in later else "ready")
    return kinds
