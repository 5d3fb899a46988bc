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
    "done": "Done",
    "archived": "Archived",
    "created": "Created",
    "updated": "Updated",
    "id": "Number or key",
    "blocked_by": "Blocked by",
    "blocks": "Blocks",
    "checklist": "Checklist",
    "comments": "Comments",
    "attachments": "Attachment links",
    "order": "Order of the cards",
    "extra": "Keep in the description",
    "skip": "Leave out",
}
# A card has one of each of these. Of several columns that could give it, the best name wins.
SINGLE = frozenset({"title", "description", "list", "due_date", "created", "updated", "id", "order", "assignee_email"})

# Best first.
_NAMES = {
    "title": "title,card name,card title,task name,task title,summary,task,tasks,subject,card,issue,action item,to do,"
    "item,action,activity,story,titel,zusammenfassung,aufgabe,betreff,titre,résumé,tâche,título,resumen,tarea,resumo,"
    "tarefa,titolo,riepilogo,attività,samenvatting,taak,tytuł,podsumowanie,zadanie,název,úkol,uppgift,opgave,oppgave,"
    "görev,başlık,тема,задача,название,заголовок,タイトル,要約,件名,タスク,标题,概要,任务,標題,제목,요약,작업,"
    "name,nom,nombre,nome,naam,nazwa,名前,名称",
    "description": "description,card description,task description,notes,note,details,body,desc,beschreibung,notizen,"
    "descripción,notas,descrição,descrizione,beschrijving,omschrijving,opis,popis,beskrivning,beskrivelse,açıklama,"
    "описание,説明,描述,설명",
    "list": "list,list name,section/column,section,column,bucket,bucket name,lane,status,state,stage,progress,liste,"
    "spalte,statut,état,lista,estado,stato,stan,stav,durum,статус,состояние,ステータス,状態,状态,狀態,상태",
    "labels": "labels,label,tags,tag,category,categories,stichwörter,schlagwörter,kategorie,étiquettes,catégorie,"
    "etiquetas,categorias,rótulos,etichette,etykiety,štítky,метки,теги,ラベル,标签,標籤,레이블",
    "assignees": "assignees,assignee,assigned to,assigned,owner,owners,members,responsible,who,zugewiesene person,"
    "bearbeiter,verantwortlich,zuständig,personne assignée,responsable,persona asignada,responsável,assegnatario,"
    "uitvoerder,osoba przypisana,исполнитель,担当者,经办人,负责人,담당자",
    "assignee_email": "assignee email,owner email",
    "due_date": "due date,due,due on,due by,due at,deadline,target date,end date,fälligkeitsdatum,fällig,fällig am,"
    "frist,date d'échéance,échéance,fecha de vencimiento,fecha límite,vencimiento,data de entrega,data limite,prazo,"
    "data di scadenza,scadenza,vervaldatum,termin,срок исполнения,срок,期限,到期日,截止日期,기한,마감일",
    "done": "done,completed,complete,due complete,finished,closed,resolved,completed at,completed on,completed date,"
    "closed at,erledigt,gelöst,terminé,résolu,hecho,completado,resuelta,concluído,resolvido,risolto,opgelost,"
    "выполнено,дата решения,完了,解決日,已解决",
    "archived": "archived,archived at,archiviert,archivé,archivado,arquivado",
    "created": "created,created at,created on,created date,date created,created time,erstellt,erstellt am,création,"
    "créé,creada,creado,criado,creati,creato,aangemaakt,utworzono,создано,作成日,已创建,创建日期,만듦",
    "updated": "updated,updated at,last updated,last modified,modified,last activity date,aktualisiert,mise à jour,"
    "actualizada,atualizado,aggiornato,bijgewerkt,zaktualizowano,обновлено,更新日,已更新",
    "id": "issue key,key,number,#,id,task id,issue id,card id,no,nr,ref",
    "blocked_by": "blocked by,blockers,depends on,dependencies,predecessors,waiting on,blockiert von,bloqué par",
    "blocks": "blocks,blocking,blockiert,bloque",
    "checklist": "checklist,checklist items,subtasks,steps,checkliste",
    "comments": "comments,comment,kommentar,kommentare,commentaire,commentaires,comentario,comentarios,comentar,"
    "commento,opmerking,komentarz,комментарий,コメント,评论,댓글",
    "attachments": "attachments,attachment,attachment links,anhang,pièce jointe,adjunto,archivo adjunto,anexo,allegato,"
    "bijlage,załącznik,вложение,添付ファイル,附件",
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
