"""pluggy's order and wrappers, and hooks that plugins declare for each other."""

import pytest

from otter_platform.api import ANYONE, VIEWER, Badge, Context, Facts
from otter_platform.host.loading import Source
from otter_platform.testing import CallError
from tests.support.sample_plugins import new_plugin


def with_card(server):
    owner = server.person()
    return owner, owner.call("add_card", board=owner.call("create_board", title="Plans")["id"], title="A")


def badging(name, **options):
    plugin = new_plugin(name)

    @plugin.hook(**options)
    def otter_card_facts(card_ids):
        return dict.fromkeys(card_ids, Facts(badges=[Badge(name)]))

    return plugin


def test_order_and_wrappers(start_server):
    outer, strict, faulty = new_plugin("outer"), new_plugin("strict"), new_plugin("faulty")

    @outer.hook(wrapper=True)
    def otter_card_facts(card_ids):
        results = yield
        return [*results, dict.fromkeys(card_ids, Facts(badges=[Badge("wrapped")]))]

    @outer.hook(events=["card.moved"], wrapper=True)
    def otter_check_change(event):
        reasons = yield
        return [] if event.after["list"] == "Doing" else reasons

    @strict.hook(events=["card.moved"])
    def otter_check_change():  # noqa: F811
        return "Nothing moves."

    @faulty.hook(wrapper=True)
    def otter_card_facts():  # noqa: F811
        yield
        raise ZeroDivisionError

    ordered = [badging("last", trylast=True), badging("middle"), badging("first", tryfirst=True)]
    owner, card = with_card(start_server(plugins=[*ordered, outer, strict, faulty]))
    assert [each["text"] for each in card["badges"]] == ["first", "middle", "last", "wrapped", "faulty unavailable"]
    owner.call("move_card", card=card["id"], list_name="Doing")
    with pytest.raises(CallError, match="Nothing moves"):
        owner.call("move_card", card=card["id"], list_name="Done")


def test_a_careless_wrapper_cancels_no_veto_and_fails_no_change(start_server):
    strict, careless = new_plugin("strict"), new_plugin("careless")

    @strict.hook(events=["card.moved"])
    def otter_check_change():
        return "Nothing moves."

    @careless.hook(wrapper=True)
    def otter_check_change():  # noqa: F811
        yield

    @careless.hook(wrapper=True)
    def otter_on_event(ctx):
        yield
        ctx.call("show_card", card=9999)

    owner, card = with_card(start_server(plugins=[strict, careless]))
    with pytest.raises(CallError, match="Nothing moves"):
        owner.call("move_card", card=card["id"], list_name="Done")


def test_a_declared_hook_reaches_the_plugins_that_are_on(start_server):
    asker, answerer, hopeful = new_plugin("poll"), new_plugin("answerer"), new_plugin("hopeful")

    @asker.hookspec
    def poll_answer(ctx, question):
        """What do you say?"""

    spec = poll_answer

    @asker.operation("GET /api/boards/{board}/poll", role=VIEWER)
    def ask(ctx: Context) -> list[str]:
        """Ask around."""
        return ctx.call_hook(spec, question="Tea?")

    @answerer.hook
    def poll_answer(ctx, question):
        return f"{ctx.plugin} heard {question}"

    @hopeful.hook(optionalhook=True)
    def absent_hook(): ...

    server = start_server(plugins=[answerer, asker, hopeful])
    server.require_plugin("hopeful")
    owner, _ = with_card(server)
    assert owner.call("poll__ask", board="Plans") == ["answerer heard Tea?"]
    owner.call("set_plugin", board="Plans", name="answerer", enabled=False)
    assert owner.call("poll__ask", board="Plans") == []


@pytest.mark.plugin("notifications")
def test_a_plugin_adds_its_own_kind_of_notification(start_server):
    plugin = new_plugin("watch")

    @plugin.hook(events=["card.archived"])
    def notifications_for_event(ctx):
        yield {"kind": "archived", "to": [each.email for each in ctx.members()], "text": "A <b>card</b> was archived"}

    server = start_server(plugins=[plugin])
    (owner, card), other = with_card(server), server.person()
    owner.call("add_member", board="Plans", email=other.email)
    owner.call("archive_card", card=card["id"])
    owner.call("restore_card", card=card["id"])
    [entry] = other.call("my_notifications")["notifications"]
    assert (entry["kind"], entry["text"]) == ("archived", "A <b>card</b> was archived")
    assert "&lt;b&gt;card" in other.http.get("/pages/notifications").text
    assert owner.call("my_notifications")["notifications"] == []


@pytest.mark.plugin("calendar", "recurring")
def test_a_third_party_wins_over_what_was_bundled_later(start_server):
    theirs, fields = new_plugin("theirs", bare_names=True), new_plugin("fields")
    for name, route in (("redo", "again"), ("set_repeat", "often"), ("feeds", "me/calendar-feeds")):

        def mine(ctx: Context) -> str:
            """Says whose it is."""
            return "theirs"

        theirs.operation(f"GET /api/{route}", role=ANYONE, name=name)(mine)

    server = start_server(plugins=[theirs, Source("fields", lambda: fields)])
    owner, card = with_card(server)
    assert [owner.call(name) for name in ("redo", "set_repeat", "feeds")] == ["theirs"] * 3
    assert "priority" not in card
    server.require_plugin("calendar")
