def own_entry(scene, caller):
    """Whoever may change the board undoes a change of their own."""
    caller.request("add_card", board=scene.board, title="A slip")
    return {"entry": scene.team.owner.call("board_activity", board=scene.board, limit=1)["entries"][0]["id"]}


NAMED_THINGS = {"undo": own_entry}
