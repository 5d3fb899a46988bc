def own_entry(scene, caller):
    """Whoever may change the board undoes a change of their own."""
    caller.request("add_card", board=scene.board, title="A slip")
    return {"entry": scene.team.owner.call("board_activity", board=scene.board, limit=1)["entries"][0]["id"]}


def undone_entry(scene, caller):
    entry = own_entry(scene, caller)
    caller.request("undo", board=scene.board, **entry)
    return entry


def departure(scene, _caller):
    owner = scene.team.owner
    owner.call("move_card_to_board", card=scene.cards.pop(), to_board=scene.team.new_board("Elsewhere"))
    entry = owner.call("board_activity", board=scene.board, limit=1)["entries"][0]["id"]
    scene.cards.append(owner.call("add_card", board=scene.board, title="In its place")["id"])
    return {"entry": entry}


NAMED_THINGS = {"undo": own_entry, "redo": undone_entry, "recall_card": departure}
