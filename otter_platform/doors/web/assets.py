"""What a page loads: static files, the plugins' own, and the table of operations that forms are sent by."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, request, send_from_directory

from otter_platform.doors.requests import compact_json
from otter_platform.doors.web.pages import HEADERS, current_caller, current_platform
from otter_platform.doors.web.rendering import FOLDER
from otter_platform.doors.web.versioned import static_files
from otter_platform.operations.operation import Operation
from otter_platform.operations.schemas import flat_schema

routes = Blueprint("assets", __name__)

# Kept by the browser, but checked at each use, so that an upgrade never runs last week's script.
_REVALIDATED = {**HEADERS, "Cache-Control": "private, no-cache"}


@routes.get("/static/<path:name>")
def static_file(name: str) -> Response:
    return _send(FOLDER, name)


@routes.get("/static/app.js")
def script_for_plugins() -> Response:
    """A script at a fixed address that re-exports the page's own app.js, so that plugins do not load a second copy."""
    static = static_files(current_platform().features.folders).address()
    return _revalidated(f'export * from "{static}app.js";\n', "text/javascript")


@routes.get("/manifest.webmanifest")
def manifest() -> Response:
    """What a phone needs to install the board to its home screen. A browser asks for it without the cookie."""
    icons = [
        {"src": f"/static/otter-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    app = {"name": "Otter Boards", "short_name": "Otter", "start_url": "/", "display": "standalone", "icons": icons}
    return _revalidated(compact_json(app | {"background_color": "#f8f7f4"}), "application/manifest+json")


@routes.get("/static/plugins/<plugin>/<path:name>")
def plugin_file(plugin: str, name: str) -> Response:
    entry = current_platform().plugins.entries.get(plugin)
    if not (entry and entry.state == "ok" and entry.plugin and entry.plugin.folder):
        abort(404)
    return _send(entry.plugin.folder, name)


@routes.get("/static/plugins.css")
def joined_stylesheets() -> Response:
    names = request.args.get("of", "").split(",")
    plugins = (each.plugin for each in current_platform().plugins.healthy if each.name in names)
    paths = (each.folder / "static" / "plugin.css" for each in plugins if each and each.folder)
    return _revalidated("\n".join(path.read_text(encoding="utf-8") for path in paths if path.is_file()), "text/css")


def operations_table(operations: Iterable[Operation]) -> str:
    return compact_json({operation.name: _described(operation) for operation in operations})


def send_table(table: str) -> Response:
    current_caller()
    return _revalidated(table, "application/json")


def _revalidated(text: str, media_type: str) -> Response:
    response = Response(text, headers=_REVALIDATED, mimetype=media_type)
    response.add_etag()
    response.make_conditional(request)
    return response


def _send(folder: Path, name: str) -> Response:
    response = send_from_directory(folder / "static", name)
    response.headers.update(_REVALIDATED)
    return response


def _described(operation: Operation) -> dict[str, Any]:
    arguments = {}
    for name, schema in flat_schema(operation.model)["properties"].items():
        parameter = operation.parameters[name]
        arguments[name] = {
            "type": schema["type"],
            "items": schema.get("items", {}).get("type"),
            "nullable": parameter.nullable or (parameter.kind is not None and not parameter.required),
        }
    routes = [{"method": route.method, "path": route.path} for route in operation.routes]
    return {
        "routes": routes,
        "writes": operation.writes,
        "creates": operation.creates,
        "takenAway": _taken_away(operation),
        "arguments": arguments,
    }


def _taken_away(operation: Operation) -> bool:
    """Whether the operation removes something that can be restored. Its forms then offer Undo by default."""
    return operation.destructive and not operation.irreversible
