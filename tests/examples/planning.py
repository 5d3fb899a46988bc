def repeating(scene, _caller):
    scene.team.owner.call("set_repeat", card=scene.cards[0], rule="weekly")
    return {}


EXAMPLES = {"set_repeat": {"rule": "weekly"}}
NAMED_THINGS = {"clear_repeat": repeating}
REFUSALS = {"revoke_calendar_feed": "no such calendar feed"}
