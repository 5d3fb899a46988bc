"""What the usual names of lists say about their order, and about being done."""

from collections.abc import Collection

from otter_plugins.importers.draft import Board, List
from otter_plugins.importers.words import key, keys

NEW, BACKLOG, TO_DO, UNKNOWN, DOING, REVIEW, DONE, DROPPED = range(8)

_NAMES = {
    NEW: "triage,inbox,ideas,icebox",
    BACKLOG: "backlog,product backlog,later",
    TO_DO: "to do,open,new,not started,planned,ready,selected for development,reopened,zu erledigen,offen,aufgaben,"
    "à faire,a faire,por hacer,tareas por hacer,pendiente,a fazer,tarefas pendentes,itens pendentes,da fare,"
    "da completare,te doen,do zrobienia,к выполнению,未着手,待办,해야 할 일",
    DOING: "doing,in progress,started,active,wip,in arbeit,in bearbeitung,wird ausgeführt,en cours,en curso,"
    "en progreso,em andamento,in corso,bezig,w toku,в работе,進行中,进行中,正在进行,진행 중",
    REVIEW: "review,in review,code review,testing,in testing,qa",
    DONE: "done,complete,completed,finished,closed,resolved,shipped,released,fertig,erledigt,geschlossen,abgeschlossen,"
    "terminé,terminée,terminé(e),fait,fermé,hecho,finalizada,finalizado,terminado,completado,cerrado,concluído,"
    "concluída,itens concluídos,feito,fatto,completato,completata,klaar,gereed,gotowe,zrobione,hotovo,klar,готово,"
    "выполнено,完了,完成,已完成,완료",
    DROPPED: "canceled,cancelled,duplicate,won't do,won't fix,not planned,abgebrochen,annulé,cancelado",
}
_STAGES = {name: stage for stage, names in _NAMES.items() for name in keys(names)}


def stage(name: str) -> int:
    return _STAGES.get(key(name), UNKNOWN)


def mark_done_lists(board: Board, also: Collection[List] = ()) -> None:
    """A list with such a name is a done list, unless that would finish a card which the file says is open."""
    has_open_cards = {card.home for card in board.cards if card.done is False}
    for each in board.lists:
        each.done = (stage(each.name) >= DONE or each in also) and each not in has_open_cards
