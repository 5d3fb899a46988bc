"""The table, search, home, archive and palette, as the server sends them."""

import html
import re

import pytest

from otter_platform.doors.web import results


def text_of(person, path, **query):
    response = person.http.get(path, params=query or None)
    assert response.status_code == 200, response.text
    return response.text


def titles(text):
    return [html.unescape(each) for each in re.findall(r'card-link" href="[^"]*">(.*?)</a>', text)]


def link(text, rel):
    found = re.search(rf'href="([^"]*)" rel="{rel}"', text)
    return found and html.unescape(found[1])


def offered(person, **place):
    return {each["operation"] for each in person.http.get("/palette", params=place).json()["commands"]}


def test_the_table_pages_both_ways_and_keeps_its_filter_and_sort(owner, board, monkeypatch):
    monkeypatch.setattr(results, "PAGE", 2)
    owner.call("add_cards", board=board, cards=["x b", "x e", "other", "x a", "x d", "x c"])
    pages = [text_of(owner, f"/boards/{board}/table", q="x", sort="-title")]
    while following := link(pages[-1], "next"):
        pages.append(text_of(owner, following))
    assert list(map(titles, pages)) == [["x e", "x d"], ["x c", "x b"], ["x a"]]
    assert "5 cards · page 3 of 3" in pages[2]
    assert [titles(text_of(owner, link(each, "prev"))) for each in pages[1:]] == list(map(titles, pages[:2]))
    assert f"/api/boards/{board}/export.csv?q=x" in pages[0]


def test_a_wrong_address_says_why(owner, board, add):
    add("A")
    for path in (f"/boards/{board}/table", f"/boards/{board}/archive", "/search"):
        assert "is not a search term" in text_of(owner, path, q="asignee:me")
        assert "U+0000" in text_of(owner, path, q="a\0")
        for wrong in ({"sort": "size"}, {"after": "nonsense"}):
            assert owner.http.get(path, params={"q": "a", **wrong}).status_code == 400


def test_search_and_home_cover_my_boards_alone_and_text_stays_text(owner, stranger, board, add, time_travel):
    time_travel("2027-03-10T12:00Z")
    markup = "plan <img src=x onerror=alert(1)>"
    add(markup, assignee="me", due_date="2027-03-09")
    add("plan done", assignee="me", list_name="Done")
    other = owner.call("create_board", title="Plans")["id"]
    owner.call("add_card", board=other, title="plan soon", assignee="me", due_date="2027-03-17", labels=["x"])
    owner.call("add_card", board=other, title="plan later", assignee="me")
    stranger.call("add_card", board=stranger.call("create_board", title="Secret plan")["id"], title="plan layoffs")

    found, home = text_of(owner, "/search", q="plan", sort="title"), text_of(owner, "/")
    assert titles(found) == [markup, "plan done", "plan later", "plan soon"]
    assert f'href="/boards/{other}"' in found
    assert "Secret" not in found + home + text_of(owner, "/palette")
    assert "<img src=x" not in found + home
    assert [titles(each) for each in home.split('<section id="my-')[2:5]] == [[markup], ["plan soon"], ["plan later"]]


def test_the_archive_is_searched_and_a_viewer_cannot_restore(owner, viewer, board, add):
    for title in ("Old logo", "Old prices"):
        owner.call("archive_card", card=add(title))
    add("New logo")
    path = f"/boards/{board}/archive"
    assert titles(text_of(owner, path)) == ["Old prices", "Old logo"]
    assert titles(text_of(owner, path, q="logo")) == ["Old logo"]
    assert ["restore_card" in text_of(each, path) for each in (owner, viewer)] == [True, False]


def test_the_palette_offers_what_the_place_and_the_role_allow(server, owner, member, viewer, stranger, board, card):
    on_card = {"board": board, "card": card}
    assert "create_board" in offered(owner)
    assert not offered(owner) & {"add_card", "edit_card", "verify_person", "close_connection"}
    assert offered(owner, board=board) & {"add_card", "delete_board", "edit_card"} == {"add_card", "delete_board"}
    assert offered(member, **on_card) & {"edit_card", "erase_card", "restore_card", "add_member"} == {"edit_card"}
    writes = [each for each in server.platform.registry if each.writes and each.role in ("member", "owner")]
    assert not offered(viewer, **on_card) & {each.name for each in writes}
    assert viewer.http.get("/palette/edit_card", params=on_card).status_code == 404
    assert stranger.http.get("/palette", params=on_card).status_code == 404

    for name in offered(owner, **on_card):
        assert f'data-runs="{name}"' in text_of(owner, f"/palette/{name}", **on_card)
    owner.call("archive_board", board=board)
    assert offered(owner, **on_card) & {"edit_card", "archive_board", "restore_board"} == {"restore_board"}


@pytest.mark.plugin("blockers")
def test_a_plugins_commands_and_terms_follow_its_switch(owner, board, card):
    def seen():
        terms = [each["term"] for each in owner.call("list_search_terms", board=board)["terms"]]
        return "add_blocker" in offered(owner, board=board, card=card), "is:blocked" in terms

    assert seen() == (True, True)
    owner.call("set_plugin", board=board, name="blockers", enabled=False)
    assert seen() == (False, False)
