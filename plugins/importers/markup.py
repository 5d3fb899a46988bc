"""Descriptions as Markdown, and their task lists as checklists."""

import re

from otter_platform.api import BadInput

_TASK = re.compile(r"\s*(?:[-*+]|\d{1,9}[.)]) +\[([ xX])\] +(\S.*)")
_FENCE = re.compile(r"\s*(`{3,}|~{3,})")
_HTML = re.compile(r"</(p|div|span|li|h[1-6]|a|b|i|strong|em|pre|table)>|<br\b|<img\b", re.IGNORECASE)
_TICK_BOX = re.compile(
    r'<li\b[^<>]{0,200}?data-checked="(true|false)"[^<>]{0,200}>(?:\s*</?(?:label|input|span|div|p)\b[^<>]*>)*'
)


def from_html(text: str) -> str:
    """Text that has no tags is Markdown already."""
    if not _HTML.search(text):
        return text.strip()
    from markdownify import markdownify  # slow to import, and few formats need it

    text = _TICK_BOX.sub(lambda found: "<li>[x] " if found[1] == "true" else "<li>[ ] ", text)
    try:
        return markdownify(text, heading_style="atx", bullets="-").strip()
    except (RecursionError, AssertionError, ValueError):
        raise BadInput("The file holds HTML that is damaged, or nested hundreds of levels deep.") from None


def without_tasks(body: str) -> tuple[str, list[tuple[str, bool]]]:
    """The task list moves to the checklist, so that there is one place to tick. Code and comments are left alone."""
    kept, tasks, closing = [], [], ""
    for line in body.split("\n"):
        if closing:
            closing = "" if closing in line else closing
        elif task := _TASK.fullmatch(line):
            tasks.append((task[2].strip(), task[1] != " "))
            continue
        elif (fence := _FENCE.match(line)) and fence[1] not in line[fence.end() :]:
            closing = fence[1]
        elif line.rfind("<!--") > line.rfind("-->"):
            closing = "-->"
        kept.append(line)
    return "\n".join(kept).strip("\n") if tasks else body, tasks
