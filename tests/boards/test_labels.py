from tests.boards.helpers import actions, found, refused


def labels_of(client, board):
    return {label["name"]: label["color"] for label in client.call("show_board", board=board)["labels"]}


def test_an_unknown_label_is_made_once_and_keeps_its_first_spelling(owner, board, add):
    add("One", labels=["Bug", "bug"])
    assert owner.call("show_card", card=add("Two", labels=["ui", "BUG"]))["labels"] == ["ui", "Bug"]
    assert list(labels_of(owner, board)) == ["Bug", "ui"]


def test_adding_or_removing_one_label_leaves_the_others(owner, add):
    card = add("Plan", labels=["red", "blue"])
    assert owner.call("edit_card", card=card, add_labels=["green", "RED"])["labels"] == ["red", "blue", "green"]
    assert owner.call("edit_card", card=card, remove_labels=["BLUE", "absent"])["labels"] == ["red", "green"]


def test_a_label_is_renamed_and_coloured_on_every_card(owner, board, add):
    owner.call("add_label", board=board, name="bug", color="red")
    add("One", labels=["bug"]), add("Two", labels=["bug"])
    owner.call("edit_label", board=board, label="BUG", name="defect", color="teal")
    assert labels_of(owner, board) == {"defect": "teal"}
    assert found(owner, board, "label:defect") == ["One", "Two"]


def test_a_taken_name_or_an_unknown_colour_is_refused(owner, board, add):
    add("One", labels=["bug", "ui"])
    with refused(409, "name", "bug"):
        owner.call("add_label", board=board, name="BUG")
    with refused(409, "name", "bug"):
        owner.call("edit_label", board=board, label="ui", name="Bug")
    with refused(400, "color", "teal"):
        owner.call("edit_label", board=board, label="ui", color="puce")


def test_a_removed_label_leaves_its_cards_with_history_and_other_boards_alone(owner, board, add):
    card = add("One", labels=["bug", "ui"])
    twin = owner.call("add_card", board=owner.call("create_board", title="Other")["id"], title="Twin", labels=["bug"])
    owner.call("archive_card", card=card)
    owner.call("remove_label", board=board, label="bug")
    assert owner.call("show_card", card=card)["labels"] == list(labels_of(owner, board)) == ["ui"]
    assert actions(owner, card)[-1] == "removed label bug"
    assert owner.call("show_card", card=twin["id"])["labels"] == ["bug"]


def test_a_new_label_takes_the_least_used_colour(owner, board, add):
    add("Plan", labels=[f"label {number}" for number in range(7)])
    owner.call("add_label", board=board, name="eighth")
    assert len({each["color"] for each in owner.call("show_board", board=board)["labels"]}) == 8
