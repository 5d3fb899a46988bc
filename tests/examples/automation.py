def linked(scene, _caller):
    scene.team.owner.call("add_git_link", card=scene.cards[0], link="https://git.test/acme/site/pull/1")
    return {"link": "https://git.test/acme/site/pull/1"}


EXAMPLES = {
    "edit_rule": {"paused": True},
    "preview_rule": {"limit": 1},  # it runs the rule on each card that it shows
    "edit_git_hook": {"opened_list": "Doing"},
}
NAMED_THINGS = {"remove_git_link": linked}
