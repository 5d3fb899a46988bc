"""Two people act at random on one small board, in each other's way. No text is lost, and nothing unmeant happens.

Every word that they type is unique, and made of letters that are shortcuts too. SEEDS=2,3 plays other games.
"""

import itertools
import json
import os
import random
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import column, expect_live, face, press

pytestmark = [pytest.mark.interop, pytest.mark.plugin("checklists"), pytest.mark.plugin("comments")]

STEPS = 70
WORD = re.compile(r"eitz\d+x")
SENDING = "[aria-busy]:not([data-ask])"
# What a stray letter would do. Nobody here means to.
UNMEANT = re.compile("ticked|archived the card|assigned|label|due date")


class Scene:
    def __init__(self, seed, host, board):
        self.random, self.host, self.board = random.Random(seed), host, board
        self.card = host.call("add_card", board=board, title="Plan", description="About")["id"]
        self.named_list = host.call("add_list", board=board, name="Later")["id"]
        self.words = (f"eitz{number}x" for number in itertools.count())
        self.saved = set()  # the words that the server must have
        self.seen = Counter()
        self.busy_with = "item"  # what someone last began to write, which the other is drawn to

    def restock(self):
        if not self.host.call("show_card", card=self.card)["checklist"]:
            self.host.call("add_checklist_items", card=self.card, items=["Pack"])
        self.host.call("restore_list", board=self.board, list_name="Doing")

    def history(self, limit=1000):
        return self.host.call("board_activity", board=self.board, limit=limit)["entries"]

    def stored_words(self):
        card = self.host.call("show_card", card=self.card)
        others = self.host.call("find_cards", board=self.board, q="list:Doing (is:archived OR is:open)")["cards"]
        texts = [card["title"], card["description"], card["checklist"], [each["title"] for each in others]]
        texts += [self.host.call("list_comments", card=self.card), self.host.call("list_lists", board=self.board)]
        return Counter(WORD.findall(json.dumps(texts)))


class Person:
    def __init__(self, scene, page):
        self.scene, self.page, self.is_behind = scene, page, False
        self.gestures = self.act()
        expect_live(page)

    def settle(self):
        expect(self.page.locator(f"{SENDING}, .card.pending")).to_have_count(0)
        if not self.is_behind:
            seq = self.scene.history(limit=1)[-1]["id"].partition(".")[2]
            expect(self.page.locator("#page")).to_have_attribute("data-seq", seq)

    def act(self):
        """Pauses wherever the other person may get in between."""
        while True:
            self.scene.restock()
            self.settle()
            yield from self.scene.random.choice([self.write, self.write, self.take_away])()
            if self.page.locator(".card-view").count():
                self.page.get_by_label("Close", exact=True).click()
            yield

    def open_card(self):
        face(self.page, "Plan").click()
        expect(self.page.locator(".card-view")).to_be_visible()

    def take_away(self):
        scene, page = self.scene, self.page
        if scene.busy_with != "item":
            page.get_by_label("Options for Doing").click()
            column(page, "Doing").get_by_role("button", name="Archive list").click()
            expect(column(page, "Doing")).to_have_count(0)
        else:
            self.open_card()
            scene.saved -= set(WORD.findall(page.get_by_label("Text of item 1").input_value()))
            page.get_by_role("button", name="Remove: Pack").click()
            expect(page.get_by_label("Text of item 1")).to_have_count(0)
        yield

    def begin(self):
        """Puts the caret at the end of some text, and gives the key that saves it."""
        scene, page = self.scene, self.page
        places = ["item", "item", "card", "card", "list", "Title", "text", "comment", *[scene.busy_with] * 5]
        what = scene.busy_with = scene.random.choice(places)
        if what == "card":
            page.get_by_label("Add a card to Doing").focus()
        elif what == "list":
            page.get_by_label("Options for Later").click()
            page.locator(f"#list-{scene.named_list}").get_by_label("Name").focus()
        else:
            self.open_card()
            if what == "text":
                page.get_by_text("Edit description").click()
            label = {"item": "Text of item 1", "text": "Description", "comment": "Write a comment"}.get(what, what)
            page.get_by_label(label, exact=True).focus()
        press(page, "Control+End")
        return "Control+Enter" if what in ("text", "comment") else "Enter"

    def write(self):
        scene, page = self.scene, self.page
        key, words = self.begin(), [next(scene.words), next(scene.words)]
        if scene.random.random() < 0.4:
            self.is_behind = True
            page.evaluate("import('/static/app.js').then((app) => void (window.catchUp = app.hold()))")
        for word in words:
            page.keyboard.type(f" {word}")
            yield
        if scene.random.random() < 0.3:
            page.route("**/api/**", self.lose_the_reply, times=1)
        press(page, key)
        expect(page.locator(SENDING)).to_have_count(0)
        if page.locator(".conflict").count():
            scene.seen["conflict"] += 1
            scene.saved -= set(WORD.findall(page.locator(".error blockquote").text_content()))  # replaced knowingly
            page.get_by_role("button", name="Keep mine").click()
        self.catch_up()
        self.account_for(words)

    def lose_the_reply(self, route):
        if route.request.method == "GET":
            return route.fallback()
        self.scene.seen["lost reply"] += 1
        route.fetch()
        return route.abort("internetdisconnected")

    def catch_up(self):
        if self.is_behind:
            self.is_behind = False
            self.page.evaluate("catchUp()")
        self.settle()
        self.page.unroute("**/api/**")

    def account_for(self, words):
        if set(words) <= set(self.scene.stored_words()):
            self.scene.saved |= set(words)
            self.scene.seen["saved"] += 1
            return
        expect(self.page.locator(".rescued textarea")).to_have_value(re.compile(" ".join(words)))
        self.page.get_by_role("button", name="Discard").click()
        self.scene.seen["rescued"] += 1


@pytest.mark.parametrize("seed", os.environ.get("SEEDS", "1").split(","))
def test_no_draft_is_lost_and_nothing_unmeant_happens(server, visit, owner, member, board, seed):
    host = server.person("host")
    owner.call("add_member", board=board, email=host.email)
    scene = Scene(seed, host, board)
    people = [Person(scene, visit(each, f"/boards/{board}")) for each in (owner, member)]
    for step in range(STEPS):
        next(scene.random.choice(people).gestures)
        for each in people:
            each.settle()
        stored = scene.stored_words()
        assert scene.saved - set(stored) == set(), f"lost at step {step}"
        assert [word for word, count in stored.items() if count > 1] == [], f"doubled at step {step}"

    assert [each for each in scene.history() if UNMEANT.search(each["action"]) or each.get("is_undo")] == []
    print(scene.seen)
    assert scene.seen["saved"] > 0 < scene.seen["rescued"] + scene.seen["conflict"]
    visit.errors[:] = [each for each in visit.errors if "404" not in each]
