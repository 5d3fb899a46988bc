from tests.examples.models import ONE_ITEM
from tests.examples.trust import listed_item


def own_field(scene, _caller):
    scene.team.owner.request("add_field", board=scene.board, name="Sample field", kind="text")
    return {}


def reason(scene, _caller):
    scene.team.owner.call("add_blocker_reason", card=scene.cards[0], reason="Waiting for legal")
    return {}


EXAMPLES = {
    "add_field": {"name": "Sample field"},
    "edit_field": {"field": "Sample field", "on_face": True},
    "remove_field": {"field": "Sample field"},
    "promote_checklist_item": {"item": ONE_ITEM["items"][0]},
    **{name: {"to": "#3"} for name in ("move_blockers", "move_links")},
}
NAMED_THINGS = {
    "edit_field": own_field,
    "remove_field": own_field,
    "promote_checklist_item": listed_item,
    "remove_blocker_reason": reason,
}
