def agent_on_card(scene, caller):
    scene.team.owner.call("add_agent", board=scene.board, name=f"Agent {len(_members(scene))}")
    scene.team.owner.call("edit_card", card=scene.cards[0], assignee=_members(scene)[-1]["email"])
    return {}


def _members(scene):
    return scene.team.owner.call("list_members", board=scene.board)


def own_question(scene, caller):
    card = scene.team.owner.call("add_card", board=scene.board, title="Open")["id"]
    asker = caller if caller is scene.team.owner else scene.team.member
    return {"question": asker.call("ask_person", card=card, question="Which?")["id"]}


def own_change(scene, caller):
    scene.team.member.call("edit_card", card=scene.cards[0], description=f"For {caller.email}")
    return {"by": scene.team.member.email}


NAMED_THINGS = {"stop_agent": agent_on_card, "answer_question": own_question, "undo_on_card": own_change}
