"""Suggesting a checklist for a card."""

from typing_extensions import TypedDict

from otter_platform.api import MEMBER, Card, Context, Unavailable
from otter_plugins.ai_extras.declaration import ModelSettings, plugin
from otter_plugins.ai_extras.models import Models
from otter_plugins.ai_extras.steps import LONGEST_STEP, MOST_STEPS, step_key, steps_in
from otter_plugins.ai_extras.wording import ONLY_DATA, card_data, checklist_of

INSTRUCTIONS = (
    "You break a task card into a checklist of 3 to 8 concrete steps, in the order of doing them. "
    "Each step is one short line that starts with a verb, in the card's language. Leave out steps already listed. "
    f"The next message is the card, as JSON. {ONLY_DATA} "
    'Answer with JSON alone: {"steps": ["...", "..."]}'
)
# Without the bounds, a small model goes on until it is cut off.
_STEPS = {
    "type": "array",
    "minItems": 1,
    "maxItems": MOST_STEPS,
    "items": {"type": "string", "maxLength": LONGEST_STEP},
}
SCHEMA = {"type": "object", "properties": {"steps": _STEPS}, "required": ["steps"], "additionalProperties": False}


class Suggestion(TypedDict):
    suggested_checklist: list[str]


def _has_a_model(settings: ModelSettings) -> bool:
    return bool(settings.models_url and settings.chat_model)


@plugin.operation("POST /api/cards/{card}/checklist/suggest", role=MEMBER, writes=False, slow=True, listed=_has_a_model)
def suggest_checklist(ctx: Context, card: Card) -> Suggestion:
    """Ask the server's model for a card's steps. Saves nothing: keep some with add_checklist_items."""
    models, listed = ctx.state(Models), checklist_of(ctx, card)
    if models.can_chat:
        models.chat_limit.spend(ctx.person.id)
    with ctx.outside():
        answer = models.chat(INSTRUCTIONS, card_data(card, listed), schema=SCHEMA, max_tokens=800)
    steps = [models.without_secrets(step) for step in steps_in(answer.text, cut_off=answer.cut_off)]
    if not steps:
        raise Unavailable("Models gave no usable steps this time. Try again, or describe the card in more detail.")
    known = set(map(step_key, listed))
    return Suggestion(suggested_checklist=[step for step in steps if step_key(step) not in known])
