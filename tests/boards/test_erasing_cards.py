from tests.boards.helpers import columns, feed, refused, tables_holding


def test_erasing_leaves_the_text_in_no_table(server, owner, member, board):
    sent = {"board": board, "title": "sk-numbat-1", "description": "sk-numbat-2", "idempotency_key": "add"}
    card = member.call("add_card", **sent)["id"]
    owner.http.patch(f"/api/cards/{card}", json={"title": "sk-numbat-3"}, headers={"Idempotency-Key": "edit"})
    owner.call("edit_card", card=card, title="Clean", description=None)
    assert tables_holding(server, "sk-numbat") == {"activity", "idempotency_keys"}

    assert owner.call("erase_card", card=card) == {"id": card, "deleted": True}
    assert tables_holding(server, "sk-numbat") == set()
    assert feed(owner, board)[-2:] == ["made a change that has been erased", "erased card #1 for good"]
    with refused(409, "already been made"):
        member.call("add_card", **sent)
    assert columns(owner, board)["To do"] == []


def test_only_an_owner_can_erase(member, add):
    with refused(403, "owner"):
        member.call("erase_card", card=add("Keep"))


def test_erasing_an_archived_card_leaves_the_others_counted(owner, board, add):
    card, _ = add("Gone"), add("Stays")
    owner.call("archive_card", card=card)
    owner.call("erase_card", card=card)
    assert columns(owner, board)["To do"] == ["Stays"]


def test_erasing_follows_the_card_back_through_the_owners_other_boards(server, owner, add):
    card = add("sk-bilby")
    owner.call("move_card_to_board", card=card, to_board=owner.call("create_board", title="Other")["id"])
    owner.call("erase_card", card=card)
    assert tables_holding(server, "sk-bilby") == set()


def test_a_member_cannot_wipe_history_by_way_of_a_board_of_their_own(owner, member, board, add):
    card = add("Evidence")
    member.call("move_card_to_board", card=card, to_board=member.call("create_board", title="Mine")["id"])
    before = feed(owner, board)
    assert "keeps its text" in member.call("erase_card", card=card)["note"]
    assert feed(owner, board) == before


def test_erasing_leaves_unrelated_retries_their_replies(owner, member, board, add):
    sent = {"board": board, "title": "Unrelated", "idempotency_key": "mine"}
    first = member.call("add_card", **sent)
    owner.call("erase_card", card=add("Gone"))
    assert member.call("add_card", **sent) == first
