from random import Random

import pytest

from tests.boards.helpers import all_cards
from tests.boards.model import Model

MODELLED = ("number", "title", "labels", "due_date", "assignees", "done", "overdue")


@pytest.mark.parametrize("seed", range(2))
def test_the_board_matches_a_simple_model_after_every_change(owner, member, board, seed):
    model = Model(Random(seed), [owner.email, member.email])
    for turn in range(150):
        name, arguments, succeeds = model.step()
        response = owner.request(name, board=board, **arguments)
        assert response.status_code in ((200, 201) if succeeds else (409,)), (turn, name, arguments, response.text)

        lists = owner.call("show_board", board=board, limit=1000)["lists"]
        shown = [
            (
                each["name"],
                each["done"],
                [{key: card[key] for key in MODELLED if key in card} for card in each["cards"]],
            )
            for each in lists
        ]
        assert shown == model.shown(), (turn, name, arguments)
        assert [each["total"] for each in lists] == [len(cards) for _, _, cards in shown]
    assert [card["number"] for card in all_cards(owner, board=board, q="is:archived")] == model.archived_numbers()
