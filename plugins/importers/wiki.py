"""Jira's wiki markup as Markdown. What has no counterpart stays as it was written."""

import re
from collections.abc import Iterator, Mapping

# Every repeat is bounded or stops at its own opening mark, so that no text takes quadratic time.
_BLOCK = re.compile(r"\{(code|noformat)(?::([^{}\n]{0,200}))?\}")
_QUOTE = re.compile(r"\{quote\}|\{panel(?::([^{}\n]{0,200}))?\}")
_INLINE = re.compile(
    r"""(?=[{\[!h\\*+-])(?:
      \{\{(?P<code>[^{}\n]+)\}\}
    | \[~(?:accountid:)?(?P<person>[^\[\]\n]+)\]
    | \[(?:(?P<text>[^\[\]|\n]*)\|)?(?P<url>(?:https?://|mailto:)[^\[\]|\s]+)(?:\|[^\[\]\n]*)?\]
    | \[\^(?P<file>[^\[\]\n]+)\]
    | !(?P<image>[^!|\s][^!|\n]{0,300}\.(?i:png|jpe?g|gif|svg|webp))(?:\|[^!\n]{0,300})?!
    | (?P<plain>https?://\S+|\\[^\\\w\s])
    | (?P<colour>\{color(?::[^{}\n]{0,30})?\})
    | \{(?P<braced>[*_])\}
    | (?<![\w*])\*(?P<bold>[^*\s](?:[^*\n]*[^*\s])?)\*(?![\w*])
    | (?<![\w+])\+(?P<underlined>[^+\s](?:[^+\n]*[^+\s])?)\+(?![\w+])
    | (?<!\S)-(?P<struck>[^-\s\d](?:[^-\n]*[^-\s])?)-(?![\w-])
    | (?P<end>(?<!\S)\\\\(?!\S)))""",
    re.VERBOSE,
)
_HEADING = re.compile(r"h([1-6])\.\s+")
_BULLET = re.compile(r"([*#]{1,8}|-)\s+")
_CELL = re.compile(r"(?:\[[^\[\]]*\]|[^|])+")


def markdown(text: str, people: Mapping[str, str]) -> str:
    """`people` has the names of account ids, for mentions."""
    parts, at = [], 0
    while opening := _BLOCK.search(text, at):
        end = text.find(f"{{{opening[1]}}}", opening.end())
        end = len(text) if end < 0 else end
        code = text[opening.end() : end].strip("\n")
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
        language = re.fullmatch(r"(?:language=)?(\w+)", (opening[2] or "").partition("|")[0])
        parts += [
            _prose(text[at : opening.start()], people),
            f"{fence}{language[1] if language else ''}\n{code}\n{fence}",
        ]
        at = end + len(opening[1]) + 2
    return "\n\n".join(filter(None, [*parts, _prose(text[at:], people)]))


def _prose(text: str, people: Mapping[str, str]) -> str:
    pieces, parts = _QUOTE.split(text), []
    for index in range(0, len(pieces), 2):
        lines = list(_lines(pieces[index].strip("\n"), people))
        if index % 4:  # between an opening mark and its closing one
            title = re.search(r"title=([^|]+)", pieces[index - 1] or "")
            lines = [f"> {line}" for line in ([f"**{title[1].strip()}**"] if title else []) + lines]
        parts.append("\n".join(lines).strip("\n"))
    return "\n\n".join(part for part in parts if part.strip())


def _lines(text: str, people: Mapping[str, str]) -> Iterator[str]:
    previous = "blank"
    for line in map(str.strip, text.split("\n")):
        kind, made = _line(line, people, previous)
        # Markdown would take a line that follows a list, a table or a quotation for a part of it.
        if kind != previous and "blank" not in (kind, previous):
            yield ""
        yield made
        previous = kind


def _line(line: str, people: Mapping[str, str], previous: str) -> tuple[str, str]:
    if not line:
        return "blank", ""
    if line == "----":
        return "rule", "---"
    if found := _HEADING.match(line):
        return "heading", f"{'#' * int(found[1])} {_inline(line[found.end() :], people)}"
    if line.startswith("bq. "):
        return "quote", f"> {_inline(line[4:], people)}"
    if found := _BULLET.match(line):
        marks = ["1. " if mark == "#" else "- " for mark in found[1]]
        indent = " " * len("".join(marks[:-1])) if previous == "list" else ""
        return "list", indent + marks[-1] + _inline(line[found.end() :], people)
    if line.startswith("|") and line.endswith("|"):
        cells = [_inline(cell.strip(), people).replace("|", r"\|") for cell in _CELL.findall(line)]
        row = f"| {' | '.join(cells)} |"
        return "table", row if previous == "table" else f"{row}\n|{' --- |' * len(cells)}"
    return "text", _inline(line, people)


def _inline(text: str, people: Mapping[str, str]) -> str:
    def replace(found: re.Match[str]) -> str:
        kind = found.lastgroup or ""
        value = found[kind]
        match kind:
            case "code":
                return f"`` {value} ``" if "`" in value else f"`{value}`"
            case "person":
                return f"@{people.get(value, value)}"
            case "url":
                return f"[{found['text']}](<{value}>)" if found["text"] not in (None, "", value) else f"<{value}>"
            case "bold" | "underlined" | "struck":
                mark = {"bold": "**", "underlined": "_", "struck": "~~"}[kind]
                return mark + _inline(value, people) + mark
            case "braced":
                return "**" if value == "*" else "*"
            case "colour":
                return ""
            case "end":
                return "\n"
        return value

    return _INLINE.sub(replace, text)
