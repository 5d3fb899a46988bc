from otter_platform.model.ids import new_id

NAMED_THINGS = {
    "invite_person": lambda scene, caller: {"email": f"new@{new_id('x')[2:]}.test"},
    "edit_person": lambda scene, caller: {"email": scene.team.colleague.email},
    "appoint_owner": lambda scene, caller: {"id": scene.board},
}
REFUSALS = {
    "send_verification": "already verified",
    "verify_address": "no such link",
    "appoint_owner": "no such board without an owner",
}
