import pytest
from markupsafe import Markup
from sqlalchemy import inspect, text

from otter_platform.api import MEMBER, Member
from otter_platform.testing import CallError
from otter_plugins.comments.mentions import Mentions

pytestmark = pytest.mark.plugin("comments")


def texts(person, card):
    return [each["text"] for each in person.call("list_comments", card=card)["comments"]]


def undo_latest(person, board, card):
    return person.call("undo", board=board, entry=person.call("card_history", card=card)[-1]["id"])


def tables_holding(server, word):
    with server.platform.database.read() as conn:
        names = inspect(conn).get_table_names()
        rows = {name: conn.execute(text(f'SELECT * FROM "{name}"')).all() for name in names}
    return {name for name, found in rows.items() if word in repr([tuple(row) for row in found]).lower()}


def test_a_card_shows_its_latest_comments_and_a_listing_only_counts_them(owner, assistant, board, add, time_travel):
    time_travel(seconds=0)  # comments of one moment keep their order
    card, _ = add("Busy"), add("Quiet")
    written = [f"Note {number}" for number in range(6)] + ["Long " * 200]
    for each in written:
        assistant.call("add_comment", card="Busy", text=each)

    shown = owner.call("show_card", card=card)
    assert shown["comment_count"] == 7
    assert [each["text"] for each in shown["comments"]] == [*written[2:6], written[6][:600]]
    assert shown["comments"][-1].items() >= {"cut": True, "via": "Assistant", "email": owner.email}.items()
    busy, quiet = owner.call("find_cards", board=board)["cards"]
    assert (busy["comment_count"], "comments" in busy) == (7, False)
    assert set(quiet) == {"id", "number", "title", "list"}

    last = owner.call("list_comments", card=card, limit=4)
    first = owner.call("list_comments", card=card, limit=4, before=last["before"])
    assert [each["text"] for each in first["comments"] + last["comments"]] == written
    assert "before" not in first
    assert [name for name in assistant.tools() if "comment" in name] == ["add_comment"]


def test_search_follows_a_comment_as_it_is_edited_and_deleted(owner, board, card, add):
    def finds(query):
        return [each["id"] for each in owner.call("find_cards", board=board, q=query)["cards"]] == [card]

    add("Another")
    comment = owner.call("add_comment", card=card, text="Die Änderung: 请发送发票")["id"]
    assert all(map(finds, ["änderung", "发票", "announcement anderung", "has:comments"]))
    owner.call("edit_comment", comment=comment, text="Settled")
    assert (finds("änderung"), finds("settled")) == (False, True)
    undo_latest(owner, board, card)
    assert (finds("änderung"), finds("settled")) == (True, False)
    owner.call("delete_comment", comment=comment)
    assert not any(map(finds, ["änderung", "has:comments"]))


def test_only_its_author_edits_a_comment_and_an_owner_can_also_delete_it(owner, member, stranger, card):
    mine, theirs = (each.call("add_comment", card=card, text="Hello")["id"] for each in (member, owner))
    elsewhere = stranger.call("create_board", title="Theirs")["id"]
    refusals = [
        owner.request("edit_comment", comment=mine, text="Words I never said"),
        member.request("delete_comment", comment=theirs),
        stranger.request("delete_comment", comment=mine, board=elsewhere),
        member.request("edit_comment", comment=mine, text=" \n"),
        member.request("add_comment", card=card, text="x" * 20_001),
    ]
    assert [each.status_code for each in refusals] == [403, 403, 404, 400, 400]
    assert texts(owner, card) == ["Hello", "Hello"]

    owner.call("delete_comment", comment=mine)
    assert owner.call("card_history", card=card)[-1]["action"] == f"deleted a comment by {member.email}"


def test_undo_keeps_the_author_and_the_date_even_when_an_owner_does_it(owner, member, board, card, time_travel):
    comment = member.call("add_comment", card=card, text="First")
    time_travel(minutes=30)
    assert "edited_at" in member.call("edit_comment", comment=comment["id"], text="Second")
    assert undo_latest(owner, board, card)["skipped"] == []
    assert owner.call("show_comment", comment=comment["id"]) == comment

    member.call("delete_comment", comment=comment["id"])
    assert undo_latest(owner, board, card)["skipped"] == []
    assert owner.call("list_comments", card=card)["comments"] == [comment]
    assert owner.call("card_history", card=card)[-1]["who"] == owner.email


