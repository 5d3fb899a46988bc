"""The JSON API: one route for each operation, its description, and the health checks."""

import json
import re
from dataclasses import replace
from functools import cache, partial
from typing import Any, NoReturn
from urllib.parse import unquote

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from otter_platform.accounts.identity import identify
from otter_platform.boards.activity import parse_entry_id
from otter_platform.doors.bodies import current_body
from otter_platform.doors.long_polls import hold_back
from otter_platform.doors.requests import current_visit, error_headers
from otter_platform.doors.rest import events, health
from otter_platform.doors.rest.files import download, uploaded_arguments
from otter_platform.doors.rest.openapi import describe
from otter_platform.doors.rest.replies import json_response
from otter_platform.host.platform import Platform
from otter_platform.model import limits
from otter_platform.model.errors import BadInput
from otter_platform.model.questions import Pending
from otter_platform.model.records import Caller
from otter_platform.model.text import quoted
from otter_platform.operations.dispatcher import as_otter_error
from otter_platform.operations.interceptors import Request
from otter_platform.operations.operation import Operation
from otter_platform.operations.registry import EXTERNAL_ROUTE, no_such
from otter_platform.operations.validation import check_storable

PATHS = ("/api/", "/health", "/metrics", "/.well-known/")


def install(app: Flask, platform: Platform) -> None:
    def caller() -> Caller:
        return identify(platform, current_visit().credentials)

    def run(operation: Operation, /, **from_path: str) -> Response:
        who, key = _in_run(caller()), request.headers.get("Idempotency-Key")
        asked = Request(who, operation, _arguments(platform, operation, from_path), key, seen=_seen())
        if operation.slow and request.accept_mimetypes.best == events.MEDIA_TYPE:
            return events.event_response(lambda listener: platform.dispatcher.send(replace(asked, listener=listener)))
        asked.is_download = operation.gives_file and operation.routes[0].method == "GET"
        asked.takes_encoded = not asked.is_download
        reply = platform.dispatcher.send(asked)
        hold_back(request.environ["asgi.scope"], reply)
        if isinstance(reply, Pending):
            return json_response(reply, 202)
        if asked.is_download:
            return download(reply)
        return json_response(reply, 201 if operation.creates else 200)

    for operation in platform.registry:
        for index, route in enumerate(operation.routes):
            rule = route.path.replace("{", "<").replace("}", ">")
            app.add_url_rule(rule, f"api:{operation.name}:{index}", partial(run, operation), methods=[route.method])

    @app.post(f"{EXTERNAL_ROUTE}<name>")
    def runtime_tool(name: str) -> Response:
        if operation := platform.registry.external.get(name):
            return run(operation)
        caller()
        raise no_such("tool", name, "GET /api/tools gives the route of each.")

    health.install(app, platform)
    description = cache(lambda: describe(platform))

    @app.get("/api/openapi.json")
    def openapi() -> Response:
        caller()
        return json_response(description())


def handles_this_request() -> bool:
    return request.path.startswith(PATHS)


def error_response(platform: Platform, problem: Exception) -> Response:
    if isinstance(problem, HTTPException):
        status, code, message = problem.code or 500, "not_found", "no such route. /api/openapi.json lists them."
        headers = {}
        if isinstance(problem, MethodNotAllowed):
            headers["Allow"] = ", ".join(sorted(problem.valid_methods or ()))
            code, message = "wrong_method", f"This route takes {headers['Allow']}."
        return json_response({"error": {"code": code, "message": message}}, status, headers)
    error = as_otter_error(problem)
    return json_response(error.as_json(), error.status, error_headers(error, platform.settings))


def _in_run(caller: Caller) -> Caller:
    """Take the run's id from the Otter-Run header, by which a page groups one gesture's calls for a single undo."""
    run = request.headers.get("Otter-Run", "")
    return replace(caller, run=run) if caller.in_person and re.fullmatch(r"[\w-]{8,40}", run, re.ASCII) else caller


def _seen() -> tuple[str, int] | None:
    entry = request.headers.get("Otter-Seen")
    return parse_entry_id(entry, "Otter-Seen") if entry else None


def _arguments(platform: Platform, operation: Operation, from_path: dict[str, str]) -> dict[str, Any]:
    arguments: dict[str, Any] = {name: unquote(value) for name, value in from_path.items()}
    from_query: dict[str, Any] = {}
    for name, values in request.args.lists() if request.query_string else ():
        takes_list = name in operation.parameters and operation.parameters[name].is_list
        from_query[name] = values if takes_list or len(values) > 1 else values[0]
    is_upload = operation.file_arguments and request.mimetype == "multipart/form-data"
    for name, value in (*from_query.items(), *(uploaded_arguments(platform) if is_upload else _body()).items()):
        if arguments.setdefault(name, value) != value:
            raise BadInput(f"{quoted(name)} is given twice, with different values. Send it once.")
    return arguments


def _body() -> dict[str, Any]:
    if not (raw := current_body()).strip():
        return {}
    try:
        body = json.loads(raw, parse_constant=_refuse_constant)
    except RecursionError:
        raise BadInput(f"The body is nested more than {limits.NESTING} deep. Send it flatter.") from None
    except ValueError as error:
        raise BadInput(f'The body is not JSON ({error}). Send an object such as {{"title": "…"}}.') from None
    if not isinstance(body, dict):
        raise BadInput('The body must be a JSON object, such as {"title": "…"}.')
    check_storable(body)
    return body


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a number")
