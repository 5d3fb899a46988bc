from otter_platform.testing.scene import PRIVATE

REFUSALS = {"suggest_checklist": "Models"}
ONE_ITEM = {"items": ["Book the room"]}
EXAMPLES = {
    "save_checklist": ONE_ITEM,
    "remove_checklist_items": ONE_ITEM,
    # A title that matches from the start, since listing any matches takes more statements than listing none.
    "find_similar_to_text": {"title": PRIVATE},
}
