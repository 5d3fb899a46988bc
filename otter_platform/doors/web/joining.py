"""Joining the page's ES modules into one as they are served, since a request for each took a third of a first visit.

It reads only the forms that these modules use: `import { a, b } from "./x.js";` on one line, and `export` before a
function, class or const. Anything else, or modules that import each other, is an error that names the module.
"""

import re
from collections.abc import Container, Mapping

_TAKING = re.compile(r'^(import|export) (\{[\w, ]+\}) from "\.\.?/(?:js/)?([\w-]+\.js)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)
_UNREAD = re.compile(r"^(?:import|export)\b.*|^const \{[^}]* as .* = modules.*", re.MULTILINE)


def joined(sources: Mapping[str, str]) -> str:
    """Each module keeps a scope of its own, and they run in the order that a browser would give them."""
    parts: dict[str, str] = {}

    def add(name: str, importers: tuple[str, ...]) -> None:
        if name in importers:
            raise ValueError(f"these modules import each other: {', '.join(importers)}")
        if name in parts:
            return
        for _, _, needed in _TAKING.findall(sources[name]):
            add(needed, (*importers, name))
        body = _EXPORT.sub(r"\1", _taking_from_joined(sources[name], sources))
        if unread := _UNREAD.search(body):
            raise ValueError(f"{name} cannot be joined with the others, because of: {unread[0]}")
        exports = ", ".join(each for _, each in _EXPORT.findall(sources[name]))
        parts[name] = f'modules["{name}"] = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();\n'

    for name in sources:
        add(name, ())
    return "\n".join(["export const modules = {};", *parts.values()])


def beside(source: str, names: Container[str], address: str) -> str:
    """Rewrite a separately loaded module so that it imports the joined modules from the one file at `address`."""
    return f'import {{ modules }} from "{address}"; {_taking_from_joined(source, names)}'


def _taking_from_joined(source: str, names: Container[str]) -> str:
    def taken(match: re.Match[str]) -> str:
        verb, wanted, name = match.groups()
        return f'{"export " * (verb == "export")}const {wanted} = modules["{name}"];' if name in names else match[0]

    return _TAKING.sub(taken, source)
