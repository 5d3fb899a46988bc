NAMED_THINGS = {
    "approval_status": lambda scene, caller: {"id": "a_unknown"},
    "show_approval": lambda scene, caller: {"id": "a_unknown"},
    "answer_approval": lambda scene, caller: {"id": "a_unknown"},
}
REFUSALS = dict.fromkeys(NAMED_THINGS, "no such approval")
