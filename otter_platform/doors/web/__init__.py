"""The web board. Pages only read; every write is an operation that `app.js` sends to the JSON API."""

import pkgutil
from functools import cache
from importlib import import_module

from flask import Flask, Response
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from otter_platform.doors.requests import error_headers
from otter_platform.doors.web import assets, sign_in_pages
from otter_platform.doors.web.pages import EXTENSION, page
from otter_platform.host.platform import Platform
from otter_platform.model.errors import NoSuchBoard, NoSuchCard, NotSignedIn, OtterError
from otter_platform.operations.dispatcher import as_otter_error

_WHY_MISSING = "It may have been deleted, or you may need an invitation from one of the board's owners."


def install(app: Flask, platform: Platform) -> None:
    app.extensions[EXTENSION] = platform
    for each in pkgutil.iter_modules(__path__, f"{__name__}."):
        if routes := getattr(import_module(each.name), "routes", None):
            app.register_blueprint(routes)
    for routes in platform.features.hook.pages():
        app.register_blueprint(routes)
    table = cache(lambda: assets.operations_table(platform.registry))
    app.add_url_rule("/operations.json", "operations", lambda: assets.send_table(table()))


def error_response(platform: Platform, problem: Exception) -> Response:
    if isinstance(problem, HTTPException):
        status = problem.code or 500
        message = "no such page. Check the address." if status == 404 else problem.description
        response = page("error.html", None, status=status, code=status, message=message)
        if isinstance(problem, MethodNotAllowed):
            response.headers["Allow"] = ", ".join(sorted(problem.valid_methods or ()))
        return response
    if isinstance(problem, NotSignedIn) and sign_in_pages.could_sign_in():
        return sign_in_pages.ask_to_sign_in()
    error = as_otter_error(problem)
    response = page("error.html", None, status=error.status, code=error.status, message=_for_a_visitor(error))
    response.headers.update(error_headers(error, platform.settings))
    return response


def _for_a_visitor(error: OtterError) -> str:
    """The error's message for a page, without the API's advice on how to name a board or a card."""
    return f"no such {error.noun}. {_WHY_MISSING}" if isinstance(error, NoSuchBoard | NoSuchCard) else error.message
