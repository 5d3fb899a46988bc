"""The published routes, with their statuses, shapes and phrases."""

from datetime import UTC, date, datetime, timedelta

from tests.e2e.outside import created, ok, refused, titles

CARD_FIELDS = {"id", "number", "board", "board_id", "list", "title", "description", "assignees", "assignee"}
CARD_FIELDS |= {"due_date", "labels", "done", "overdue", "archived", "version", "url"}


def test_the_public_routes_need_no_sign_in(server):
    nobody = server.client()
    assert ok(nobody.get("/healthz")) == {"ok": True}
    assert ok(nobody.get("/health"))["status"] == "healthy"
    assert ok(nobody.get("/.well-known/oauth-protected-resource/mcp"))["resource"] == f"{server.url}/mcp"
    assert nobody.get("/openapi.json").status_code == 404
    assert refused(nobody.get("/api/openapi.json"), 401)
    assert refused(nobody.get("/api/boards"), 401)


def test_the_page_and_its_script_are_served(server, ann):
    assert "Otter Boards" in ann.get("/").text
    assert "Otter Boards" in server.client().get("/", follow_redirects=True).text
    assert "javascript" in server.client().get("/static/app.js").raise_for_status().headers["content-type"]


def test_a_new_person_has_no_boards(ann):
    first = datetime.now(UTC).date()
    me = ok(ann.get("/api/me"))
    assert me["email"] == ann.email
    assert first <= date.fromisoformat(me["today"]) <= datetime.now(UTC).date()
    assert ok(ann.get("/api/boards")) == []
    assert "/api/boards" in ok(ann.get("/api/openapi.json"))["paths"]


def test_a_new_board_has_three_lists_and_an_owner(server, ann):
    board = created(ann.post("/api/boards", json={"title": "Launch"}))
    assert board["title"] == "Launch"
    assert board["url"].startswith(server.url)
    assert not board["id"].isdigit()
    assert board["members"] == [{"email": ann.email, "role": "owner"}]
    lists = [(each["name"], each["total"], each["cards"]) for each in board["lists"]]
    assert lists == [("To do", 0, []), ("Doing", 0, []), ("Done", 0, [])]
    assert ok(ann.get(f"/api/boards/{board['id']}")) == ok(ann.get("/api/boards/LAUNCH")) == board
    assert titles(ok(ann.get("/api/boards"))) == ["Launch"]


def test_a_long_list_is_cut_and_says_how_to_get_the_rest(ann, board):
    created(ann.post(f"{board}/cards/batch", json={"cards": [{"title": f"Card {n}"} for n in range(35)]}))
    first = ok(ann.get(board))["lists"][0]
    assert (first["total"], len(first["cards"])) == (35, 30)
    assert "find_cards" in first["more"]
    rest = ok(ann.get(f"{board}/cards", params={"cursor": first["cursor"]}))
    assert titles(first["cards"] + rest["cards"]) == [f"Card {n}" for n in range(35)]
    assert len(ok(ann.get(board, params={"limit": 1000}))["lists"][0]["cards"]) == 35
    assert "limit" in refused(ann.get(board, params={"limit": 1001}), 400)


def test_members_are_added_listed_and_removed(ann, bo, board):
    assert created(ann.post(f"{board}/members", json={"email": bo.email}))["role"] == "member"
    listed = {each["email"]: each["role"] for each in ok(ann.get(f"{board}/members"))}
    assert listed == {ann.email: "owner", bo.email: "member"}
    assert titles(ok(bo.get("/api/boards"))) == ["Launch"]
    assert "owner" in refused(ann.delete(f"{board}/members/{ann.email}"), 409)
    ok(ann.delete(f"{board}/members/{bo.email}"))
    assert [each["email"] for each in ok(ann.get(f"{board}/members"))] == [ann.email]


def test_too_low_a_role_is_told_what_it_needs(ann, bo, person, board):
    vic = person("vic")
    created(ann.post(f"{board}/members", json={"email": bo.email}))
    created(ann.post(f"{board}/members", json={"email": vic.email, "role": "viewer"}))
    assert ok(vic.get(board))["title"] == "Launch"
    assert "viewers" in refused(vic.post(f"{board}/cards", json={"title": "No"}), 403)
    for who in (vic, bo):
        assert "owner" in refused(who.post(f"{board}/members", json={"email": "cy@otter.test"}), 403)
        assert "owner" in refused(who.put(f"{board}/plugins/blockers", json={"enabled": False}), 403)


def test_what_a_stranger_may_not_see_looks_as_if_it_did_not_exist(bo, board, add):
    for hidden, absent in ((board, "/api/boards/b_aaaaaaaaaaaaa"), (add("Layoffs"), "/api/cards/c_aaaaaaaaaaaaa")):
        assert refused(bo.get(hidden), 404).startswith("no such ")
        assert bo.get(hidden).json() == bo.get(absent).json()


