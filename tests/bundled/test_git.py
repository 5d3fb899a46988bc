"""Git links: what a host's deliveries do to cards, and which deliveries are refused."""

import json
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode, urlsplit

import pytest

from otter_platform.testing.round_trip import exported, imported
from otter_plugins.git.mentions import Mentions
from tests.support.git_hosts import deliver, headers_for, pull_request, push

pytestmark = pytest.mark.plugin("git")
every_host = pytest.mark.parametrize("host", ["github", "gitlab", "gitea"])


@pytest.fixture
def board_plugins():
    return ["git"]


@pytest.fixture
def host():
    return "github"


@pytest.fixture
def hook(owner, board, host):
    owner.call("edit_board", board=board, key="OPS")
    return owner.call("add_git_hook", board=board, host=host, opened_list="Doing")


@pytest.fixture
def http(server):
    return server.client().http


@pytest.fixture
def send(http, owner, hook, card):
    """Gives the card as it is afterwards."""

    def send_and_show(event, payload, delivery=None):
        reply = deliver(http, hook, event, payload, delivery)
        assert reply.status_code == 200, reply.text
        return owner.call("show_card", card=card)

    return send_and_show


@pytest.fixture
def pull(send, host):
    return lambda action, title="Closes OPS-1", **more: send(
        "pull_request", pull_request(action, title, host=host, **more)
    )


def actions(owner, card):
    return [each["action"] for each in owner.call("card_history", card=card)[1:]]


@every_host
@pytest.mark.storage
def test_a_card_follows_its_pull_request(owner, board, card, pull, host):
    name = "acme/site!7" if host == "gitlab" else "acme/site#7"
    assert pull("opened", draft=True)["list"] == "To do"
    shown = pull("edited", second=1)
    assert (shown["list"], shown["pull_request"]) == ("Doing", "open")
    (link,) = shown["git_links"]
    assert (link["name"], link["url"]) == (name, "https://git.test/acme/site/pull/7")
    assert owner.call("find_cards", board=board, q="pr:open")["cards"][0]["pull_request"] == "open"
    assert pull("merged", second=2)["list"] == "Done"
    assert actions(owner, card) == [
        f"linked pull request {name}, which is a draft",
        f"saw that pull request {name} is open",
        "moved from To do to Doing",
        f"saw that pull request {name} was merged",
        "moved from Doing to Done",
    ]
    last = owner.call("card_history", card=card)[-1]
    assert last["who"] == "Git"
    assert owner.call("undo", board=board, run=last["run"])["skipped"] == []
    assert owner.call("show_card", card=card)["list"] == "Doing"
    assert "It is about OPS-1." in owner.call("list_git_hooks", board=board)[0]["deliveries"][0]["outcome"]


def test_the_hosts_own_issue_number_is_no_card(owner, card, pull, send):
    pull("opened", "Closes #1", body="Fixes acme/site#1, fixes 1", branch="1-login")
    pull("merged", "Closes #1")
    assert "git_links" not in send("push", push("main", "Closes #1"))
    assert actions(owner, card) == []


@every_host
@pytest.mark.parametrize("times", [(1, 0), (0, 0)])
def test_repeated_and_late_deliveries_do_no_harm(owner, card, send, pull, host, times):
    merged = pull_request("merged", "Closes OPS-1", host=host, second=times[0])
    for _ in range(2):
        send("pull_request", merged, "one")
    for action in ("opened", "edited", "reopened"):
        shown = pull(action, second=times[1])
        assert (shown["list"], shown["pull_request"]) == ("Done", "merged")
    assert len(actions(owner, card)) == 2
    owner.call("move_card", card=card, list_name="To do")
    assert send("pull_request", merged, "another id")["list"] == "To do"


def test_a_late_opening_does_not_link_what_was_merged_without_the_card(pull):
    pull("merged", "No card after all", second=5)
    assert "git_links" not in pull("opened")


def test_a_merge_counts_when_a_later_edit_comes_first(send, pull):
    edited = pull_request("merged", "Closes OPS-1", second=9) | {"action": "labeled"}
    assert not send("pull_request", edited)["done"]
    assert pull("merged", second=1)["done"]


@pytest.mark.storage
def test_one_delivery_sent_many_times_at_once_is_taken_once(server, owner, board, hook, card):
    payload, clients = pull_request("merged", "Closes OPS-1"), [server.client().http for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda each: deliver(each, hook, "pull_request", payload, "same"), clients))
    assert {each.status_code for each in replies} == {200}
    assert len(actions(owner, card)) == 2
    assert len(owner.call("list_git_hooks", board=board)[0]["deliveries"]) == 1


@every_host
@pytest.mark.parametrize(
    ("action", "more"),
    [("closed", {}), ("merged", {"base": "release"}), ("merged", {"title": "See OPS-1", "branch": "fixes-ops-1"})],
)
def test_only_a_closing_merge_into_the_default_branch_finishes(pull, action, more):
    pull("opened", **more)
    shown = pull(action, second=1, **more)
    assert (shown["done"], shown["pull_request"]) == (False, action)


