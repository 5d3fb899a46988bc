"""A card's JSON as a document: text to read, and short facts about it."""

from typing import Any

from pydantic_core import to_json

_IN_THE_TEXT = {"id", "url", "title", "description", "checklist", "comments"}
_OF_NO_USE = {"badges", "version", "board_id", "list_id", "assignee"}


def metadata_of(card: dict[str, Any]) -> dict[str, str]:
    """Every field that is set, whichever plugin adds it."""
    wanted = (name for name in card if name not in _IN_THE_TEXT | _OF_NO_USE)
    return {name: _spelt(card[name]) for name in wanted if card[name] or name == "done"}


def as_text(card: dict[str, Any]) -> str:
    facts = "\n".join(f"- {name.replace('_', ' ')}: {value}" for name, value in metadata_of(card).items())
    parts = [f"# {card['title']}", facts, card["description"]]
    if items := card.get("checklist"):
        parts += ["## Checklist", "\n".join(f"- [{'x' if each['done'] else ' '}] {each['text']}" for each in items)]
    if comments := card.get("comments"):
        earlier = card.get("comment_count", 0) - len(comments)
        parts += ["## Comments", f"{earlier:,} earlier comments are left out." if earlier > 0 else ""]
        parts += [f"### {each['author']}, {each['at']}\n\n{each['text']}" for each in comments]
    return "\n\n".join(filter(None, parts))


def _spelt(value: Any) -> str:
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        return ", ".join(value)
    return value if isinstance(value, str) else to_json(value).decode().strip('"')
