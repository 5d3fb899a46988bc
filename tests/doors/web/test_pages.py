import re
from html import unescape

import pytest

from otter_platform.doors.web.columns import PAGE
from otter_platform.doors.web.rendering import FOLDER

MARKUP = "<img src=x onerror=alert(1)>"


def board_pages(board, card):
    return [f"/cards/{card}", *(f"/boards/{board}{tab}" for tab in ("", "/activity", "/archive", "/settings"))]


def text_of(person, path, **query):
    response = person.http.get(path, params=query or None)
    assert response.status_code == 200, response.text
    return response.text


def operations_offered(person, paths):
    return {name for path in paths for name in re.findall(r'data-operation="(\w+)"', text_of(person, path))}


def titles_in(html):
    return re.findall(r'<span class="title">(.*?)</span>', html)


def test_each_role_is_offered_only_what_it_may_do(server, owner, member, viewer, board, add):
    paths = board_pages(board, add("Plan", labels=["web"], due_date="2027-03-12"))
    owner.call("archive_card", card=add("Old"))
    anyones = operations_offered(viewer, paths)

    assert {server.platform.registry.find(name).role for name in anyones - {"remove_member"}} <= {"viewer"}
    assert "data-quick-add" not in text_of(viewer, paths[0])
    assert "data-sortable" not in text_of(viewer, paths[0])
    for person, roles in ((member, {"member"}), (owner, {"member", "owner"})):
        offered = operations_offered(person, paths) - anyones
        assert {server.platform.registry.find(name).role for name in offered} == roles


def test_an_archived_board_offers_only_what_works_on_one(server, owner, board, add):
    paths = board_pages(board, add("Plan"))
    owner.call("archive_board", board=board)

    offered = operations_offered(owner, ["/", *paths]) - {"create_board"}
    assert "restore_board" in offered
    assert all(server.platform.registry.find(name).on_archived for name in offered)


def test_a_stranger_is_told_the_same_as_for_a_board_that_does_not_exist(owner, stranger, board, add):
    first_list = owner.call("list_lists", board=board)[0]["id"]
    real = [*board_pages(board, add("Layoffs")), f"/boards/{board}/lists/{first_list}/cards"]
    made_up = [*board_pages("b_aaaaaaaaaaaaa", "c_aaaaaaaaaaaaa"), "/boards/b_aaaaaaaaaaaaa/lists/x/cards"]

    for path, other in zip(real, made_up, strict=True):
        response = stranger.http.get(path)
        assert response.status_code == 404
        assert response.text == stranger.http.get(other).text
        assert "you may need an invitation" in response.text


@pytest.mark.parametrize("path", ["/openapi.json", "/boards/%00", "/cards/%00", f"/cards/{'9' * 30}", "/static/no.js"])
def test_a_wrong_address_is_a_page_that_says_so(owner, path):
    response = owner.http.get(path)
    assert response.status_code in (400, 404)
    assert "Go to your boards" in response.text


def test_what_people_write_stays_text(owner, board, add):
    owner.call("edit_board", board=board, title=MARKUP)
    owner.call("add_list", board=board, name=MARKUP)
    card = add(MARKUP, description=f"</textarea>{MARKUP}", labels=[MARKUP, f"'\"{MARKUP}"], list_name=MARKUP)
    owner.connect(name=MARKUP).call("archive_card", card=add(MARKUP))

    for path in ("/", "/connections", f"/boards/{board}?q={MARKUP}", *board_pages(board, card)):
        html = text_of(owner, path)
        assert "<img src=x" not in html
        assert MARKUP in unescape(html)


def test_markdown_is_rendered_without_script_links_or_images(viewer, add):
    text = "**Bold** [bad](javascript:alert(1)) [data](data:image/png;base64,AA) ![map](https://example.com/m.png)"
    prose = re.search(r'<div class="prose">(.*?)</div>', text_of(viewer, f"/cards/{add('A', description=text)}"), re.S)

    assert "<strong>Bold</strong>" in prose[1]
    assert re.findall(r'(?:href|src)="([^"]*)"', prose[1]) == ["https://example.com/m.png"]
    assert "<img" not in prose[1]


