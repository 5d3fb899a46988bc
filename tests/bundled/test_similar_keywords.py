"""Similar cards with no model at all."""

import pytest

from otter_plugins.ai_extras.similar.words import words_of

pytestmark = pytest.mark.plugin("ai_extras")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Don't chase the invoices!", ["chase", "invoice"]),
        ("Änderung der CONFIG_file", ["anderung", "config", "file"]),
        ("请发送发票 v2", ["请发", "发送", "送发", "发票", "v2"]),
        ("修复login", ["修复", "login"]),
        ("किताब भेजें", ["किताब", "भेजें"]),
        ("Счёт на оплату", ["счет", "оплату"]),
        ("🎉 … of the", []),
    ],
)
def test_words(text, words):
    assert list(words_of(text)) == words


def test_only_cards_that_share_a_real_word_are_found(owner, board, add):
    for title in ("Send invoice", "Pay the invoice", "Bake the cake", "请发送发票", "Änderung Config", "The"):
        add(title)

    def found(title):
        reply = owner.call("find_similar_to_text", board=board, title=title)
        assert (reply["method"], reply["pending"]) == ("keywords", 0)
        return sorted(card["title"] for card in reply["matches"])

    assert found("Chase the invoice") == ["Pay the invoice", "Send invoice"]
    assert (found("发票丢了"), found("anderung"), found("the")) == (["请发送发票"], ["Änderung Config"], [])


def test_a_rare_word_counts_for_more_and_descriptions_count(owner, add):
    for title in ("Fix login", "Fix search", "Fix export"):
        add(title)
    rare = add("Office supplies", description="Toner for printers")
    assert owner.call("find_similar_cards", card=add("Fix printer"))["matches"][0]["id"] == rare


def test_no_job_fails_or_waits_for_a_model(start_server, time_travel):
    server = start_server()
    owner = server.person()
    owner.call("add_card", board=owner.call("create_board", title="Plans")["id"], title="Draft")
    assert server.run_background_work()
    time_travel(days=1)
    assert server.run_background_work() == 0


def test_a_plural_matches_its_singular():
    assert words_of("cookies batches caches stories boxes classes") == words_of("cookie batch cache story box class")
