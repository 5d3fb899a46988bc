def saved(scene, caller):
    """Each caller's own, so that a viewer can remove it too."""
    caller.request("save_view", board=scene.board, name="Sample view")
    return {}


EXAMPLES = {
    "save_view": {"name": "Sample view", "shared": False},
    "remove_view": {"view": "Sample view"},
    "show_view": {"view": "Sample view"},
    "move_to_lane": {"group_by": "label", "to": None},
    "add_cycle": {"capacity": 100},
    "edit_cycle": {"capacity": 200},
    "set_capacity": {"capacity": 5},
    "fill_cycle": {"default_estimate": 1},
}
NAMED_THINGS = {"remove_view": saved, "show_view": saved}
