"""Vikunja's export: a zip archive with all of a user's projects in data.json, and the attachments beside it."""

from collections.abc import Iterator
from typing import Any

from otter_platform.api import BadInput, NeedsChoice
from otter_plugins.importers import colors, priorities, stages
from otter_plugins.importers.archives import Archive
from otter_plugins.importers.draft import Attachment, Board, Card, Comment, List, Person, Repeat
from otter_plugins.importers.json_formats.reader import JsonReader, entries, mostly, within_limit
from otter_plugins.importers.json_formats.values import Object, count, flag, items, number, part, parts, text, word
from otter_plugins.importers.markup import from_html, without_tasks
from otter_plugins.importers.words import name_key, quoted, storable

DATA = "data.json"
# A relation is on both of its tasks. All other kinds become "related".
_LINKS = {
    "blocked": "blocked_by",
    "blocking": "blocks",
    "parenttask": "parent",
    "subtask": "children",
    "duplicateof": "duplicate_of",
    "duplicates": "duplicated_by",
}
_DAY = 86_400
_MONTHLY, _FROM_DONE = 1, 2


class Vikunja(JsonReader):
    name = "Vikunja"
    archive: Archive | None = None

    @staticmethod
    def claims(values: list[Any]) -> bool:
        projects = list(_projects(entries(values)))
        return mostly(projects, lambda each: {"tasks", "buckets", "hex_color", "identifier"} <= each.keys())

    def read(self) -> Board:
        board, project = self.board, self._project()
        board.title = word(project.get("title"))
        board.scale = priorities.scale(None, "low", "medium", "high", "urgent", "urgent")
        views = [each for each in parts(project, "views", self.report) if each.get("view_kind") in ("kanban", 3)]
        view = views[0] if views else project  # before version 0.24 a project had no views

        def in_view(name: str) -> list[Object]:
            found = parts(project, name, self.report)
            return [each for each in found if not views or each.get("project_view_id") == view.get("id")]

        buckets = {}
        for each in sorted(in_view("buckets"), key=lambda each: number(each.get("position")) or 0):
            is_done = flag(each.get("is_done_bucket")) or word(each.get("id")) == word(view.get("done_bucket_id"))
            board.lists.append(List(word(each.get("title")), is_done, limit=count(each.get("limit"))))
            buckets[word(each.get("id"))] = board.lists[-1]
        homes = {word(each.get("task_id")): word(each.get("bucket_id")) for each in in_view("task_buckets")}
        places = {word(each.get("task_id")): number(each.get("position")) for each in in_view("positions")}
        tasks = within_limit(parts(project, "tasks", self.report))
        tasks.sort(key=lambda each: places.get(word(each.get("id"))) or number(each.get("kanban_position")) or 0)
        for source in tasks:
            board.cards.append(card := self._card(source))
            card.home = buckets.get(homes.get(word(source.get("id"))) or word(source.get("bucket_id")))
            if not card.home:
                card.home = self.unlisted(card) if buckets else self.list_named("Done" if card.done else "To do")
        self.links.resolve(board)
        stages.mark_done_lists(board)
        if about := from_html(text(project.get("description"))):
            self.report.add("A board has no description here. Vikunja's said", quoted(about))
        return board

    def _project(self) -> Object:
        found = {word(each.get("id")): each for each in _projects(entries(self.values)) if items(each.get("tasks"))}
        titles = {storable(known): storable(word(each.get("title"))) for known, each in found.items()}
        if not found:
            raise BadInput("The file has no cards: none of its projects has a task.")
        wanted = self.options.project
        fitting = [known for known in found if known == wanted] or [
            known
            for known, each in found.items()
            if not wanted or name_key(word(each.get("title"))) == name_key(wanted)
        ]
        if len(fitting) != 1:
            question = "Which project is to become the board? Import the file again for each of the others."
            raise NeedsChoice(question, option="project", choices=titles)
        for known in found.keys() - fitting:
            self.report.chose("project", "Project", titles, fitting[0])
            self.report.add("The option project picks another of the file's projects", quoted(titles[storable(known)]))
        return found[fitting[0]]

    def _card(self, source: Object) -> Card:
        card = Card(word(source.get("title")), done=flag(source.get("done")), source=source)
        card.description, card.checklist = without_tasks(from_html(text(source.get("description"))))
        card.created, card.updated, card.completed = (
            self.moment(source.get(each), card) for each in ("created", "updated", "done_at")
        )
        card.start, end = (
            self.day(source.get("start_date"), card, "Start"),
            self.day(source.get("end_date"), card, "End"),
        )
        card.due = self.day(source.get("due_date"), card, "Due") or end
        card.keep("End", str(end) if end and end != card.due else "")
        card.keep("Progress", f"{share:.0%}" if (share := number(source.get("percent_done"))) else "")
        card.priority = word(source.get("priority") or None)
        card.assignees = [found for each in items(source.get("assignees")) if (found := _person(each))]
        for each in parts(source, "labels", self.report):
            card.labels.append(word(each.get("title")) or "unnamed")
            self.board.labels.setdefault(card.labels[-1], colors.nearest(word(each.get("hex_color"))))
        for each in parts(source, "comments", self.report):
            at = self.moment(each.get("created"), card)
            card.comments.append(Comment(from_html(text(each.get("comment"))), _person(each.get("author")), at))
        card.attachments = [self._attachment(each, card) for each in parts(source, "attachments", self.report)]
        if source.get("reminders") or source.get("reminder_dates"):
            self.report.add("Reminders were left out of", card.place)
        self._repeat(card, count(source.get("repeat_after")), count(source.get("repeat_mode")))
        # A task's number may be another task's id, which links use, so the two are kept apart.
        card.number = count(source.get("index")) or None
        self.links.alias(card, f"task {word(source.get('id'))}")
        for kind, others in part(source.get("related_tasks")).items():
            for other in map(part, items(others)):
                self.links.add(
                    card, _LINKS.get(kind, "related"), f"task {word(other.get('id'))}", word(other.get("title"))
                )
        return card

    def _attachment(self, source: Object, card: Card) -> Attachment:
        file = part(source.get("file"))
        path = f"files/{word(file.get('id'))}"
        content = self.archive.read(path) if self.archive and path in self.archive.names else None
        at = self.moment(source.get("created"), card)
        return Attachment(word(file.get("name")), "", _person(source.get("created_by")), at, content)

    def _repeat(self, card: Card, seconds: int, mode: int) -> None:
        if mode == _MONTHLY:
            card.repeat = Repeat("FREQ=MONTHLY")
        elif seconds % _DAY:
            card.keep("Repeats", f"every {seconds / 3600:g} hours")
            self.report.add("A card repeats by whole days. Other repeats are kept in the description of", card.place)
        elif days := seconds // _DAY:
            frequency, interval = ("DAILY", days) if days % 7 else ("WEEKLY", days // 7)
            card.repeat = Repeat(f"FREQ={frequency}" + f";INTERVAL={interval}" * (interval > 1), mode == _FROM_DONE)


def _projects(found: list[Any]) -> Iterator[Object]:
    """Before version 0.21 they were the `lists` of namespaces."""
    for each in map(part, found):
        if "tasks" in each or "lists" not in each:
            yield each
        yield from _projects(items(each.get("lists")) + items(each.get("child_projects")))


def _person(value: object) -> Person | None:
    name = word(part(value).get("name")) or word(part(value).get("username"))
    return Person(name, word(part(value).get("email")) or None) if name else None
