from tests.examples.models import ONE_ITEM


def waiting_call(scene, caller):
    """One that any caller can have: deleting a board of their own."""
    board = caller.call("create_board", title="Own")["id"]
    return {"id": caller.connect().call("delete_board", board=board)["approval"]["id"]}


def listed_item(scene, caller):
    scene.team.owner.call("save_checklist", card=scene.cards[0], **ONE_ITEM)
    return {}


NAMED_THINGS = {
    "approval_status": lambda scene, caller: {"id": "a_unknown"},
    "show_approval": waiting_call,
    "answer_approval": waiting_call,
    "remove_checklist_items": listed_item,
}
# Each door has its own approvals, so no one id serves both.
REFUSALS = {"approval_status": "no such approval"}