def test_lists_are_added_renamed_and_moved(ann, board):
    def names():
        return [each["name"] for each in ok(ann.get(board))["lists"]]

    review = f"{board}/lists/" + created(ann.post(f"{board}/lists", json={"name": "Check"}))["id"]
    assert ok(ann.patch(review, json={"name": "Review"}))["name"] == "Review"
    assert names() == ["To do", "Doing", "Done", "Review"]
    ok(ann.post(f"{review}/move", json={"before": "done"}))
    assert names() == ["To do", "Doing", "Review", "Done"]
    ok(ann.post(f"{review}/move"))
    assert names() == ["To do", "Doing", "Done", "Review"]


def test_a_card_comes_back_as_it_was_sent(ann, board):
    sent = {"title": " <b>Änderung</b> 发票 ", "description": "a\r\n\n  *b* 🦦\n", "due_date": "2999-01-08"}
    sent["labels"] = ["Zebra", "apple"]
    card = created(ann.post(f"{board}/cards", json={**sent, "assignee": "me", "list_name": "doing"}))
    assert set(card) >= CARD_FIELDS
    expected = {"number": 1, "board": "Launch", "list": "Doing", "assignee": ann.email, "assignees": [ann.email]}
    assert card.items() >= (sent | expected | {"done": False, "overdue": False, "archived": False}).items()
    assert board.endswith(card["board_id"])
    for reference in (card["id"], "1", "%231", "änderung"):
        assert ok(ann.get(f"/api/cards/{reference}")) == card


def test_a_listing_has_only_the_short_fields_that_are_set(ann, board, add):
    add("Bare", description="Long text")
    add("Full", labels=["bug"], due_date="2999-01-08")
    bare, full = ok(ann.get(board))["lists"][0]["cards"]
    assert set(bare) == {"id", "number", "title"}
    assert (full["number"], full["labels"], full["due_date"]) == (2, ["bug"], "2999-01-08")


def test_references_are_never_guessed(ann, add):
    add("Write the docs")
    add("Write the tests")
    message = refused(ann.get("/api/cards/write"), 400)
    assert "Write the docs" in message
    assert "Write the tests" in message
    assert ok(ann.get("/api/cards/docs"))["number"] == 1
    assert "Write the docs" in refused(ann.post("/api/cards/docs/archive"), 404)


def test_cards_are_found_and_paged(ann, board, add):
    add("Finalise pricing page")
    add("Pricing review")
    ok(ann.post(add("Old pricing") + "/archive"))

    def find(**params):
        return ok(ann.get(f"{board}/cards", params=params))

    assert find()["total"] == 2
    assert titles(find(q="page PRICING")["cards"]) == ["Finalise pricing page"]
    assert titles(find(q="is:archived")["cards"]) == ["Old pricing"]
    first = find(limit=1)
    assert (first["total"], titles(first["cards"])) == (2, ["Finalise pricing page"])
    assert titles(find(limit=1, cursor=first["cursor"])["cards"]) == ["Pricing review"]
    ok(ann.post(f"{board}/lists/To do/archive"))
    assert (find()["total"], find(q="is:archived")["total"]) == (0, 3)


def test_an_edit_changes_only_what_is_sent(ann, add):
    card = add("A", description="Keep", assignee="me", due_date="2999-01-08", labels=["x", "y"])
    before = ok(ann.get(card))
    after = ok(ann.patch(card, json={"title": "B"}))
    assert {name for name in before if before[name] != after[name]} == {"title", "version"}
    cleared = ok(ann.patch(card, json={"assignee": None, "due_date": None}))
    assert (cleared["assignee"], cleared["assignees"], cleared["due_date"]) == (None, [], None)
    assert ok(ann.patch(card, json={"add_labels": ["z"], "remove_labels": ["X"]}))["labels"] == ["y", "z"]
    assert "titel" in refused(ann.patch(card, json={"titel": "C"}), 400)


def test_a_stale_version_conflicts_only_on_a_field_that_changed(ann, add):
    card = add("A")
    version = ok(ann.get(card))["version"]
    ok(ann.patch(card, json={"title": "B", "version": version}))
    ok(ann.patch(card, json={"description": "Fine", "version": version}))
    assert refused(ann.patch(card, json={"title": "C", "version": version}), 409)
    assert ok(ann.get(card))["title"] == "B"