@pytest.mark.parametrize("ending", [{"action": "merged"}, {"action": "closed"}, {"action": "edited", "title": "Other"}])
def test_it_waits_for_the_other_open_pull_requests(pull, ending):
    pull("opened", "Part of OPS-1", number=8)
    assert not pull("merged")["done"]
    assert pull(**{"title": "Part of OPS-1", "number": 8, "second": 1} | ending)["done"]


def test_a_pull_request_that_is_linked_by_its_address_is_followed(owner, card, pull):
    assert owner.request("add_git_link", card=card, link="javascript://x/a/pull/7").status_code == 400
    linked = owner.call("add_git_link", card=card, link="https://git.test/acme/site/pull/7/files")
    assert linked["pull_request"] == "linked"
    assert pull("edited", "Names no card")["list"] == "Doing"
    assert [(each["name"], each["state"]) for each in pull("merged", "None")["git_links"]] == [
        ("acme/site#7", "merged")
    ]


def test_an_unlinked_pull_request_neither_holds_nor_moves_the_card(owner, board, card, pull):
    owner.call("remove_git_link", card=card, link=pull("opened", number=8)["git_links"][0]["id"])
    assert "git_links" not in pull("edited", number=8, second=1)
    owner.call("undo", board=board)
    (link,) = pull("edited", number=8, second=2)["git_links"]
    owner.call("remove_git_link", card=card, link=link["id"])
    assert pull("merged")["done"]


def test_unlinking_the_last_open_pull_request_finishes_a_card_that_waits(server, owner, card, pull):
    links = [pull("opened", "Part of OPS-1", number=number)["git_links"][0]["id"] for number in (8, 9)]
    pull("merged")
    for link in links:
        assert not owner.call("show_card", card=card)["done"]
        owner.call("remove_git_link", card=card, link=link)
        server.run_background_work("git")
    last = owner.call("card_history", card=card)[-1]
    assert (last["who"], last["action"]) == ("Git", "moved from Doing to Done")


@pytest.mark.storage
@pytest.mark.plugin("blockers", "notifications")
def test_a_refusal_is_shown_on_the_card(owner, add, card, pull):
    free = add("Free")
    owner.call("add_blocker", card=card, blocked_by=add("First"))
    shown = pull("merged", "Closes OPS-1 and OPS-2")
    assert (shown["done"], shown["pull_request"], owner.call("show_card", card=free)["done"]) == (False, "merged", True)
    assert "#3" in shown["git_links"][0]["problem"]
    assert "Could not finish the card" in owner.http.get(f"/cards/{card}", follow_redirects=True).text
    assert "could not move its card" in json.dumps(owner.call("my_notifications"))
    owner.call("erase_card", board=shown["board_id"], card=3)
    assert "First" not in json.dumps(exported(owner, shown["board_id"]))
    assert owner.call("move_card", card=card, list_name="Doing")["git_links"][0]["problem"] is None


def test_the_lists_can_be_chosen(owner, board, hook, pull):
    owner.call("add_list", board=board, name="To release")
    owner.call("edit_git_hook", hook=hook["id"], opened_list=None, merged_list="To release")
    assert pull("opened")["list"] == "To do"
    assert pull("merged")["list"] == "To release"


@every_host
def test_branches_and_commits_link_and_a_closing_commit_finishes_once(owner, card, send, host):
    shown = send("push", push("ann/ops-1-login", "Fixes OPS-1\n\nMore", "OPS-99 is not here", host=host))
    assert [(each["kind"], each["title"]) for each in shown["git_links"]] == [
        ("branch", "acme/site"),
        ("commit", "Fixes OPS-1"),
    ]
    assert shown["list"] == "To do"
    landing = push("main", "Fixes OPS-1\n\nMore", host=host)
    assert send("push", landing)["done"]
    owner.call("move_card", card=card, list_name="To do")
    assert not send("push", landing)["done"]
    assert send("push", push("ann/ops-1-login", host=host) | {"after": "0" * 40})["git_links"][0]["state"] == "deleted"


def test_checks_show_even_if_they_ended_before_the_opening(owner, board, send, pull):
    def run(name, conclusion, second):
        times = {"started_at": f"2027-03-12T09:00:{second:02}Z", "completed_at": None}
        shown = send("check_run", {"check_run": {"head_sha": "head7", "name": name, "conclusion": conclusion, **times}})
        return shown["git_links"][0]["checks"] if "git_links" in shown else None

    run("lint", "success", 1)
    assert pull("opened")["git_links"][0]["checks"] == "passed"
    assert [run("test", None, 2), run("test", "failure", 3), run("test", None, 2)] == ["running", "failed", "failed"]
    assert owner.call("find_cards", board=board, q="pr:failing")["total"] == 1
    assert run("test", "success", 4) == "passed"
    assert (
        send("status", {"sha": "head7", "context": "deploy", "state": "pending"})["git_links"][0]["checks"] == "running"
    )


