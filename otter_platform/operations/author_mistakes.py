"""Recognising what plugin authors often get wrong in an operation, so that the log can say how to put it right."""

import logging
from collections.abc import Collection
from difflib import get_close_matches
from traceback import walk_tb

from werkzeug.exceptions import HTTPException

from otter_platform.model.errors import PluginError
from otter_platform.operations.operation import Operation

log = logging.getLogger(__name__)

_NO_REQUEST = "An operation also runs as a tool, where there is no HTTP request"


def uses_flask() -> PluginError:
    fix = f"{_NO_REQUEST}. Return a dict, a model or a File. For a route of your own, use plugin.blueprint"
    return PluginError("it uses Flask's request or response, such as jsonify", fix)


def recognised(error: Exception) -> PluginError | None:
    if isinstance(error, PluginError):
        return error
    if isinstance(error, HTTPException):
        return PluginError("it calls flask.abort", f"{_NO_REQUEST}. Raise BadInput, Forbidden, NotFound or Conflict")
    modules = [frame.f_globals.get("__name__", "") for frame, _ in walk_tb(error.__traceback__)]
    return uses_flask() if isinstance(error, RuntimeError) and modules[-1].startswith("werkzeug.") else None


def check_undo(undo: Operation, arguments: Collection[str], event_type: str) -> None:
    """It only logs, because the change itself is sound. Undoing it will be refused."""
    parameters = undo.parameters
    missing = [name for name, each in parameters.items() if each.required and name not in (*arguments, "board")]
    if unknown := [name for name in arguments if name not in (*parameters, "board")]:
        close = get_close_matches(unknown[0], parameters, n=1)
        fix = f"Write {close[0]}=" if close else f"Name its arguments as callers do: {', '.join(parameters)}"
        log.error("The undo of %s gives %s, which %s does not take. %s.", event_type, unknown[0], undo.name, fix)
    elif missing:
        log.error(
            "The undo of %s lacks an argument of %s. Add %s= to its call(...).", event_type, undo.name, missing[0]
        )
