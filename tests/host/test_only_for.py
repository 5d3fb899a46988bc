"""Hooks that are spared the cards which do not concern them."""

import pytest

from otter_platform.api import Facts, card_rows, field_rows
from tests.support.sample_plugins import new_plugin

pytestmark = pytest.mark.storage


def test_a_hook_hears_only_of_the_cards_that_are_in_its_columns(start_server):
    plugin, heard = new_plugin("heavy"), []
    plugin.card_field("weight", float, title="Weight")
    weighed = [field_rows("heavy", "weight").c.card_id]

    @plugin.hook(only_for=weighed, otherwise={"is_weighed": False})
    def otter_card_facts(card_ids):
        return dict.fromkeys(card_ids, Facts({"is_weighed": True}))

    @plugin.hook(events=["card.moved"], only_for=weighed)
    def otter_check_change(event):
        return "Too heavy." if event.after["list"] == "Done" else None

    @plugin.hook(events=["card.edited", "list.added"], only_for=weighed)
    def otter_on_event(event):
        heard.append((event.type, event.card_id))

    @plugin.hook(events=["card.moved"], only_for=weighed)
    def otter_after_commit(event):
        heard.append(("later", event.card_id))

    server = start_server(plugins=[plugin])
    owner = server.person()
    board = owner.call("create_board", title="Plans")["id"]
    light, heavy = (owner.call("add_card", board=board, title=title)["id"] for title in "AB")
    assert owner.call("edit_card", card=light, title="Light")["is_weighed"] is False
    assert owner.call("edit_card", card=heavy, weight=3)["is_weighed"] is True
    assert [card.get("is_weighed") for card in owner.call("find_cards", board=board)["cards"]] == [None, True]

    owner.call("add_list", board=board, name="Later")
    owner.call("move_card", card=light, list_name="Done")
    with pytest.raises(Exception, match="Too heavy"):
        owner.call("move_card", card=heavy, list_name="Done")
    owner.call("move_card", card=heavy, list_name="Doing")
    assert server.run_background_work("heavy") == 1
    assert heard == [("card.edited", heavy), ("list.added", None), ("later", heavy)]


def test_a_mistaken_only_for_stops_the_plugin_from_loading(start_server):
    cards = card_rows()
    mistakes = {
        "bare": ({"only_for": cards.c.id}, "is not a list of columns"),
        "numbers": ({"only_for": [cards.c.number]}, "is not a list of columns"),
        "unnarrowed": ({"otherwise": {"hours": 0}}, "has no use for otherwise"),
    }
    plugins = [new_plugin(name) for name in mistakes]
    for plugin in plugins:

        @plugin.hook(**mistakes[plugin.name][0])
        def otter_card_facts():
            return {}

    entries = start_server(plugins=plugins).platform.plugins.entries
    for name, (_, cause) in mistakes.items():
        assert cause in entries[name].cause
