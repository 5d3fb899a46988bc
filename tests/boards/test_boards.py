from tests.boards.helpers import columns, feed, refused, tables_holding, titles


def test_nobody_starts_with_a_board(stranger):
    assert stranger.call("my_boards") == []


def test_a_new_board_has_three_lists_and_its_maker_as_owner(owner):
    response = owner.request("create_board", title="Café ☕")
    made = response.json()
    assert response.status_code == 201
    assert (made["title"], made["time_zone"]) == ("Café ☕", "UTC")
    assert made["url"].endswith(f"/boards/{made['id']}")
    assert [(each["email"], each["role"]) for each in made["members"]] == [(owner.email, "owner")]
    assert [(each["name"], each["done"]) for each in made["lists"]] == [
        ("To do", False),
        ("Doing", False),
        ("Done", True),
    ]
    assert owner.call("show_board", board=made["id"]) == made


def test_my_boards_gives_the_role_and_counts_open_cards(owner, viewer, board, add):
    add("Open")
    add("Finished", list_name="Done")
    owner.call("edit_card", card=add("Ticked"), done=True)
    owner.call("archive_card", card=add("Dropped"))
    assert [(each["id"], each["role"], each["open_cards"]) for each in viewer.call("my_boards")] == [
        (board, "viewer", 1)
    ]


def test_a_renamed_board_answers_to_its_new_title_only(owner, board):
    owner.call("edit_board", board=board, title="Lift-off")
    assert owner.call("show_board", board="LIFT-OFF")["id"] == board
    with refused(404, "no such board", "Lift-off"):
        owner.call("show_board", board="Launch")


def test_a_time_zone_is_known_in_any_case_and_an_unknown_one_is_refused(owner, board):
    assert owner.call("edit_board", board=board, time_zone="europe/berlin")["time_zone"] == "Europe/Berlin"
    with refused(400, "time_zone", "Europe/Berlin"):
        owner.call("edit_board", board=board, time_zone="Mars/Olympus")


def test_an_archived_board_can_be_read_but_not_changed_until_restored(owner, board, add):
    card = add("Plan")
    owner.call("archive_board", board=board)
    assert owner.call("my_boards") == []
    assert titles(owner.call("my_boards", archived=True)) == ["Launch"]
    assert columns(owner, board)["To do"] == ["Plan"]
    assert owner.call("find_cards")["total"] == 0
    with refused(409, "archived"):
        owner.call("edit_card", card=card, title="Other")
    owner.call("restore_board", board=board)
    assert owner.call("edit_card", card=card, title="Other")["title"] == "Other"


def test_archiving_a_board_twice_is_recorded_once(owner, board):
    owner.call("archive_board", board=board)
    owner.call("archive_board", board=board)
    assert feed(owner, board) == ["made the board", "archived the board"]


def test_a_deleted_board_leaves_no_text_behind(server, owner, member, board, add):
    card = add("quokka-plan", labels=["quokka-label"], idempotency_key="first")
    assert tables_holding(server, "quokka") >= {"cards", "labels", "activity", "idempotency_keys"}
    owner.call("delete_board", board=board)
    assert tables_holding(server, "quokka") == set()
    assert member.call("my_boards") == []
    with refused(404, "no such card"):
        owner.call("show_card", card=card)