def test_cards_are_moved_archived_and_restored(ann, board, add):
    def columns():
        return [titles(each["cards"]) for each in ok(ann.get(board))["lists"]]

    a, b, c = add("A"), add("B"), add("C")
    ok(ann.post(f"{c}/move", json={"list_name": "To do", "before": 1}))
    assert columns() == [["C", "A", "B"], [], []]
    assert ok(ann.post(f"{b}/move", json={"list_name": "Done"}))["done"] is True
    ok(ann.post(f"{a}/move", json={"list_name": "Done"}))
    assert ok(ann.post(f"{c}/archive"))["archived"] is True
    assert columns() == [[], [], ["B", "A"]]
    assert ok(ann.get(c))["archived"] is True
    assert ok(ann.post(f"{c}/restore"))["archived"] is False
    assert columns() == [["C"], [], ["B", "A"]]


def test_history_has_one_sentence_for_each_change(ann, add):
    card = add("A", due_date="2027-01-08", labels=["x"], assignee="me")
    ok(ann.post(f"{card}/move", json={"list_name": "Doing"}))
    ok(ann.patch(card, json={"due_date": None, "title": "B"}))
    history = ok(ann.get(f"{card}/history"))
    assert [entry["action"] for entry in history] == [
        "added the card to To do",
        "moved from To do to Doing",
        "changed title from A to B",
        "cleared due date (was 2027-01-08)",
    ]
    assert {(entry["who"], entry["via"], entry["at"][-1]) for entry in history} == {(ann.email, None, "Z")}
    assert ok(ann.get(f"{card}/history", params={"before": history[2]["id"]})) == history[:2]


def test_my_cards_and_overdue_cards(ann, add):
    today = date.fromisoformat(ok(ann.get("/api/me"))["today"])
    for title, days in (("Late", -2), ("Soon", 3), ("Later", 30)):
        add(title, assignee="me", due_date=str(today + timedelta(days)))
    add("Nobody's", due_date="2001-01-01")
    add("Finished", assignee="me", due_date="2001-01-01", list_name="Done")
    mine = {group: titles(cards) for group, cards in ok(ann.get("/api/me/cards")).items()}
    assert mine == {"overdue": ["Late"], "due_soon": ["Soon"], "later": ["Later"]}
    overdue = ok(ann.get("/api/overdue"))
    assert (overdue["count"], titles(overdue["cards"])) == (2, ["Nobody's", "Late"])


def test_a_connection_is_made_used_and_closed(server, ann, board):
    settings = {"name": "Script", "board": "Launch", "read_only": True, "idle_minutes": 30}
    made = created(ann.post("/api/connections", json=settings))
    path, script = f"/api/connections/{made['id']}", server.client({"Authorization": f"Bearer {made['token']}"})
    assert ok(script.get(board))["title"] == "Launch"
    shown = ok(ann.get(path))
    assert "token" not in shown
    assert shown["board"] == "Launch"
    assert shown["created_at"].endswith("Z")
    assert datetime.fromisoformat(shown["last_activity"]) > datetime.fromisoformat(shown["created_at"])
    assert [type(shown[name]) for name in ("age", "idle_time")] == [float, float]
    assert ok(ann.delete(path)) == {"status": "closed"}
    assert refused(ann.get(path), 404).startswith("no such ")
    assert refused(script.get(board), 401)


def test_blockers_hold_a_card_back(ann, board, add):
    design, build = add("Design"), add("Build")
    assert created(ann.post(f"{build}/blockers", json={"blocked_by": "Design"}))["blocked"] is True
    assert titles(ok(ann.get(f"{build}/blockers"))["open_blockers"]) == ["Design"]
    assert titles(ok(ann.get(f"{board}/cards?q=is:blocked"))["cards"]) == ["Build"]
    for blocker in (1, 2):
        assert "itself" in refused(ann.post(f"{design}/blockers", json={"blocked_by": blocker}), 409)
    assert "Design" in refused(ann.post(f"{build}/move", json={"list_name": "Done"}), 409)
    ok(ann.post(f"{design}/move", json={"list_name": "Done"}))
    assert ok(ann.get(f"{build}/blockers"))["open_blockers"] == []
    assert ok(ann.post(f"{build}/move", json={"list_name": "Done"}))["done"] is True


def test_a_plugins_switch_takes_effect_at_once_and_keeps_its_data(ann, board, add):
    add("Design")
    build = add("Build")
    created(ann.post(f"{build}/blockers", json={"blocked_by": 1}))
    assert ok(ann.put(f"{board}/plugins/blockers", json={"enabled": False}))["enabled"] is False
    assert {ann.get(f"{build}/blockers").status_code for _ in range(10)} == {404}
    assert "blocked" not in ok(ann.get(build))
    ok(ann.put(f"{board}/plugins/blockers", json={"enabled": True}))
    assert titles(ok(ann.get(f"{build}/blockers"))["open_blockers"]) == ["Design"]
