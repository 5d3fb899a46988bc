"""The Otter-Seen header, by which a write avoids overwriting what its caller has not seen."""

import pytest

pytestmark = pytest.mark.storage


def latest(owner, board):
    return owner.call("board_activity", board=board)["entries"][-1]["id"]


def retitle(owner, card, title, seen):
    return owner.http.patch(f"/api/cards/{card}", json={"title": title}, headers={"Otter-Seen": seen})


def test_only_a_change_to_the_same_card_makes_a_write_stale(owner, member, board, add):
    card, other = add("Plan"), add("Other")
    seen = latest(owner, board)
    member.call("edit_card", card=other, title="Theirs")
    member.call("add_list", board=board, name="Later")
    assert retitle(owner, card, "First", seen).status_code == 200

    refused = retitle(owner, card, "Second", seen)
    assert (refused.status_code, refused.json()["error"]["code"]) == (409, "stale")
    assert owner.call("show_card", card=card)["title"] == "First"
    assert retitle(owner, card, "Second", latest(owner, board)).status_code == 200


def test_a_header_that_is_no_entrys_id_is_refused(owner, card):
    refused = retitle(owner, card, "New", "yesterday")
    assert (refused.status_code, refused.json()["error"]["field"]) == (400, "Otter-Seen")
