"""A board of Obsidian's Kanban plugin: Markdown with a heading for each list, and a list item for each card."""

import re

from otter_platform.api import TooLarge
from otter_plugins.importers import limits, stages
from otter_plugins.importers.dates import Dates
from otter_plugins.importers.draft import Board, Card, List
from otter_plugins.importers.markup import without_tasks
from otter_plugins.importers.repeats import set_repeat
from otter_plugins.importers.report import Report
from otter_plugins.importers.words import one_line, quoted

NAME = "Obsidian Kanban"
_FRONT_MATTER = re.compile(r"\s*+---[ \t]*\n(.{0,5000}?)\n---[ \t]*(?:\n|\Z)", re.DOTALL)
_HEADING = re.compile(r"#{1,6}\s+(.*)")
_ITEM = re.compile(r"[-*+]\s+(?:\[(.)\](?:\s+|$))?(.*)")
_TAG = re.compile(r"(?<!\S)#(?!\d+(?!\S))(\w[\w/-]*)")
_DUE = re.compile(r"(?<!@)@\{([^{}\n]{1,60})\}|@\[\[([^\[\]\n]{1,60})\]\]")
_TIME = re.compile(r"@@\{([^{}\n]{1,60})\}")
_BLOCK_ID = re.compile(r" \^[a-z0-9]{6}$", re.MULTILINE)
# The Tasks plugin's marks, which Kanban shows too.
_MARKED_DAY = re.compile(r"([📅🛫✅➕])\ufe0f? ?(\d{4}-\d\d-\d\d)")
_REPEAT = re.compile(r"🔁 ?([\w ,!]{1,100})")
_PRIORITIES = {"🔺": "Highest", "⏫": "High", "🔼": "Medium", "🔽": "Low", "⏬": "Lowest"}


def claims(content: str) -> bool:
    found = _FRONT_MATTER.match(content)
    return bool(found and re.search(r"^kanban-plugin\s*:", found[1], re.MULTILINE))


def read(content: str, dates: Dates, report: Report) -> Board:
    board, front = Board(), _FRONT_MATTER.match(content)
    assert front
    body = content[front.end() :].partition("%% kanban:settings")[0]
    if body.count("\n") > 10 * limits.ROWS:
        raise TooLarge(f"The file has more than {10 * limits.ROWS:,} lines. Split it into several boards.")
    texts: dict[Card, list[str]] = {}
    card, after_rule = None, False
    for number, line in enumerate(body.split("\n"), content.count("\n", 0, front.end()) + 1):
        if card and (line[:1] in (" ", "\t") or not line):
            texts[card].append(re.sub(r"^(\t| {1,4})", "", line.rstrip()))
            continue
        card, line = None, line.strip()
        if heading := _HEADING.match(line):
            board.lists.append(_list(heading[1], archived=after_rule))
        elif item := _ITEM.match(line):
            if not board.lists:
                board.lists.append(List("No list"))
            home = board.lists[-1]
            card = Card(home=home, done=item[1] in ("x", "X", "-") or None, archived=home.archived)
            board.cards.append(card)
            texts[card] = [item[2]]
        elif line == "***":
            after_rule = True
        elif re.fullmatch(r"\*\*\w{2,20}\*\*", line) and board.lists:  # "Complete", in the user's language
            board.lists[-1].done = True
        elif line:
            report.add("Text that is no list and no card was left out", f"line {number} {quoted(line)}")
    dates.learn(found[1] or found[2] for found in _DUE.finditer(body))
    for card, lines in texts.items():
        _fill(card, re.sub(r"<br ?/?>", "\n", "\n".join(lines)), dates, report)
    stages.mark_done_lists(board)
    return board


def _list(heading: str, *, archived: bool) -> List:
    name = one_line(re.sub(r"<br ?/?>", " ", heading))
    limited = re.fullmatch(r"(.+) \((\d{1,4})\)", name)
    return List(limited[1], archived=archived, limit=int(limited[2])) if limited else List(name, archived=archived)


def _fill(card: Card, text: str, dates: Dates, report: Report) -> None:
    text = _BLOCK_ID.sub("", text).strip()
    card.title = one_line(text.partition("\n")[0])  # until the marks are out, for the report
    card.labels = _TAG.findall(text)
    if due := _DUE.search(text):
        card.due = dates.day(due[1] or due[2], card.place)
        if card.due:
            text = text.replace(due[0], "", 1)
        else:
            report.add("Dates that could not be read are kept in the text", f"{quoted(due[0])} on {card.place}")
    for clock in _TIME.findall(text):
        card.keep("Time", clock)
    text = _take_task_marks(card, _TIME.sub("", text), dates, report)
    first, _, rest = text.partition("\n")
    # A tag inside a sentence is one of its words, so only those at either end leave the title.
    words = first.split()
    plain = [place for place, word in enumerate(words) if not _TAG.fullmatch(word)]
    card.title = " ".join(words[plain[0] : plain[-1] + 1] if plain else words)
    lines = [line for line in rest.split("\n") if not line.strip() or _TAG.sub("", line).strip()]
    card.description, card.checklist = without_tasks("\n".join(lines).strip())


def _take_task_marks(card: Card, text: str, dates: Dates, report: Report) -> str:
    for mark, written in _MARKED_DAY.findall(text):
        day, moment = dates.day(written, card.place), dates.moment(written, card.place)
        if not day or (mark == "📅" and card.due):
            card.keep(mark, written)
        elif mark in "📅🛫":
            card.due, card.start = (day, card.start) if mark == "📅" else (card.due, day)
        else:
            card.completed, card.created = (moment, card.created) if mark == "✅" else (card.completed, moment)
    if repeat := _REPEAT.search(text):
        set_repeat(card, repeat[1].strip().replace(" when done", ", from the day it is finished"), report)
    for mark, name in _PRIORITIES.items():
        if mark in text and not card.priority:
            card.priority, text = name, text.replace(mark, "", 1)
    return _REPEAT.sub("", _MARKED_DAY.sub("", text), 1)