@pytest.mark.parametrize("host", ["gitlab"])
def test_a_gitlab_pipeline_is_a_check(send, pull):
    pull("opened")
    pipeline = {"sha": "head7", "status": "failed", "finished_at": "2027-03-12 10:00:00 +0100"}
    assert send("status", {"object_attributes": pipeline})["git_links"][0]["checks"] == "failed"


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("fixed ops-1, OPS-2, and OPS-3; see OPS-4", {1: True, 2: True, 3: True, 4: False}),
        ("Resolves: [OPS-1](https://x.test/a) & **OPS-2**", {1: True, 2: True}),
        ("OPS-12 OPS-120 DEVOPS-3 OPS-4a OPS-05 OPS-99999999999", {12: False, 120: False}),
        ("This does not fix OPS-1. Prefixes OPS-2. Implements OPS-3", {1: False, 2: False, 3: False}),
        ("Fixes\nOPS-1 <!-- Closes OPS-2 -->", {1: False}),
        ('Revert "Fix OPS-1"', {1: False}),
        ("fix" + " " * 90_000 + "<!--" * 2_000, {}),
    ],
    ids=range(7),
)
def test_closing_words(text, found):
    assert Mentions("OPS", "github").in_text(text) == found


@every_host
def test_a_bad_delivery_is_refused_and_changes_nothing(http, owner, board, hook, card, host):
    body = json.dumps(pull_request("merged", "Closes OPS-1", host=host)).encode()
    good = headers_for(hook, "pull_request", body, "one")
    proof, event, _ = good
    forged = headers_for(hook | {"secret": "guess"}, "pull_request", body)
    for status, phrase, content, headers in [
        (403, "does not match", body, forged),
        (403, "does not match", b"{not even JSON", forged),
        (403, "does not match", body, good | {proof: "é".encode()}),
        (403, "is missing", body, good | {proof: ""}),
        (400, "is missing", body, good | {event: ""}),
        *(
            (400, "not a payload", each, headers_for(hook, "pull_request", each, "one"))
            for each in (
                b"",
                b"{",
                b"[]",
                b"{}",
                b"\xff",
                b"[" * 9_000,
                b'{"pull_request": {"number": "x", "title": 1}}',
            )
        ),
    ]:
        reply = http.post(hook["url"], content=content, headers=headers)
        assert (reply.status_code, phrase in reply.json()["error"]["message"]) == (status, True), reply.text
    assert (actions(owner, card), owner.call("list_git_hooks", board=board)[0]["deliveries"]) == ([], [])
    assert http.post(hook["url"], content=body, headers=good).status_code == 200
    assert owner.call("show_card", card=card)["done"]


def test_an_address_works_for_its_own_board_while_git_is_on(http, owner, board, hook):
    other = owner.call("create_board", title="Other", preset="software")["id"]
    assert deliver(http, hook | {"url": hook["url"].replace(board, other)}, "ping", {}).status_code == 404
    assert deliver(http, hook, "ping", {}).json() == {"outcome": "The address and the secret are right."}
    owner.call("set_plugin", board=board, name="git", enabled=False)
    assert deliver(http, hook, "ping", {}).status_code == 404
    owner.call("set_plugin", board=board, name="git", enabled=True)
    owner.call("remove_git_hook", hook=hook["id"])
    assert deliver(http, hook, "ping", {}).status_code == 404


def test_a_form_encoded_payload_is_taken(http, owner, hook, card):
    body = urlencode({"payload": json.dumps(pull_request("merged", "Fixes OPS-1 + é"))}).encode()
    headers = headers_for(hook, "pull_request", body) | {"Content-Type": "application/x-www-form-urlencoded"}
    assert http.post(urlsplit(hook["url"]).path, content=body, headers=headers).status_code == 200
    assert owner.call("show_card", card=card)["done"]


@pytest.mark.storage
def test_the_hosts_text_stays_text_and_the_secret_stays_here(owner, board, hook, card, send):
    payload = pull_request("opened", "<img src=x> OPS-1 \x00" + "long" * 500)
    payload["pull_request"]["html_url"] = "javascript:alert(1)"
    (link,) = send("pull_request", payload)["git_links"]
    assert (link["url"], link["title"][:17], len(link["title"])) == ("", "<img src=x> OPS-1", 300)
    page = owner.http.get(f"/cards/{card}", follow_redirects=True).text
    assert ("&lt;img src=x&gt;" in page, "<img src=x" in page, "javascript:" in page) == (True, False, False)
    assert "ops-1-write-the-announcement" in page

    document = exported(owner, board)
    assert hook["secret"] not in json.dumps(document) + owner.http.get(f"/boards/{board}/settings").text
    document["plugins"]["git"]["tables"]["git_link"][0]["url"] = "javascript:alert(1)"
    copy = imported(owner, json.dumps(document))["board_id"]
    assert owner.call("show_card", board=copy, card=1)["git_links"][0]["url"] == ""


@pytest.mark.plugin("rules")
def test_a_rule_can_follow_a_merge(server, owner, board, card, pull):
    then = [{"tool": "edit_card", "arguments": {"add_labels": ["to release"]}}]
    owner.call("add_rule", board=board, name="Release", when="git.merged", then=then)
    pull("merged", "OPS-1")
    server.run_background_work("rules")
    assert owner.call("show_card", card=card)["labels"] == ["to release"]
