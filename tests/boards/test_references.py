import pytest

from tests.boards.helpers import found, refused, state

AWKWARD_NAMES = [
    "a/b",
    "50% off?",
    'say "hi" \\',
    " Straße  2 ",
    "12",
    "#1",
    "none",
    "-x",
    "is:done",
    "请 🦦",
    "%2F",
    "n" * 100,
]


def test_a_card_answers_to_its_id_number_and_title(owner, board, add):
    add("Other")
    card = add("Größe ändern")
    for client in (owner, owner.mcp()):
        for reference in (card, 2, "2", "#2", "GRÖSSE  ÄNDERN"):
            assert client.call("show_card", card=reference)["id"] == card
            assert client.call("edit_card", card=reference, board="launch")["id"] == card


def test_a_card_that_fits_on_two_boards_needs_its_board(owner, board, add):
    here = add("Plan")
    there = owner.call("add_card", board=owner.call("create_board", title="Other")["id"], title="Plan")["id"]
    for reference in ("#1", "Plan"):
        with refused(400, here, there, "Launch", "Other"):
            owner.call("archive_card", card=reference)
        assert owner.call("show_card", card=reference, board="Other")["id"] == there


def test_twins_are_listed_and_never_guessed_between(server, owner, board, add):
    with refused(400, add("Twin"), add("twin")):
        owner.call("show_card", board=board, card="Twin")
    emails = [f"sam@{host}-{board[2:]}.test" for host in "ab"]
    for email in emails:
        owner.call("add_member", board=board, email=email)
    with refused(400, *emails):
        add("Plan", assignee="Sam")
    with refused(400, *emails):
        owner.call("find_cards", q="assignee:sam")
    with refused(400, board, owner.call("create_board", title="launch")["id"]):
        owner.call("show_board", board="Launch")


def test_digits_that_are_one_cards_number_and_anothers_title_are_ambiguous(owner, add):
    first, second = add("Plan"), add("1")
    with refused(400, first, second):
        owner.call("show_card", card="1")
    assert owner.call("show_card", card="#1")["id"] == first


def test_a_title_cannot_stand_in_for_an_id(owner, board, add):
    card = add("Real")
    add(card)
    owner.call("create_board", title=board)
    assert owner.call("show_card", board=board, card=card)["title"] == "Real"


def test_a_read_takes_part_of_a_title_and_a_write_only_suggests_it(owner, add):
    card = add("Finalise pricing page")
    add("Finalise logo")
    assert owner.call("show_card", card="PRICING")["id"] == card
    with refused(400, "pricing page", "logo"):
        owner.call("show_card", card="finalise")
    for near in ("pricing", "Finalize prcing page"):
        with refused(404, "no such card", "Finalise pricing page"):
            owner.call("archive_card", card=near)
    for wildcard in ("pri%page", "l_go"):
        with refused(404, "no such card"):
            owner.call("show_card", card=wildcard)


def test_a_person_is_an_email_a_name_or_me(owner, member, add):
    for reference, email in ((member.email.upper(), member.email), ("MAX", member.email), ("Me", owner.email)):
        assert owner.call("show_card", card=add("Plan", assignee=reference))["assignee"] == email


@pytest.mark.parametrize("door", ["api", "mcp"])
def test_any_name_that_a_reply_prints_can_be_sent_back(owner, door):
    client = owner if door == "api" else owner.mcp()
    for name in AWKWARD_NAMES:
        board = client.call("create_board", title=name)["id"]
        client.call("add_list", board=name, name=name)
        card = client.call("add_card", board=name, title=name, list_name=name, labels=[name], assignee="me")
        back = {"board": card["board"], "card": card["title"]}
        assert client.call("move_card", **back, list_name=card["list"]) == card
        assert client.call("edit_card", **back, labels=card["labels"], assignee=card["assignee"]) == card
        assert client.call("edit_list", board=board, list_name=card["list"])["name"] == name
        assert client.call("edit_label", board=board, label=card["labels"][0])["name"] == name
        escaped = name.replace("\\", "\\\\").replace('"', '\\"')
        assert found(client, board, f'list:"{escaped}" label:"{escaped}" "{escaped}"') == [name]


def test_an_unknown_list_is_answered_with_the_whole_names_of_the_real_ones(owner, board, add):
    owner.call("add_list", board=board, name="n" * 100)
    with refused(404, "no such list", "list_name", '"To do"', f'"{"n" * 100}"'):
        add("Plan", list_name="Backlog")


def test_a_private_card_shows_nowhere_to_someone_who_is_not_a_member(owner, stranger, board):
    own = stranger.call("create_board", title="Own")["id"]
    stranger.call("add_card", board=own, title="Lunch")

    def probes(card):
        calls = [("find_cards", {"q": q}) for q in ("", "layoffs", "label:hr", "is:archived", "#2", "assignee:olga")]
        calls += [(name, {}) for name in ("my_boards", "my_cards", "overdue_cards")]
        calls += [
            (name, {"board": each})
            for name in ("show_board", "board_activity", "find_cards")
            for each in (board, "Launch")
        ]
        for reference in (card, "#1", "#2", "Layoffs", "Layof", "Layofss", "L"):
            calls += [(name, {"card": reference}) for name in ("show_card", "card_history", "edit_card")]
        return [stranger.request(name, **arguments).text for name, arguments in calls]

    without = probes("c_aaaaaaaaaaaaa")
    for _ in range(2):
        card = owner.call("add_card", board=board, title="Layoffs", labels=["hr"], assignee="me", due_date="2001-01-01")
    assert probes(card["id"]) == without


def test_an_id_from_another_board_is_not_found_in_any_argument(server, owner, member, board, add):
    """Whether or not the caller can see that other board."""
    here = {"card": add("Here", labels=["bug"]), "list": "To do", "label": "bug", "member": member.email}
    other = owner.call("create_board", title="Other")
    there = {
        "card": owner.call("add_card", board=other["id"], title="There")["id"],
        "list": other["lists"][0]["id"],
        "label": owner.call("add_label", board=other["id"], name="theirs")["id"],
        "member": owner.call("add_member", board=other["id"], email=f"x{owner.email}")["email"],
    }
    owner.call("change_role", board=board, email=member.email, role="owner")
    before = state(owner, board), state(owner, other["id"])
    kinds = {
        "id, number or title": "card",
        "list name or id": "list",
        "label name": "label",
        'email, name or "me"': "member",
    }
    tried = 0
    for operation in server.platform.registry:
        references = {name: kinds.get(each.kind.help) for name, each in operation.parameters.items() if each.kind}
        required = {name for name, each in operation.parameters.items() if each.required} - {"board"}
        plain = {"title": "New", "role": "viewer", "cards": ["New"], "to_board": board}
        valid = plain | {name: here[kind] for name, kind in references.items() if kind}
        if not required <= set(valid):
            continue
        for name, kind in references.items():
            for client in (owner, member) if kind else ():
                foreign = [there[kind]] if operation.parameters[name].is_list else there[kind]
                with refused(404, "no such"):
                    client.call(operation.name, board=board, **{key: valid[key] for key in required} | {name: foreign})
                tried += 1
    assert tried >= 50
    assert (state(owner, board), state(owner, other["id"])) == before
