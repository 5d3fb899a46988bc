EXPORT = '{"format": "otter-board", "title": "Brought in"}'
EXAMPLES = {
    "preview_import": {"file": {"name": "board.json", "text": EXPORT}},
    # An import that began would go on writing while the next caller's statements are counted.
    "start_import": {"file": {"name": "board.json", "text": ""}},
    "unmatch_imported_person": {"id": "p0", "name": "Ann Lee", "card_ids": []},
}
REFUSALS = {"start_import": "empty", "show_import": "no such import", "match_imported_person": "no such imported"}
