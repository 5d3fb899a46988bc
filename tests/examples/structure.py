def own_field(scene, _caller):
    scene.team.owner.request("add_field", board=scene.board, name="Sample field", kind="text")
    return {}


def removed_field(scene, caller):
    own_field(scene, caller)
    return {"field": scene.team.owner.call("remove_field", board=scene.board, field="Sample field")["id"]}


def checklist_item(scene, _caller):
    scene.team.owner.call("save_checklist", card=scene.cards[0], items=["Pack"])
    return {"item": "Pack"}


EXAMPLES = {
    "add_field": {"name": "Sample field"},
    "edit_field": {"field": "Sample field", "on_face": True},
    "remove_field": {"field": "Sample field"},
    "restore_field": {"field": "Sample field"},
}
NAMED_THINGS = {
    "edit_field": own_field,
    "remove_field": own_field,
    "restore_field": removed_field,
    "promote_checklist_item": checklist_item,
}
