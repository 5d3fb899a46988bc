"""What the usual names of lists say about their order and their kinds."""

from collections.abc import Collection
from typing import get_args

from otter_platform.api import ListKind, guess_kinds
from otter_plugins.importers.draft import Board, List
from otter_plugins.importers.options import Options
from otter_plugins.importers.report import Report
from otter_plugins.importers.words import key, keys

NEW, BACKLOG, TO_DO, UNKNOWN, DOING, REVIEW, DONE, DROPPED = range(8)

_NAMES = {
    NEW: "triage,inbox",
    BACKLOG: "backlog,product backlog,later,ideas,icebox,someday,deferred",
    TO_DO: "to do,open,opened,pending,next,up next,new,not started,planned,ready,selected for development,reopened,"
    "zu erledigen,offen,aufgaben,à faire,a faire,por hacer,tareas por hacer,pendiente,a fazer,tarefas pendentes,"
    "itens pendentes,da fare,da completare,te doen,do zrobienia,к выполнению,未着手,待办,해야 할 일",
    DOING: "doing,in progress,started,active,wip,in arbeit,in bearbeitung,wird ausgeführt,en cours,en curso,under way,"
    "working on it,work in progress,committed,en progreso,em andamento,in corso,bezig,w toku,в работе,進行中,进行中,"
    "正在进行,진행 중",
    REVIEW: "review,in review,code review,testing,in testing,qa,blocked,stuck",
    DONE: "done,complete,completed,finished,closed,resolved,shipped,released,fertig,erledigt,geschlossen,"
    "abgeschlossen,terminé,terminée,terminé(e),fait,fermé,hecho,finalizada,finalizado,terminado,completado,cerrado,"
    "concluído,concluída,itens concluídos,feito,fatto,completato,completata,klaar,gereed,gotowe,zrobione,hotovo,klar,"
    "готово,выполнено,完了,完成,已完成,완료",
    DROPPED: "cancelled,canceled,duplicate,won't do,won't fix,not planned,removed,rejected,abandoned,deleted,"
    "abgebrochen,annulé,cancelado",
}
_STAGES = {name: stage for stage, names in _NAMES.items() for name in keys(names)}
_ENGLISH = {each: names.partition(",")[0] for each, names in _NAMES.items()}
KINDS: dict[str, ListKind] = {kind: kind for kind in get_args(ListKind)}
_LABELS = {kind: kind.capitalize() for kind in KINDS}


def stage(name: str) -> int:
    return _STAGES.get(key(name), UNKNOWN)


def mark_done_lists(board: Board, also: Collection[List] = ()) -> None:
    """A list with such a name is a done list, unless that would finish a card which the file says is open."""
    has_open_cards = {card.home for card in board.cards if card.done is False}
    for each in board.lists:
        each.done = each.done or ((stage(each.name) >= DONE or each in also) and each not in has_open_cards)


def settle_kinds(board: Board, options: Options, report: Report) -> None:
    """Give each list a kind: the person's, the file's, or the one that its name or its place suggests."""
    guesses = guess_kinds([(_ENGLISH.get(stage(each.name), each.name), each.done) for each in board.lists])
    if "done" not in guesses and all(stage(each.name) in (UNKNOWN, DROPPED) for each in board.lists):
        guesses = [guess if each.done else "ready" for each, guess in zip(board.lists, guesses, strict=True)]  # topics
    for each, guess in zip(board.lists, guesses, strict=True):
        option = f"kind:{each.name}"
        each.kind = KINDS.get(options.corrected(option, _LABELS) or "") or each.kind or guess
        each.done = each.kind in ("done", "cancelled")
        if not each.archived:
            report.chose(option, each.name, _LABELS, each.kind, "The kind of each list")
