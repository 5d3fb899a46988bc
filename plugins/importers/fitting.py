"""Moves data that exceeds a board's limits to where it fits. The loader itself repairs titles, names and labels."""

import re
from collections import defaultdict
from dataclasses import replace

from otter_plugins.importers import limits
from otter_plugins.importers.draft import Board, Card, Comment, List
from otter_plugins.importers.report import Report
from otter_plugins.importers.words import one_line, quoted, shorten

# An address stays as it is, so that it is still a link.
_MARKUP = re.compile(r"(https?://[^\s<>]+|[\w.+-]{1,64}@[\w.-]+)|([\\`*\[\]<~]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;))")


def fit(board: Board, report: Report) -> None:
    _fit_lists(board, report)
    _break_loops(board, report)
    _fit_parents(board, report)
    _fit_links(board, report)
    for card in board.cards:
        _keep_what_is_over(card)
        _keep_names(card, report)
        _fit_reasons(card)
        _fit_checklist(card, report)
        _fit_attachments(card, report)
        _append_extras(card, report)
        _fit_texts(card, report)


def _fit_lists(board: Board, report: Report) -> None:
    shown = [each for each in board.lists if not each.archived]
    if len(shown) <= limits.LISTS:
        return
    rest, other = set(shown[limits.LISTS - 1 :]), List("Other lists", kind="backlog")
    for each in shown[limits.LISTS - 1 :]:
        report.add(f'A board holds {limits.LISTS} lists, so these were merged into "{other.name}"', quoted(each.name))
    board.lists = [*(each for each in board.lists if each not in rest), other]
    for card in board.cards:
        if card.home and card.home in rest:
            card.keep("List", card.home.name)
            card.done, card.home = card.done or card.home.done, other


def _break_loops(board: Board, report: Report) -> None:
    """A walk in depth, without recursion: a chain may be as long as the file."""
    on_path: dict[Card, bool] = {}
    for start in board.cards:
        path = [] if start in on_path else [(start, _take_blockers(start, on_path))]
        while path:
            card, waiting = path[-1]
            if not waiting:
                on_path[path.pop()[0]] = False
            elif on_path.get(blocker := waiting.pop()):
                card.keep("Blocked by", blocker.title)
                what = "Blockers that would make a card wait for itself are kept in the description"
                report.add(what, f"{blocker.place} on {card.place}")
            else:
                card.blockers.append(blocker)
                if blocker not in on_path:
                    path.append((blocker, _take_blockers(blocker, on_path)))


def _take_blockers(card: Card, on_path: dict[Card, bool]) -> list[Card]:
    on_path[card] = True
    waiting, card.blockers = list(dict.fromkeys(card.blockers))[::-1], []
    return waiting


def _fit_parents(board: Board, report: Report) -> None:
    levels: dict[Card | None, int] = {None: 0}
    for start in board.cards:
        path: dict[Card, None] = {}
        above: Card | None = start
        while above and above not in levels and above not in path:
            path[above], above = None, above.parent
        level = levels.get(above, limits.LEVELS)  # a loop is cut as a chain that is too long is
        for card in reversed(path):
            if level == limits.LEVELS and card.parent:
                card.keep("Parent", card.parent.title)
                what = f"Parents that would make a loop, or more than {limits.LEVELS} levels, are kept"
                report.add(f"{what} in the description of", card.place)
                card.parent, level = None, 0
            levels[card] = level = level + 1


def _fit_links(board: Board, report: Report) -> None:
    """Two cards have one link, though most tools write it on both. A duplicate says more than a related card."""
    linked: dict[Card, set[Card]] = defaultdict(set)

    def take(card: Card, other: Card, label: str) -> bool:
        if other in linked[card]:
            return False
        if max(len(linked[card]), len(linked[other])) >= limits.LINKS:
            card.keep(label, other.title)
            report.add(f"Links after a card's first {limits.LINKS} are kept in the description of", card.place)
            return False
        linked[card].add(other)
        linked[other].add(card)
        return True

    for card in board.cards:
        if card.duplicate_of and not take(card, card.duplicate_of, "Duplicate of"):
            card.duplicate_of = None
    for card in board.cards:
        card.related = [other for other in card.related if take(card, other, "Related to")]


def _keep_what_is_over(card: Card) -> None:
    """Only an open card repeats, and only a delivered one has a time of completion."""
    if card.repeat and card.is_done:
        card.keep("Repeated", card.repeat.rule)
        card.repeat = None
    is_cancelled = card.home and card.home.kind == "cancelled"
    if card.completed and (is_cancelled or not card.is_done):
        card.keep("Cancelled" if is_cancelled else "Ended", f"{card.completed:%Y-%m-%d %H:%M} UTC")
        card.completed = None


