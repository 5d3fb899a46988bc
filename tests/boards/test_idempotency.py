from functools import partial

import pytest

from tests.boards.helpers import at_once, columns, refused, state

pytestmark = pytest.mark.storage


def post(client, path, key, **body):
    return client.http.post(f"/api/{path}", json=body, headers={"Idempotency-Key": key})


def test_a_repeat_with_the_same_header_answers_as_before_and_does_nothing(owner, board):
    first = post(owner, f"boards/{board}/cards", "k", title="Once", description="Notes")
    owner.call("edit_card", card="Once", title="Edited")
    again = post(owner, f"boards/{board}/cards", "k", description="Notes", title="Once")
    assert (again.status_code, again.json()) == (201, first.json())
    assert columns(owner, board)["To do"] == ["Edited"]


def test_any_write_takes_the_header(owner, board, add):
    card = add("Plan")
    post(owner, f"cards/{card}/move", "move", list_name="Doing")
    owner.call("move_card", card=card, list_name="Done")
    post(owner, f"cards/{card}/move", "move", list_name="Doing")
    assert columns(owner, board)["Done"] == ["Plan"]
    assert len({post(owner, "boards", "make", title="Once").json()["id"] for _ in range(2)}) == 1


def test_the_tools_that_add_cards_take_the_key_as_an_argument(owner, board):
    assistant = owner.mcp()
    for name, arguments in (("add_card", {"title": "A"}), ("add_cards", {"cards": ["B", "C"]})):
        first, again = (assistant.call(name, board=board, idempotency_key=name, **arguments) for _ in range(2))
        assert first == again
    assert columns(owner, board)["To do"] == ["A", "B", "C"]


def test_simultaneous_repeats_happen_once_and_all_get_the_reply(owner, board):
    replies = at_once(*[partial(owner.call, "add_card", board=board, title="Once", idempotency_key="k")] * 8)
    assert replies == [owner.call("show_card", card="Once")] * 8


def test_a_key_cannot_be_reused_for_a_different_call(owner, board, add):
    add("A", idempotency_key="k")
    before = state(owner, board)
    with refused(409, "different call"):
        add("B", idempotency_key="k")
    assert post(owner, f"boards/{board}/lists", "k", name="A").status_code == 409
    assert state(owner, board) == before


def test_a_refused_call_does_not_use_up_its_key(owner, board, add):
    with refused(404):
        add("A", list_name="Review", idempotency_key="k")
    owner.call("add_list", board=board, name="Review")
    add("A", list_name="Review", idempotency_key="k")
    assert columns(owner, board)["Review"] == ["A"]


def test_keys_are_each_persons_own_and_give_nothing_to_someone_who_was_removed(owner, member, board):
    sent = {"board": board, "title": "A", "idempotency_key": "k"}
    assert [each.call("add_card", **sent)["number"] for each in (owner, member)] == [1, 2]
    owner.call("remove_member", board=board, email=member.email)
    with refused(404, "no such board"):
        member.call("add_card", **sent)


def test_deleting_a_board_erases_the_reply_of_a_move_to_it(owner, add):
    for index in range(6):  # which of the two boards is locked last depends on their random ids
        card, other = add("Plan"), owner.call("create_board", title="Other")["id"]
        post(owner, f"cards/{card}/transfer", f"k{index}", to_board=other)
        owner.call("delete_board", board=other)
        assert post(owner, f"cards/{card}/transfer", f"k{index}", to_board=other).status_code == 409
