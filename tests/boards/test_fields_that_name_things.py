"""Card fields whose values are a plugin's rows, and arguments that plugins take for a new card."""

import pytest

from otter_platform.api import Option, Plugin
from otter_platform.testing import CallError, Server

pytestmark = [pytest.mark.plugin("fields", "checklists"), pytest.mark.storage]
NAMES = {}


def releases():
    plugin = Plugin("releases", title="Releases", api=1, on_by_default=True, bare_names=True)

    def options(ctx):
        return [Option(key, name, ["next"] * (key == "b"), closed=key == "a") for key, name in NAMES.items()]

    plugin.card_field("release", Option, title="Release", options=options)

    def usual(ctx, value):
        return {"description": value, "labels": ["kit"], "priority": "low", "estimate": 2}

    @plugin.new_card_argument("kit", str, defaults=usual)
    def unpack(ctx, card, value):
        ctx.call("edit_card", card=card, title=f"{card.title} ({value})")

    return plugin


@pytest.fixture(autouse=True)
def names():
    NAMES.clear()
    NAMES.update(a="Zebra", b="Apple", c="Mango")
    return NAMES


@pytest.fixture(scope="module")
def server(new_database, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("named"), database_url=new_database(), plugins=[releases()]) as running:
        yield running


def test_an_option_is_set_by_name_or_alias_and_follows_a_renaming(owner, assistant, board, add, names):
    card = add("A", release="zebra")
    assert assistant.call("edit_card", card=card, release="next")["release"] == "Apple"
    assert owner.call("card_history", card=card)[-1]["action"] == "changed release from Zebra to Apple"
    names["a"] = "Zulu"
    assistant.call("undo", board=board)
    assert owner.call("show_card", card=card)["release"] == "Zulu"
    with pytest.raises(CallError, match=r'release: "Mongo" is no release. Did you mean "Mango"'):
        owner.call("edit_card", card=card, release="Mongo")


def test_options_are_searched_sorted_and_grouped_in_their_order(owner, board, add, names):
    for title, release in (("M", "Mango"), ("N", None), ("A", "Apple"), ("Z", "Zebra")):
        add(title, release=release)

    def find(**arguments):
        return "".join(each["title"] for each in owner.call("find_cards", board=board, **arguments)["cards"])

    assert [find(q=f"release:{each}") for each in ("next", ">=next", "mango,zebra", "none")] == ["A", "MA", "MZ", "N"]
    assert find(sort="release") == "ZAMN"
    del names["c"]
    groups = owner.call("find_cards", board=board, group_by="release")["groups"]
    assert [(each["name"], each["total"]) for each in groups] == [("Zebra", 1), ("Apple", 1), (None, 2)]
    assert find(q="release:none") == "MN"
    names.clear()
    assert (find(sort="release"), find(q="release:any")) == ("MNAZ", "")
    assert owner.call("find_cards", board=board, group_by="release")["groups"][0]["total"] == 4


def test_a_plugins_argument_supplies_defaults_and_then_acts(owner, board):
    card = owner.call("add_card", board=board, title="A", kit="first aid", priority="high", labels=["mine"])
    assert (card["title"], card["description"], card["labels"]) == ("A (first aid)", "first aid", ["kit", "mine"])
    assert (card["priority"], card["estimate"]) == ("high", 2)
    with pytest.raises(CallError, match="Unknown argument"):
        owner.call("edit_card", card=card["id"], kit="again")
    owner.call("set_plugin", board=board, name="releases", enabled=False)
    with pytest.raises(CallError, match="kit: belongs to the plugin releases"):
        owner.call("add_cards", board=board, cards=[{"title": "B", "kit": "x"}])


def test_a_new_card_takes_a_checklist(owner, assistant, board):
    [card] = assistant.call("add_cards", board=board, cards=[{"title": "A", "checklist": ["One", "Two"]}])["cards"]
    assert [each["text"] for each in owner.call("show_card", card=card["id"])["checklist"]] == ["One", "Two"]
    assert assistant.call("undo", board=board)["skipped"] == []
    assert owner.call("find_cards", board=board)["total"] == 0
