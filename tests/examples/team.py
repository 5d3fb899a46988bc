def own_comment(scene, caller):
    """Only its author may edit a comment."""
    author = caller if caller is scene.team.owner else scene.team.member
    return {"comment": author.call("add_comment", card=scene.cards[0], text="First thoughts")["id"]}


NAMED_THINGS = {"edit_comment": own_comment}
