"""What a column can become, and the names that such columns usually have."""

import re
import unicodedata

from otter_plugins.importers.words import key

FIELDS = {
    "title": "Title",
    "description": "Description",
    "list": "List",
    "labels": "Labels",
    "assignees": "Assignees",
    "assignee_email": "Assignee's email",
    "due_date": "Due date",
    "start_date": "Start date",
    "priority": "Priority",
    "estimate": "Estimate",
    "cycle": "Cycle or sprint",
    "repeat": "Repeats",
    "list_kind": "The list's kind",
    "done": "Done, or when",
    "archived": "Archived",
    "created": "Created",
    "started": "Started",
    "updated": "Updated",
    "id": "Number or key",
    "blocked_by": "Blocked by",
    "blocks": "Blocks",
    "waiting_for": "Blocked, in words",
    "parent": "Parent",
    "related": "Related to",
    "duplicate_of": "Duplicate of",
    "duplicated_by": "Duplicated by",
    "checklist": "Checklist",
    "comments": "Comments",
    "attachments": "Attachment links",
    "order": "Order of the cards",
    "field": "Its own field",
    "extra": "In the description",
    "skip": "Leave out",
}
# A column that a tool's reader makes sense of itself, such as one of ids. The preview does not show it.
USED = "used"
TIMES = ("due_date", "start_date", "created", "started", "updated")
# A card has one of each of these. Of several columns that could give it, the best name wins.
SINGLE = frozenset(
    {
        *TIMES,
        "title",
        "description",
        "list",
        "id",
        "order",
        "assignee_email",
        "priority",
        "estimate",
        "repeat",
        "parent",
    }
)