def _keep_names(card: Card, report: Report) -> None:
    for kind, names in (("List", [card.home.name] if card.home else []), ("Label", card.labels)):
        for name in names:
            if len(name) > limits.NAME:
                card.keep(kind, name)
                report.add("Long names of lists and labels are whole in their cards' descriptions", quoted(name))
    people = list(dict.fromkeys(card.assignees))
    card.assignees = people[: limits.ASSIGNEES]
    for person in people[limits.ASSIGNEES :]:
        card.keep("Also assigned to", person.name or person.email or "")
        report.add(f"Assignees after the first {limits.ASSIGNEES} are named in the description of", card.place)


def _fit_reasons(card: Card) -> None:
    reasons, card.reasons = map(one_line, card.reasons), []
    for text in reasons:
        if len(text) <= limits.REASON and len(card.reasons) < limits.REASONS:
            card.reasons.append(text)
        else:
            card.keep("Waiting for", text)


def _fit_checklist(card: Card, report: Report) -> None:
    steps, card.checklist = [(one_line(text), done) for text, done in card.checklist], []
    for text, done in steps:
        room = len(card.checklist) < limits.CHECKLIST_ITEMS
        if not text:
            report.add("Empty checklist items were left out of", card.place)
        elif room:
            card.checklist.append((shorten(text, limits.CHECKLIST_TEXT), done))
        if len(text) > limits.CHECKLIST_TEXT or (text and not room):
            card.keep("Checklist item", f"{'☑' if done else '☐'} {text}")
            most = f"{limits.CHECKLIST_ITEMS} items of {limits.CHECKLIST_TEXT} characters"
            report.add(f"A checklist holds {most}. The rest is kept in the description of", card.place)


def _fit_attachments(card: Card, report: Report) -> None:
    links, card.attachments = card.attachments, []
    for link in links:
        is_usable = link.content is not None or re.fullmatch(r"(?i:https?)://[^\s/]\S{0,1990}", link.url)
        if is_usable and len(card.attachments) < limits.ATTACHMENTS:
            card.attachments.append(replace(link, name=one_line(link.name) or link.url))
        else:
            card.keep("Attachment", f"{link.name} {link.url}".strip())
            what = f"Attachments with no file or web link, or after the first {limits.ATTACHMENTS}, are named"
            report.add(f"{what} in the description of", card.place)


def _append_extras(card: Card, report: Report) -> None:
    lines = []
    for name in sorted(card.extras, key=str.casefold):
        report.add("Fields that a card has no place for are kept in its description", quoted(name))
        value = _as_text(", ".join(card.extras[name])).replace("\n", "\n  ")
        lines.append(f"- **{_as_text(one_line(name))}:** {value}")
    if lines:
        card.description = "\n\n---\n\n".join(filter(None, (card.description.rstrip(), "\n".join(lines))))


def _as_text(text: str) -> str:
    return _MARKUP.sub(lambda found: found[1] or f"\\{found[2]}", text)


def _fit_texts(card: Card, report: Report) -> None:
    comments = card.comments
    if all(comment.at for comment in comments):
        comments.sort(key=lambda comment: comment.at.timestamp() if comment.at else 0)
    # The loader adds a title that is too long, and the labels that are too many, to the description.
    added = [*card.labels, card.title] if len(card.title) > limits.TITLE else card.labels
    room = max(limits.DESCRIPTION - sum(len(text) + 20 for text in added), 0)
    if len(card.description) > room:
        end = _end_of_piece(card.description, 0, room)
        card.description, rest = card.description[:end], card.description[end:]
        comments = [Comment(rest, None, card.created), *comments]
        report.add(f"A description holds {limits.DESCRIPTION:,} characters. The rest is in the comments of", card.place)
    card.comments = []
    for comment in comments:
        if not comment.text.strip():
            report.add("Empty comments were left out of", card.place)
        elif len(comment.text) <= limits.COMMENT:
            card.comments.append(comment)
        else:
            report.add(f"Comments of more than {limits.COMMENT:,} characters were split on", card.place)
            start = 0
            while start < len(comment.text):
                end = _end_of_piece(comment.text, start, limits.COMMENT)
                card.comments.append(replace(comment, text=comment.text[start:end]))
                start = end


def _end_of_piece(text: str, start: int, length: int) -> int:
    """After a line or a word, if one ends near the limit."""
    end = start + length
    if end >= len(text):
        return len(text)
    near = max(start, end - 500)
    return text.rfind("\n", near, end) + 1 or text.rfind(" ", near, end) + 1 or end