def test_pages_are_locked_down_and_need_nothing_inline(server, owner, board, add):
    card = add("Plan", description="| a |\n|--:|\n| 1 |")
    responses = [owner.http.get(path) for path in ("/", "/connections", "/nowhere", *board_pages(board, card))]

    for response in [*responses, server.client().http.get("/")]:
        policy = response.headers["content-security-policy"]
        assert "default-src 'self'" in policy
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy
        assert response.headers["x-content-type-options"] == "nosniff"
        assert response.headers["referrer-policy"] == "same-origin"
        assert response.headers["cache-control"] == "no-store"
        assert not re.search(r"<style|<script(?![^>]* src=)|<[^>]*\s(style|on\w+)=", response.text)


def test_the_script_is_public_and_the_table_of_operations_is_not(server, owner):
    nobody = server.client().http
    script = nobody.get("/static/app.js")

    assert script.headers["content-type"].startswith("text/javascript")
    assert nobody.get("/static/app.js", headers={"If-None-Match": script.headers["etag"]}).status_code == 304
    assert nobody.get("/static/%2e%2e/pages.py").status_code == 404
    assert nobody.get("/operations.json").status_code == 303
    assert set(owner.http.get("/operations.json").json()) == {each.name for each in server.platform.registry}


def test_the_core_names_no_plugin():
    files = [path for folder in ("templates", "static") for path in (FOLDER / folder).rglob("*") if path.is_file()]
    everything = "\n".join(path.read_text() for path in files if path.suffix != ".png").lower()
    assert "otter boards" in everything
    assert "blocker" not in everything


def test_a_long_list_is_cut_with_its_true_count_and_continues_by_cursor(owner, board):
    titles = [f"Card {number}" for number in range(PAGE + 5)]
    owner.call("add_cards", board=board, cards=titles)
    html = text_of(owner, f"/boards/{board}")
    rest = text_of(owner, unescape(re.search(r'data-more="(.*?)"', html)[1]))

    assert f'<span class="count">{PAGE + 5}</span>' in html
    assert titles_in(html) == titles[:PAGE]
    assert titles_in(rest) == titles[PAGE:]
    assert "data-more" not in rest


def test_more_cards_cost_no_more_statements(server, owner, board, add):
    def statements():
        with server.statements() as seen:
            text_of(owner, f"/boards/{board}")
        return len(seen)

    add("First", labels=["web"], assignee="me")
    few = statements()
    owner.call("add_cards", board=board, cards=[{"title": "More", "labels": ["web"], "assignee": "me"}] * 60)
    assert statements() == few


def test_a_filter_narrows_the_lists_and_a_wrong_one_says_why(owner, board, add):
    add("Late", due_date="2020-01-01")
    add("Fine")
    filtered, wrong = (text_of(owner, f"/boards/{board}", q=q) for q in ("is:overdue", "asignee:me"))

    assert titles_in(filtered) == ["Late"]
    assert "1 of 2" in filtered
    assert titles_in(wrong) == ["Late", "Fine"]
    assert "is not a search term" in wrong


def test_history_names_the_connection_and_pages_back(owner, board):
    assistant = owner.connect(name="Claude")
    assistant.call("add_cards", board=board, cards=["Many"] * 100)
    latest = text_of(owner, f"/boards/{board}/activity")
    earlier = text_of(owner, re.search(r'href="([^"]*)">Earlier', latest)[1])

    assert "via Claude" in latest
    assert "made the board" not in latest
    assert "made the board" in earlier


def test_a_read_only_token_sees_the_pages_without_their_controls(owner, board, add):
    assert "edit_card" not in operations_offered(owner.connect(read_only=True), board_pages(board, add("Plan")))


def test_the_people_page_is_for_admins(owner):
    assert owner.http.get("/admin/people").status_code == 403
    assert "/admin/people" not in text_of(owner, "/")
