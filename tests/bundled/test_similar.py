"""Similar cards, with vectors from a model server of the test's own."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text

from otter_platform.api import CallLimit
from otter_platform.builtin.model_client import service
from otter_platform.testing.server import Server
from otter_plugins.ai_extras.models import Models
from otter_plugins.ai_extras.similar import index, indexes
from otter_plugins.ai_extras.similar.state import Similar
from otter_plugins.ai_extras.similar.texts import Text
from tests.support.model_server import ModelServer

pytestmark = pytest.mark.plugin("ai_extras")

TOPICS = ("invoice bill payment", "cake pastry dessert", "login password account", "car automobile")


def topic_vector(sent):
    """Texts on one topic are near each other, whichever of its words they use."""
    words = sent.lower().split()
    return [float(sum(word in topic.split() for word in words)) for topic in TOPICS] + [0.1]


@pytest.fixture(scope="module")
def shared_model():
    with ModelServer() as running:
        yield running


@pytest.fixture(scope="module")
def workers(shared_model, new_database, tmp_path_factory):
    """Two servers on one database. They outlast a test, because starting them is what takes the time."""
    folder, url = tmp_path_factory.mktemp("data"), new_database()
    with pytest.MonkeyPatch.context() as patch:
        shared_model.configure(patch, embedding="topics")
        first, second = Server(folder, database_url=url), Server(folder, database_url=url)
    with first, second:
        yield first, second


@pytest.fixture
def model(shared_model, monkeypatch):
    monkeypatch.setattr(service, "PAUSES", ())
    shared_model.mode, shared_model.vector = "up", topic_vector
    shared_model.requests.clear()
    shared_model.released.clear()
    yield shared_model
    shared_model.released.set()


@pytest.fixture
def server(workers, model):
    with workers[0].platform.database.write() as conn:
        conn.execute(text("DELETE FROM jobs"))
    yield workers[0]
    for each in workers:
        each.close_clients()


@pytest.fixture
def elsewhere(workers, owner):
    """The owner, at the other worker."""
    return workers[1].person(owner.email)


def titles(reply):
    return [card["title"] for card in reply["matches"]]


def like(caller, card):
    return titles(caller.call("find_similar_cards", card=card))


def typed(caller, board, title):
    return caller.call("find_similar_to_text", board=board, title=title)


def rows(server, board):
    with server.platform.database.read() as conn:
        found = conn.execute(text("SELECT * FROM card_embeddings WHERE board_id = :board"), {"board": board})
        return {row.card_id: row for row in found}


def waiting_jobs(server):
    with server.platform.database.read() as conn:
        return conn.scalar(text("SELECT count(*) FROM jobs WHERE handler = 'ai_extras'"))


def held(server):
    return server.platform.lifespans.state("ai_extras", Similar).indexes.boards()


def add_many(owner, board, count):
    cards = owner.call("add_cards", board=board, cards=[f"Errand {n}" for n in range(count)])["cards"]
    return [card["id"] for card in cards]


def test_a_card_that_shares_no_word_comes_first_ahead_of_those_that_share_one(owner, assistant, board, add):
    for title in ("Chase the cake", "Chase the login", "Chase the car", "Demand payment"):
        add(title)
    card = add("Chase the invoice")
    reply = owner.call("find_similar_cards", card=card)
    assert (reply["method"], reply["pending"], titles(reply)[0]) == ("meaning", 0, "Demand payment")
    assert len(reply["matches"]) == 4
    assert assistant.call("find_similar_cards", card=card) == reply


def test_a_typed_title_finds_its_duplicate_and_is_not_kept(server, owner, board, add):
    cards = {add("Bake the cake"), add("Demand payment"), add("Send invoice to the car dealer")}
    assert titles(typed(owner, board, "Chase the bill"))[0] == "Demand payment"
    assert titles(typed(owner, board, "send invoice"))[:2] == ["Send invoice to the car dealer", "Demand payment"]
    assert set(rows(server, board)) == cards
    assert owner.request("find_similar_to_text", board=board, title=" ").status_code == 400


def test_five_at_most_with_done_cards_and_without_archived_ones(owner, board, add):
    card, archived = add("Invoice"), add("Archived invoice")
    add("Done invoice", list_name="Done")
    add("Shelved invoice", list_name="Doing")
    assert len(like(owner, card)) == 3
    owner.call("archive_card", card=archived)
    assert sorted(like(owner, card)) == ["Done invoice", "Shelved invoice"]
    doing = owner.call("show_board", board=board)["lists"][1]["id"]
    owner.http.post(f"/api/boards/{board}/lists/{doing}/archive").raise_for_status()
    assert like(owner, card) == ["Done invoice"]
    assert sorted(like(owner, archived)) == ["Done invoice", "Invoice"]
    owner.http.post(f"/api/boards/{board}/lists/{doing}/restore").raise_for_status()
    owner.call("restore_card", card=archived)
    assert len(like(owner, card)) == 3
    add_many(owner, board, 4)
    assert len(like(owner, card)) == 5


def test_another_board_shows_nowhere(owner, stranger, board, add):
    secret = add("Layoffs")
    like(owner, secret)
    theirs = stranger.call("create_board", title="Theirs")["id"]
    assert typed(stranger, theirs, "Layoffs")["matches"] == []
    assert stranger.request("find_similar_cards", card=secret).status_code == 404
    assert stranger.request("find_similar_to_text", board=board, title="Layoffs").status_code == 404


def test_a_reader_embeds_the_asked_card_first_and_64_at_a_time(server, owner, viewer, board, model):
    cards = add_many(owner, board, 70)
    assert viewer.call("find_similar_cards", card=cards[0])["pending"] == 6
    assert (model.embedded[:2], len(model.embedded)) == (["Errand 0", "Errand 69"], 64)
    assert owner.connect(name="Reader", read_only=True).call("find_similar_cards", card=cards[0])["pending"] == 0
    viewer.call("find_similar_cards", card=cards[0])
    assert len(model.embedded) == len(rows(server, board)) == 70


def test_the_background_embeds_each_text_once_and_again_when_it_changes(server, owner, board, model):
    card, *_ = add_many(owner, board, 70)
    server.run_background_work()
    assert (len(model.embedded), len(model.requests), len(rows(server, board))) == (70, 3, 70)
    owner.call("edit_card", card=card, due_date="2027-03-12")
    server.run_background_work()
    assert len(model.embedded) == 70
    owner.call("edit_card", card=card, description="About the cake")
    assert card not in rows(server, board)
    server.run_background_work()
    assert model.embedded[70:] == ["Errand 0\nAbout the cake"]
    row = rows(server, board)[card]
    assert (row.model, row.text_hash) == ("topics", Text("Errand 0", "About the cake").hash)


def test_a_long_card_is_cut_for_the_model_and_keeps_its_vector_when_the_rest_changes(owner, add, model):
    card = add("Memo", description="票" * 5_000)
    like(owner, card)
    owner.call("edit_card", card=card, description="票" * 6_000)
    like(owner, card)
    assert model.embedded == ["Memo\n" + "票" * 331]


def test_with_the_model_down_one_job_of_a_batch_is_tried_again(server, owner, board, model, time_travel):
    model.mode = "down"
    add_many(owner, board, 20)
    server.run_background_work()
    assert (waiting_jobs(server), len(model.requests)) == (1, 1)
    model.mode = "up"
    time_travel(seconds=6)
    server.run_background_work()
    assert (waiting_jobs(server), len(rows(server, board))) == (0, 20)


def test_a_job_leaves_its_card_to_the_one_that_is_already_waiting_on_the_model(server, board, add, model):
    add("First")
    model.script = ["hanging"]
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(server.run_background_work)
        assert model.hung.acquire(timeout=60)
        add("Second")
        server.run_background_work()
        assert model.embedded == ["First"]
        model.released.set()
        first.result()
    assert len(rows(server, board)) == 2


@pytest.mark.parametrize("mode", ["down", 401, 429, "garbage"])
def test_with_the_model_down_a_card_goes_by_its_vector_or_else_by_real_words(owner, board, add, model, mode):
    known = add("Send invoice")
    add("Pay the invoice")
    add("Bake the cake")
    like(owner, known)
    model.mode = mode
    fresh = add("Chase the invoice")
    reply = owner.call("find_similar_cards", card=fresh)
    assert (reply["method"], reply["pending"]) == ("keywords", 1)
    assert sorted(titles(reply)) == ["Pay the invoice", "Send invoice"]
    reply = owner.call("find_similar_cards", card=known)
    assert (reply["method"], sorted(titles(reply))) == (
        "meaning",
        ["Bake the cake", "Chase the invoice", "Pay the invoice"],
    )
    model.mode = "up"
    assert owner.call("find_similar_cards", card=fresh)["method"] == "meaning"


def test_someone_over_their_limit_is_answered_by_keywords(server, owner, member, board, add, monkeypatch):
    models = server.platform.lifespans.state("ai_extras", Models)
    monkeypatch.setattr(models, "embed_limit", CallLimit(burst=1, per_minute=1))
    add("Send invoice")
    assert [typed(each, board, "invoice")["method"] for each in (owner, owner, member)] == [
        "meaning",
        "keywords",
        "meaning",
    ]


def test_nothing_is_held_while_embedding_and_a_late_vector_is_not_stored(server, owner, board, add, model):
    card, edited, erased = add("Invoice"), add("Old text"), add("Secret")
    model.mode = "hanging"
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(owner.call, "find_similar_cards", card=card)
        assert model.hung.acquire(timeout=60)
        assert server.platform.database.engine.pool.checkedout() == 0
        owner.call("edit_card", card=edited, title="New invoice")
        owner.call("erase_card", card=erased)
        model.released.set()
        reply = waiting.result()
    assert (titles(reply), reply["pending"], list(rows(server, board))) == (["New invoice"], 1, [card])


def test_text_that_changed_while_the_plugin_was_off_is_embedded_again(server, owner, board, add, model):
    card = add("Send invoice")
    like(owner, card)
    owner.call("set_plugin", board=board, name="ai_extras", enabled=False)
    owner.call("edit_card", card=card, title="Bake the cake")
    owner.call("set_plugin", board=board, name="ai_extras", enabled=True)
    model.mode = "down"
    assert owner.call("find_similar_cards", card=card) == {"method": "keywords", "matches": [], "pending": 1}
    model.mode = "up"
    server.run_background_work()
    assert rows(server, board)[card].text_hash == Text("Bake the cake").hash


def test_vectors_are_remade_when_the_same_name_gives_another_width(server, owner, board, add, model):
    add("Bake the cake")
    add("Demand payment")
    typed(owner, board, "invoice")
    model.vector = lambda sent: [*topic_vector(sent), 0.0]
    assert typed(owner, board, "invoice")["pending"] == 2
    assert titles(typed(owner, board, "invoice")) == ["Demand payment", "Bake the cake"]
    assert {len(row.vector) for row in rows(server, board).values()} == {6 * 4}


@pytest.mark.parametrize("off_at", [None, "source", "target"])
def test_a_vector_follows_its_card_to_another_board(server, owner, board, add, model, off_at):
    other = owner.call("create_board", title="Other")["id"]
    card = add("Demand payment")
    assert [len(typed(owner, each, "invoice")["matches"]) for each in (board, other)] == [1, 0]
    switched = {"source": board, "target": other}.get(off_at)
    if switched:
        owner.call("set_plugin", board=switched, name="ai_extras", enabled=False)
    owner.call("move_card_to_board", card=card, to_board=other)
    assert (list(rows(server, board)), list(rows(server, other))) == ([], [] if off_at == "target" else [card])
    if switched:
        owner.call("set_plugin", board=switched, name="ai_extras", enabled=True)
    assert [titles(typed(owner, each, "invoice")) for each in (board, other)] == [[], ["Demand payment"]]
    assert model.embedded.count("Demand payment") == (2 if off_at == "target" else 1)


def test_an_erased_card_and_a_deleted_board_leave_nothing(server, owner, elsewhere, board, add):
    card, secret = add("Invoice"), add("Secret invoice")
    assert like(owner, card) == like(elsewhere, card) == ["Secret invoice"]
    owner.call("erase_card", card=secret)
    assert (list(rows(server, board)), board in held(server)) == ([card], False)
    assert like(owner, card) == like(elsewhere, card) == []
    elsewhere.call("delete_board", board=board)
    typed(owner, owner.call("create_board", title="Next")["id"], "invoice")
    assert (rows(server, board), board in held(server)) == ({}, False)


def test_each_worker_sees_the_others_cards_and_vectors(workers, owner, elsewhere, add, model):
    card = add("Chase the invoice")
    like(owner, card)
    other = add("Bake the cake")
    add("Wash the car")
    model.mode = "down"
    assert owner.call("find_similar_cards", card=card)["pending"] == 2
    model.mode = "up"
    workers[1].run_background_work()  # stores vectors, and records no event
    model.requests.clear()
    assert (owner.call("find_similar_cards", card=card)["pending"], model.embedded) == (0, [])
    elsewhere.call("edit_card", card=other, title="Demand payment")
    assert like(elsewhere, card) == like(owner, card) == ["Demand payment", "Wash the car"]
    assert model.embedded == ["Demand payment"]


def test_workers_agree_after_edits_and_calls_at_once(server, owner, elsewhere, board):
    cards = add_many(owner, board, 6)

    def churn(number):
        caller = (owner, elsewhere)[number % 2]
        for title in ("Bake cake", "Wash car", f"Invoice {number}"):
            caller.call("edit_card", card=cards[number], title=title)
            like(caller, cards[number - 1])

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(churn, range(6)))
    for caller in (owner, elsewhere):
        assert sorted(like(caller, cards[0])) == [f"Invoice {number}" for number in range(1, 6)]
    assert [rows(server, board)[card].text_hash for card in cards] == [Text(f"Invoice {n}").hash for n in range(6)]


def test_statements_do_not_grow_with_cards(server, owner):
    def counts(cards):
        card = add_many(owner, owner.call("create_board", title="Sized")["id"], cards)[0]
        with server.statements() as cold:
            like(owner, card)
        with server.statements() as warm:
            like(owner, card)
        return len(cold), len(warm)

    assert counts(3) == counts(60)


def test_the_indexes_keep_to_their_bounds(server, owner, board, add, monkeypatch):
    add("Send invoice")
    other = owner.call("create_board", title="Other")["id"]
    add_many(owner, other, 4)
    monkeypatch.setattr(indexes, "MOST_BYTES", 1)
    monkeypatch.setattr(index, "MOST_CARDS", 2)
    typed(owner, board, "invoice")
    assert sorted(titles(typed(owner, other, "errand"))) == ["Errand 2", "Errand 3"]
    assert held(server) == [other]
    assert titles(typed(owner, board, "invoice")) == ["Send invoice"]
    monkeypatch.setattr(indexes, "IDLE_SECONDS", 0)
    server.platform.lifespans.state("ai_extras", Similar).indexes.drop_idle()
    assert held(server) == []


def test_another_model_remakes_the_vectors(start_server, model, monkeypatch):
    model.configure(monkeypatch, embedding="old")
    owner = start_server().person()
    board = owner.call("create_board", title="Plans")["id"]
    card, _ = add_many(owner, board, 2)
    like(owner, card)
    model.configure(monkeypatch, embedding="new")
    restarted = start_server()
    like(restarted.person(owner.email), card)
    assert [row.model for row in rows(restarted, board).values()] == ["new", "new"]


@pytest.mark.parametrize("by_a_job", [True, False])
def test_a_card_that_the_api_refuses_holds_up_no_other(server, owner, add, model, monkeypatch, by_a_job):
    monkeypatch.setattr(model, "refused_word", "Unspeakable")
    add("Unspeakable thing")
    add("Pay the invoice")
    card = add("Send invoice")
    if by_a_job:
        server.run_background_work()
        monkeypatch.setattr(model, "mode", "down")
    reply = owner.call("find_similar_cards", card=card)
    assert (reply["method"], reply["pending"]) == ("meaning", 1)


def test_what_was_embedded_is_kept_when_the_backlog_fails(owner, board, model, monkeypatch):
    owner.call("add_cards", board=board, cards=[f"Task {number}" for number in range(40)])
    monkeypatch.setattr(model, "script", ["up", "up"])
    monkeypatch.setattr(model, "mode", 401)
    reply = owner.call("find_similar_cards", board=board, card=1)
    assert (reply["method"], reply["pending"]) == ("meaning", 40 - 1 - 16)
