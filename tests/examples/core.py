NAMED_THINGS = {
    "accept_invitation": lambda scene, caller: {"token": invitation(scene)["url"].rpartition("/")[2]},
    "revoke_invitation": lambda scene, caller: {"id": invitation(scene)["id"]},
    "show_connection": lambda scene, caller: {"id": caller.call("create_connection")["id"]},
    "close_connection": lambda scene, caller: {"id": caller.call("create_connection")["id"]},
    "verify_person": lambda scene, caller: {"email": scene.team.colleague.email},
    "purge_plugin": lambda scene, caller: {"name": "retired"},
    "set_plugin": lambda scene, caller: {"name": "dial"},
    "configure_plugin": lambda scene, caller: {"name": "dial", "settings": {"level": 2}},
}


def invitation(scene):
    return scene.team.owner.call("create_invitation", board=scene.board)
