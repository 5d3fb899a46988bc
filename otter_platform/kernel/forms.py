"""A plugin's own form, put to the person. Its fields are those that MCP's form elicitation can show."""

from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ValidationError

from otter_platform.kernel.arguments import explained
from otter_platform.kernel.describing import visible
from otter_platform.kernel.errors import PluginError
from otter_platform.kernel.questions import Answer, Model, Question, Waiting, digest
from otter_platform.kernel.schemas import flat_schema

if TYPE_CHECKING:
    from otter_platform.kernel.context import Context

_FORMATS = ("email", "uri", "date", "date-time")


def ask(ctx: "Context", model: type[Model], message: str) -> Answer[Model]:
    consent, caller, form = ctx.txn.consent, ctx.caller, form_of(model)
    if not (consent.can_wait and consent.call and (caller.in_person or caller.answers_to_person)):
        return Answer("cancel")  # nobody is there to ask
    board = ctx.board if ctx.board_id else None
    message = message or " ".join((model.__doc__ or consent.call.purpose).split())
    question = Question(
        key=digest(len(consent.used), consent.call.identity(), message, form),
        asks=[visible(message)],
        board_id=board.id if board else None,
        board=board.title if board else None,
        details=consent.call.details(),
        card_ids=sorted(ctx.txn.card_ids),
        form=form,
    )
    given = consent.answer_to(question)
    if given["action"] != "accept":
        return Answer(given["action"])
    try:
        return Answer("accept", model.model_validate(given["data"]))
    except ValidationError as error:
        del consent.answers[question.key]
        raise Waiting(replace(question, problem=explained(error).message)) from None


@cache
def form_of(model: type[BaseModel]) -> dict[str, Any]:
    flat, full = flat_schema(model), model.model_json_schema().get("properties", {})
    fields = {name: _field(model, name, each, full[name]) for name, each in flat["properties"].items()}
    return {"type": "object", "properties": fields, "required": flat.get("required", [])}


def _field(model: type[BaseModel], name: str, flat: dict[str, Any], full: dict[str, Any]) -> dict[str, Any]:
    if flat["type"] == "object" or (flat["type"] == "array" and "enum" not in flat["items"]):
        raise PluginError(
            f"{model.__name__}.{name} cannot be a field of a form",
            "Use text, a number, a bool, a Literal or a list of Literals",
        )
    full = next((each for each in full.get("anyOf", ()) if each.get("type") != "null"), {}) | full
    field = flat | {"title": full.get("title") or name.replace("_", " ").capitalize()}
    field |= {key: full[key] for key in ("minLength", "maxLength", "default") if full.get(key) is not None}
    if flat["type"] == "array":
        field["items"] = {"type": "string", "enum": flat["items"]["enum"]}
    return field | ({"format": full["format"]} if full.get("format") in _FORMATS else {})