# Best first.
_NAMES = {
    "title": "title,card name,card title,task name,task title,summary,task,tasks,subject,card,issue,action item,to do,"
    "item,action,activity,story,titel,zusammenfassung,aufgabe,betreff,titre,résumé,tâche,título,resumen,tarea,resumo,"
    "tarefa,titolo,riepilogo,attività,samenvatting,taak,tytuł,podsumowanie,zadanie,název,úkol,uppgift,opgave,oppgave,"
    "görev,başlık,тема,задача,название,заголовок,タイトル,要約,件名,タスク,标题,概要,任务,標題,제목,요약,작업,name,"
    "nom,nombre,nome,naam,nazwa,名前,名称",
    "description": "description,card description,task description,content,notes,note,details,body,desc,beschreibung,"
    "notizen,descripción,notas,descrição,descrizione,beschrijving,omschrijving,opis,popis,beskrivning,beskrivelse,"
    "açıklama,описание,説明,描述,설명",
    "list": "list,list name,section/column,section,column,bucket,bucket name,lane,status,state,stage,progress,liste,"
    "spalte,statut,état,lista,estado,stato,stan,stav,durum,статус,состояние,ステータス,状態,状态,狀態,상태",
    "labels": "labels,label,tags,tag,category,categories,stichwörter,schlagwörter,kategorie,étiquettes,catégorie,"
    "etiquetas,categorias,rótulos,etichette,etykiety,štítky,метки,теги,ラベル,标签,標籤,레이블",
    "assignees": "assignees,assignee,assigned to,assigned,owner,owners,members,responsible,who,zugewiesene person,"
    "bearbeiter,verantwortlich,zuständig,personne assignée,responsable,persona asignada,responsável,assegnatario,"
    "uitvoerder,osoba przypisana,исполнитель,担当者,经办人,负责人,담당자",
    "assignee_email": "assignee email,owner email",
    "due_date": "due date,due,due on,due by,due at,deadline,target date,end date,finish date,finish,end,"
    "fälligkeitsdatum,fällig,fällig am,frist,date d'échéance,échéance,fecha de vencimiento,fecha límite,vencimiento,"
    "data de entrega,data limite,prazo,data di scadenza,scadenza,vervaldatum,termin,срок исполнения,срок,期限,到期日,"
    "截止日期,기한,마감일",
    "start_date": "start date,start,starts,start on,start at,planned start,begin,startdatum,beginn,date de début,"
    "début,fecha de inicio,inicio,data de início,data di inizio,data rozpoczęcia,дата начала,開始日,开始日期,시작일",
    "priority": "priority,prio,urgency,importance,priorität,priorité,prioridad,prioridade,priorità,prioriteit,"
    "priorytet,priorita,prioritet,öncelik,приоритет,優先度,优先级,우선순위",
    "estimate": "story points,story point estimate,points,estimate,estimation,effort,estimated hours,complexity,sp,"
    "pts,schätzung,aufwand,komplexität,complexité,estimación,puntos de historia,puntos,estimativa,pontos,stima,оценка,"
    "見積もり",
    "cycle": "sprint,sprints,cycle,cycle name,iteration,спринт,スプリント,冲刺,스프린트",
    "repeat": "repeats,repeat,recurrence,recurring,recur,rrule,wiederholung,récurrence,repetición",
    "list_kind": "list kind",
    "started": "started,started at,started on,started date,date started",
    "parent": "parent key,parent id,parent,parent task,parent issue,parent card,parent item,subtask of,epic link,"
    "clave principal,principal,übergeordnet,übergeordnete aufgabe,tâche parente,pai,chave pai,родитель,親",
    "related": "related to,related,relates to,related issues,see also",
    "duplicate_of": "duplicate of",
    "waiting_for": "waiting for,blocked reason",
    "done": "done,completed,complete,due complete,finished,closed,resolved,completed at,completed on,completed date,"
    "closed at,closed date,closed on,date closed,date done,date completed,completion date,completed time,done at,"
    "done on,resolved at,is done,erledigt,gelöst,terminé,résolu,hecho,completado,resuelta,concluído,resolvido,risolto,"
    "opgelost,выполнено,дата решения,完了,解決日,已解决",
    "archived": "archived,archived at,is archived,archiviert,archivé,archivado,arquivado",
    "created": "created,created at,created on,created date,creation date,date created,created time,erstellt,"
    "erstellt am,création,créé,creada,creado,criado,creati,creato,aangemaakt,utworzono,создано,作成日,已创建,创建日期,"
    "만듦",
    "updated": "updated,updated at,last updated,last modified,modified,modification date,changed date,date updated,"
    "last activity date,aktualisiert,mise à jour,actualizada,atualizado,aggiornato,bijgewerkt,zaktualizowano,"
    "обновлено,更新日,已更新",
    "id": "issue key,key,number,#,iid,id,task id,issue id,card id,no,nr,ref",
    "blocked_by": "blocked by,blockers,depends on,dependencies,predecessors,waiting on,blockiert von,bloqué par",
    "blocks": "blocks,blocking,blockiert,bloque",
    "checklist": "checklist,checklist items,subtasks,steps,checkliste",
    "comments": "comments,comment,kommentar,kommentare,commentaire,commentaires,comentario,comentarios,comentar,"
    "commento,opmerking,komentarz,комментарий,コメント,评论,댓글",
    "attachments": "attachments,attachment,attachment links,anhang,pièce jointe,adjunto,archivo adjunto,anexo,"
    "allegato,bijlage,załącznik,вложение,添付ファイル,附件",
}
_USUAL = {key(name): (field, rank) for field, names in _NAMES.items() for rank, name in enumerate(names.split(","))}


def usual_field(name: str) -> tuple[str, int] | None:
    """The field for a column of this name, and the name's rank (lower is better). "Due (UTC)" counts as "Due"."""
    if len(name) > 60:
        return None
    if found := _USUAL.get(key(name)):
        return found
    found = _USUAL.get(key(re.sub(r"\(.*\)\s*$", "", unicodedata.normalize("NFKC", name))))
    return found and (found[0], found[1] + 1000)


def field_of(name: str) -> str | None:
    return (found := usual_field(name)) and found[0]
