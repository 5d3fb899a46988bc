"""Ranking cards by a question, near matches, and words in what plugins keep on a card."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from otter_platform.doors.router import SLOW_THREADS
from otter_platform.testing import Server
from otter_platform.testing.round_trip import exported, imported
from tests.boards.helpers import all_cards, found, refused, titles
from tests.releases.test_kept_releases import OWNER, RELEASES, load_dump
from tests.support.model_server import ModelServer

pytestmark = pytest.mark.storage


@pytest.fixture
def about(owner, board):
    return lambda question, **more: titles(owner.call("find_cards", board=board, about=question, **more)["cards"])


@pytest.fixture
def cards(add):
    add("Invoices are numbered twice", labels=["bug"])
    add("Printing crashes the browser", labels=["bug"])
    add("Document the settings", description="Say what to do after a crash.")
    add("E-mail the bank")
    add("请发送发票")


def test_words_are_ranked_whatever_their_endings_typos_or_hyphens(cards, about, owner, board):
    expected = {
        "the cards about an invoice that was numbered": ["Invoices are numbered twice"],
        "crashed": ["Printing crashes the browser", "Document the settings"],
        "documentation crashing": ["Document the settings", "Printing crashes the browser"],
        "invocies": ["Invoices are numbered twice"],
        "brwoser": ["Printing crashes the browser"],
        "email": ["E-mail the bank"],
        "发票": ["请发送发票"],
        "zebra": [],
        "the (": [],
    }
    assert {question: about(question) for question in expected} == expected
    assert owner.call("find_cards", board=board, about="crash")["method"] == "keywords"


def test_it_ranks_within_a_filter_and_can_be_paged_sorted_and_grouped(cards, about, owner, board):
    assert about("crash", q="-label:bug") == ["Document the settings"]
    assert titles(all_cards(owner, board=board, about="crash", limit=1)) == about("crash")
    assert about("crash", sort="title") == ["Document the settings", "Printing crashes the browser"]
    reply = owner.call("find_cards", board=board, about="crash", group_by="label", limit=1)
    assert (reply["total"], [(each["name"], each["total"]) for each in reply["groups"]]) == (2, [("bug", 1), (None, 1)])
    with refused(400, "cursor"):
        about("crash", cursor=owner.call("find_cards", board=board, limit=1)["cursor"])


def test_it_follows_changes_and_keeps_to_the_callers_boards(owner, member, board, add, about):
    private = owner.call("create_board", title="Private")["id"]
    first, second = add("Renew the lease"), add("Sign the lease")
    assert len(about("leases")) == 2
    owner.call("edit_card", card=first, title="Renew the passport")
    owner.call("move_card_to_board", card=second, to_board=private)
    assert (about("leases"), about("passports")) == ([], ["Renew the passport"])
    assert [each["board"] for each in owner.call("find_cards", about="leases")["cards"]] == ["Private"]
    assert member.call("find_cards", about="leases")["total"] == 0
    assert "near" not in member.call("find_cards", q="leases")
    owner.call("archive_card", card=first)
    assert (about("passports"), about("passports", q="is:archived")) == ([], ["Renew the passport"])


def test_words_that_find_nothing_bring_near_matches_within_the_terms(cards, owner, board):
    def near(q):
        reply = owner.mcp().call("find_cards", board=board, q=q)
        assert ("near" in reply.get("note", "")) == ("near" in reply)
        return reply["total"], titles(reply.get("near", ()))

    assert near("email") == (0, ["E-mail the bank"])
    assert near("crashing label:bug") == (0, ["Printing crashes the browser"])
    assert near("invocies OR zebra") == (0, ["Invoices are numbered twice"])
    assert (near("bank"), near("zebra"), near("#99"), near("is:done")) == ((1, []), (0, []), (0, []), (0, []))


def test_the_pages_show_the_note_and_the_near_matches(cards, viewer, board):
    for path in (f"/boards/{board}", f"/boards/{board}/table", "/search"):
        near, noted, exact = (viewer.http.get(path, params={"q": q}).text for q in ("email", "label:bugs", "bank"))
        assert "E-mail the bank" in near.partition("Near matches")[2], path
        assert "Did you mean &#34;bug&#34;?" in noted, path
        assert "filter-advice" not in exact, path
        assert "on each side" in viewer.http.get(path, params={"q": "OR is:open"}).raise_for_status().text, path


def test_boards_come_by_title_and_each_card_has_its_own_boards_day(owner, time_travel):
    time_travel("2027-03-12T12:00Z")
    for title, zone in (("b", "UTC"), ("Same", "Pacific/Auckland"), ("C", "UTC"), ("Same", "UTC"), ("a", "UTC")):
        board = owner.call("create_board", title=title)["id"]
        owner.call("edit_board", board=board, time_zone=zone)
        owner.call("add_card", board=board, title=zone, due_date="2027-03-13" if title == "Same" else None)
    assert [each["board"] for each in all_cards(owner, limit=2)] == ["a", "b", "C", "Same", "Same"]
    assert [each["board"] for each in all_cards(owner, limit=2, sort="number")] == ["a", "b", "C", "Same", "Same"]
    rows = owner.http.get("/search", params={"q": "due:any"}).text.split('<tr id="row-')[1:]
    assert sorted(("Auckland" in row, "Today" in row, "Tomorrow" in row) for row in rows) == [
        (False, False, True),
        (True, True, False),
    ]


@pytest.mark.plugin("checklists", "attachments")
def test_words_find_checklist_items_and_attachments(owner, board, add, about):
    card = add("Move office")
    (item,) = owner.call("save_checklist", card=card, items=["Änderung beim Vermieter"])["checklist"]
    link = owner.call("attach_link", card=card, url="https://plans.example.test/floor-3", name="Grundriß")
    for q in ("anderung", "GRUNDRISS", "plans.example.test/floor"):
        assert found(owner, board, q) == ["Move office"], q
    assert about("floors") == ["Move office"]
    copy = imported(owner, json.dumps(exported(owner, board)).encode())["board_id"]
    assert found(owner, copy, "vermieter grundriss") == ["Move office"]

    owner.call("edit_checklist_item", card=card, item=item["id"], text="Call the landlord")
    owner.call("remove_attachment", attachment=link["id"])
    assert [found(owner, board, q) for q in ("anderung", "grundriss", "landlord")] == [[], [], ["Move office"]]
    owner.call("restore_attachment", attachment=link["id"])
    assert found(owner, board, "grundriss") == ["Move office"]
    owner.call("set_plugin", board=board, name="attachments", enabled=False)
    assert (found(owner, board, "grundriss"), about("floors")) == ([], [])


@pytest.mark.plugin("ai_extras", "checklists")
class TestWithAModel:
    @pytest.fixture
    def remote(self):
        with ModelServer() as running:
            running.vector = lambda text: [1.0, 0.0] if "log" in text.lower() or "password" in text else [0.0, 1.0]
            yield running

    @pytest.fixture
    def server(self, remote, start_server, monkeypatch):
        remote.configure(monkeypatch, embedding="test-vectors")
        return start_server()

    def test_meaning_finds_a_card_with_none_of_the_words_on_any_board(self, owner, board, add, remote):
        add("Printing problems"), add("Order paper"), add("Login problems on phones")
        owner.call("add_card", board=owner.call("create_board", title="Other")["id"], title="My password is refused")
        reply = owner.mcp().call("find_cards", about="login problems")
        assert reply["method"] == "meaning"
        assert titles(reply["cards"]) == ["Login problems on phones", "My password is refused", "Printing problems"]
        remote.mode = 401
        reply = owner.call("find_cards", about="login problems")
        assert (reply["method"], reply["total"]) == ("keywords", 2)

    def test_a_hanging_model_holds_up_no_ordinary_search(self, owner, board, card, remote):
        remote.mode = "hanging"
        with ThreadPoolExecutor(SLOW_THREADS) as pool:
            waiting = [pool.submit(owner.call, "find_cards", board=board, about="write") for _ in range(SLOW_THREADS)]
            assert all(remote.hung.acquire(timeout=60) for _ in waiting)
            assert owner.call("find_cards", board=board, q="writing")["near"][0]["id"] == card
            assert not any(each.done() for each in waiting)
            remote.mode = "up"
            remote.released.set()
        assert [each.result()["total"] for each in waiting] == [1] * SLOW_THREADS


@pytest.mark.plugin("checklists", "attachments")
def test_checklists_and_attachments_of_the_first_release_become_searchable(tmp_path):
    load_dump(RELEASES[0], tmp_path)
    with Server(tmp_path) as server:
        owner = server.person(OWNER)
        assert [owner.call("find_cards", q=q)["total"] for q in ('"back up the old site"', "PRICES.csv")] == [1, 1]