def test_an_author_cannot_bring_back_what_an_owner_deleted(server, owner, member, board, card):
    comment = member.call("add_comment", card=card, text="Rude")["id"]
    member.call("edit_comment", comment=comment, text="Ruder")
    owner.call("delete_comment", comment=comment)
    with server.platform.database.read() as conn:
        kept = conn.scalars(text("SELECT id FROM comments_version WHERE comment_id = :id"), {"id": comment}).all()
    assert len(kept) == 2
    for version in kept:
        with pytest.raises(CallError, match="only an owner"):
            member.call("restore_comment", version=version)
    undo_latest(owner, board, card)
    assert texts(owner, card) == ["Ruder"]


def test_deleted_text_is_swept_away_and_erasing_a_card_leaves_none(server, owner, member, card, time_travel):
    owner.call("edit_card", card=card, assignee=member.email)
    gone, edited = (owner.call("add_comment", card=card, text=each)["id"] for each in ("Wombatine", "Quokkaline one"))
    owner.call("delete_comment", comment=gone)
    server.run_schedules("comments")
    assert tables_holding(server, "wombatine") == {"comments_version"}
    time_travel(days=32)
    server.run_schedules("comments")
    assert tables_holding(server, "wombatine") == set()

    owner.call("edit_comment", comment=edited, text="Quokkaline two")
    assert tables_holding(server, "quokkaline") >= {"comments_comment", "comments_version"}
    owner.call("erase_card", card=card)
    assert tables_holding(server, "quokkaline") == set()


def test_the_panel_keeps_markup_as_text_and_leads_to_earlier_comments(owner, viewer, stranger, card, monkeypatch):
    monkeypatch.setattr("otter_plugins.comments.showing.ON_A_PAGE", 1)
    owner.call("add_comment", card=card, text="The very first")
    last = owner.call("add_comment", card=card, text="**Hi** @vera <img src=x onerror=alert(1)> [a](javascript:x)")
    page = viewer.http.get(f"/cards/{card}").text
    assert f'<strong>Hi</strong> <span class="comments-mention" title="{viewer.email}">@vera</span> &lt;img' in page
    assert not any(each in page for each in ('href="javascript', "add_comment", "delete_comment", "The very first"))

    earlier = f"/pages/comments?card={card}&before={last['id']}"
    assert earlier.replace("&", "&amp;") in page
    assert "The very first" in viewer.http.get(earlier).text
    assert stranger.http.get(earlier).status_code == 404


PEOPLE = {
    "bo@a.test": "Bo Berg",
    "bo.smith@a.test": "",
    "sam@a.test": "Sam Ito",
    "sam@b.test": "Sam Okafor",
    "j@a.test": "João",
    "trick@a.test": "bo.smith",
}
MENTIONS = Mentions([Member(email, email, name, MEMBER, False, True) for email, name in PEOPLE.items()])


@pytest.mark.parametrize(
    ("comment", "emails"),
    [
        ("Thanks, @BO. And (@bo) again", ["bo@a.test"]),
        ("@bo.smith", ["bo.smith@a.test"]),
        ("@sam", []),
        ("@sam@b.test, **@Sam Ito**", ["sam@b.test", "sam@a.test"]),
        ("@joão 请@bo看", ["j@a.test", "bo@a.test"]),
        ("@bob @bo@else.test @nobody me@bo https://site.test/@bo", []),
        ("`@bo`\n\n```\n@bo\n```", []),
    ],
)
def test_a_mention_fits_exactly_one_member(comment, emails):
    assert MENTIONS.emails_in(comment) == emails


def test_mentions_are_not_marked_in_code_or_attributes():
    html = Markup('<a title="hi @bo > @bo">x</a> <code>@bo</code> @sam')
    assert MENTIONS.marked(html) == html
