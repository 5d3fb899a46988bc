"""One server with many bridged ones. The database makes no difference, so it is SQLite."""

import json
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from otter_platform.operations.registry import GROUP_THREADS
from otter_platform.operations.schemas import schema_faults
from otter_platform.testing import CallError, Server
from tests.bridge.far_server import Far, HttpServer
from tests.bridge.helpers import eventually, is_running, pids, stdio, write_servers
from tests.doors.test_mcp_listening import TOOLS, notices
from tests.support.admin import make_admin

pytestmark = pytest.mark.plugin("bridge")
NAMED = "named@otter.test"


@pytest.fixture(scope="module")
def far(tmp_path_factory):
    folder = tmp_path_factory.mktemp("far")
    web, old_web = HttpServer(Far(folder, "web", "modern")), HttpServer(Far(folder, "old_web"))
    yield SimpleNamespace(folder=folder, web=web, old_web=old_web)
    web.close()
    old_web.close()


@pytest.fixture(scope="module")
def server(far):
    folder = far.folder
    servers = {
        "win.box 2": stdio(folder, "win", env={"BUILD_KEY": "${FAR_KEY}"}),
        "mortal": stdio(folder, "mortal", "fragile", who=[NAMED.upper(), "admins"]),
        "late": stdio(folder, "late", "late"),
        "web": {"url": far.web.url, "headers": {"X-Key": "theirs"}, "description": "The wiki.", "who": "everyone"},
        "old_web": {"type": "http", "url": far.old_web.url, "description": "Old", "listed": False},
        "hasty": stdio(folder, "hasty", timeout=0.2),
        "absent": {"command": "./not-yet", "description": "Not installed"},
        "wrong": {"description": "No way in"},
        "bridge": stdio(folder, "impostor"),
        "resting": stdio(folder, "resting", disabled=True),
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OTTER_BRIDGE_FILE", str(write_servers(folder, servers)))
        for name, value in {"FAR_KEY": "given", "OTTER_SMTP_PASSWORD": "ours", "PGPASSWORD": "ours"}.items():
            patch.setenv(name, value)
        with Server(folder / "data") as running:
            yield running
    assert not [pid for pid in pids(folder) if is_running(pid)]


@pytest.fixture
def admin(server):
    admin = make_admin(server, server.person("ada"))
    eventually(lambda: {states(admin)[name] for name in ("win.box 2", "mortal", "web", "old_web", "hasty")} == {"up"})
    return admin


def states(admin, key="state"):
    return {each["name"]: each[key] for each in admin.call("bridge__servers")}


def found(person, pattern="__"):
    return {each["name"]: each for each in person.call("discover_tools", pattern=pattern)["tools"]}


def give(caller, *content, **more):
    return caller.request("win_box_2__give", body={"result": {"content": list(content), **more}})


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_tools_are_beside_ours_at_every_door_and_ask_for_no_approval(admin, mode):
    token = admin.connect()
    assistant = token.mcp(mode)
    tools = assistant.tools()
    assert {"add_card", "win_box_2__delegate", "web__delegate"} <= set(tools)
    assert tools["win_box_2__delegate"].description == "win.box 2: Runs the builds. Work for two seconds."
    assert tools["web__echo"].description == "web: The wiki. Say it back."
    hints = [tools[name].annotations for name in ("web__echo", "web__delegate")]
    assert [(each.read_only_hint, each.destructive_hint) for each in hints] == [(True, False), (False, True)]
    assert [fault for tool in tools.values() for fault in schema_faults(tool.input_schema)] == []
    assert "old_web__echo" not in tools
    assert found(token, "old_web echo")["old_web__echo"]["route"] == "POST /api/tools/old_web__echo"

    for prefix, name in {"win_box_2": "win", "web": "web", "old_web": "old_web"}.items():
        tool, expected = f"{prefix}__echo", {"server": name, "arguments": {"text": "é"}}
        assert assistant.call(tool, text="é") == expected
        assert assistant.call("run_tool", name=tool, arguments='{"text": "é"}') == expected
        assert token.http.post(f"/api/tools/{tool}", json={"text": "é"}).json() == expected


@pytest.mark.plugin("scripts")
def test_a_script_calls_them_as_its_caller(server, admin):
    code = 'return [tool(text="x")["server"] for tool in (win_box_2__echo, web__echo)]'
    assert admin.connect().mcp().call("execute", code=code) == {"result": ["win", "web"], "calls": 2}
    with pytest.raises(CallError, match="not among those"):
        server.person().call("execute", code='win_box_2__echo(text="x")')


def test_who_may_use_them(server, admin):
    someone, named = server.person(), server.person(NAMED)
    board = admin.call("create_board", title="Launch")["id"]
    callers = [(someone, {"web"}), (named, {"web", "mortal"}), (admin, {"web", "mortal", "win_box_2"})]
    callers += [(admin.connect(board=board), set()), (admin.connect(read_only=True), set())]
    for caller, theirs in callers:
        listed, discovered = caller.mcp(path="/mcp/all").tools(), found(caller)
        for prefix in ("web", "mortal", "win_box_2"):
            tool, may = f"{prefix}__echo", prefix in theirs
            assert (tool in listed, tool in discovered) == (may, may)
            assert caller.request(tool, text="x").status_code == (200 if may else 403)
    with pytest.raises(CallError, match="read-only"):
        callers[-1][0].mcp().call("run_tool", name="web__echo", arguments='{"text": "x"}')
    assert server.client().request("web__echo", text="x").status_code == 401
    assert "win_box_2" not in someone.http.get("/api/openapi.json").text + someone.http.get("/operations.json").text


def test_nothing_of_ours_or_of_the_callers_is_passed_on(admin, far):
    token = admin.connect()
    seen = token.mcp().call("win_box_2__inspect")
    assert set(seen["env"]) <= {"BUILD_KEY", "HOME", "LOGNAME", "PATH", "SHELL", "TERM", "USER", "LC_CTYPE"}
    assert (seen["env"]["BUILD_KEY"], seen["cwd"]) == ("given", str(far.folder.resolve()))
    token.mcp().call("web__echo", text="x")
    token.http.post("/api/tools/web__echo", json={"text": "x"}, headers={"Cookie": "a=b"}).raise_for_status()
    plain = {"host", "accept", "accept-encoding", "connection", "user-agent", "content-type", "content-length"}
    for headers, _ in far.web.requests:
        assert {name for name in headers if not name.startswith("mcp-")} - plain == {"x-key"}
    everything = json.dumps([seen, far.web.requests])
    assert token.headers["Authorization"].split()[1] not in everything
    assert admin.email not in everything


def test_arguments_are_checked_and_an_odd_schema_loses_none(admin):
    assistant = admin.mcp()
    sent = {"tree": {"next": {"size": None}}, "filter_a_b": '{"x": 1}', "anything": "[1]"}
    arrived = {"tree": {"next": {"size": None}}, "filter[a b]": {"x": 1}, "anything": [1]}
    assert assistant.call("win_box_2__odd_tool", **sent)["arguments"] == arrived
    for arguments, phrase in [({}, "text: is required"), ({"txet": "x"}, "Did you mean text"), ({"text": 1}, "string")]:
        response = admin.request("web__echo", **arguments)
        assert (response.status_code, phrase in response.text) == (400, True)
    assert admin.http.post("/api/tools/web__nothing").status_code == 404


def test_text_media_and_errors_come_through(admin):
    assistant = admin.mcp()
    text, image = {"type": "text", "text": "Done"}, {"type": "image", "data": "aGk=", "mimeType": "image/png"}
    link = {"type": "resource_link", "uri": "wiki://a", "name": "A"}
    page = {"type": "resource", "resource": {"uri": "wiki://b", "text": "B"}}
    assert give(admin).json() == {"text": ""}
    assert give(admin, text, page, link).json() == {"text": "Done\nB", "links": [{"uri": "wiki://a", "name": "A"}]}
    assert give(admin, text, image).json() == {"text": "Done", "media": [{"media_type": "image/png", "base64": "aGk="}]}
    shown = give(assistant, text, image)
    assert shown.structured_content == {"text": "Done", "media": [{"media_type": "image/png"}]}
    assert (shown.content[1].type, shown.content[1].data) == ("image", "aGk=")

    failed = give(assistant, {"type": "text", "text": "No such page"}, isError=True)
    assert (failed.is_error, failed.content[0].text) == (True, "win.box 2 says: No such page")
    assert give(admin, text, isError=True).status_code == 422
    assert admin.request("win_box_2__give", body={"error": {"code": -32602, "message": "No"}}).status_code == 400
    assert give(admin, {"type": "hologram"}).status_code == 503


def test_large_results_stay_within_the_reply_cap(admin):
    assistant = admin.mcp()
    long, image = (
        {"type": "text", "text": "x" * 90_000},
        {"type": "image", "data": "A" * 90_000, "mimeType": "image/png"},
    )
    cut = assistant.request("win_box_2__give", limit=5, body={"result": {"content": [long]}})
    left_out, failed = give(assistant, image), give(assistant, long, isError=True)
    for result in (cut, left_out, failed):
        assert len(result.content) == 1
        assert len(result.content[0].text) <= 60_000
    assert "ask for less" in cut.structured_content["cut"]
    assert "POST /api/tools/win_box_2__give" in left_out.structured_content["media"][0]["left_out"]
    assert give(admin, image).json()["media"][0]["base64"] == image["data"]


def test_a_slow_server_holds_only_its_own_threads_and_no_connection(server, admin, far):
    # One caller has only six calls running at once, so it takes three to fill a server's threads at a door.
    tokens = [admin.connect() for _ in range(6)]
    doors = [*tokens[:3], *(each.mcp() for each in tokens[3:])]
    assert all(door.call("whoami") for door in doors)
    with ThreadPoolExecutor(36) as pool:
        held = [pool.submit(door.call, "win_box_2__hold", key="a") for door in doors * 6]
        try:
            eventually(lambda: len(list(far.folder.glob("held-a-*"))) == 2 * GROUP_THREADS)
            eventually(lambda: server.platform.database.engine.pool.checkedout() == 0)
            for door in (doors[0], doors[-1]):
                assert door.call("create_board", title="Meanwhile")["title"] == "Meanwhile"
                assert door.call("web__echo", text="x")["server"] == "web"
            assert not any(each.done() for each in held)
        finally:
            (far.folder / "release-a").touch()
        assert {each.result()["server"] for each in held} == {"win"}


@pytest.mark.plugin("scripts")
def test_scripts_that_wait_on_a_slow_server_leave_room_for_others(admin, far):
    code = 'return win_box_2__hold(key="b")["server"]'
    with ThreadPoolExecutor(3) as pool:
        held = [pool.submit(admin.call, "execute", code=code) for _ in range(3)]
        try:
            eventually(lambda: len(list(far.folder.glob("held-b-*"))) == 3)
            with pytest.raises(CallError, match="Too many scripts are waiting for win_box_2"):
                admin.call("execute", code=code)
            assert admin.call("execute", code='return web__echo(text="x")["server"]')["result"] == "web"
        finally:
            (far.folder / "release-b").touch()
        assert [each.result()["result"] for each in held] == ["win"] * 3


def test_a_call_that_is_not_answered_ends_and_a_hung_server_is_replaced(admin, far, monkeypatch):
    monkeypatch.setattr("otter_plugins.bridge.link.CHECK_SECONDS", 0.5)
    [hung] = pids(far.folder, "hasty")
    response = admin.request("hasty__hang")
    assert (response.status_code, "did not answer within 0.2 s" in response.text) == (503, True)
    eventually(lambda: len(pids(far.folder, "hasty")) > 1)
    assert not is_running(hung)


def test_a_server_that_is_not_there_at_start_delays_nothing_and_joins_later(admin, far):
    assert states(admin)["late"] == "starting"
    assert "late__echo" not in found(admin)
    with ThreadPoolExecutor(1) as pool:
        early = pool.submit(admin.mcp().request, "late__echo", text="x")  # as if another worker had listed it
        (far.folder / "start-late").touch()
        assert early.result().structured_content["server"] == "late"
    assert "late__echo" in admin.mcp().tools()


def test_a_bad_entry_is_named_and_spoils_no_other(admin, far):
    eventually(lambda: states(admin)["absent"] == "down")
    now, problems = states(admin), states(admin, "problem")
    assert [now[name] for name in ("wrong", "bridge", "resting")] == ["misconfigured", "misconfigured", "disabled"]
    assert problems["wrong"] == "needs either command or url"
    assert "already begin with bridge__" in problems["bridge"]
    assert "./not-yet, was not found" in problems["absent"]
    response = admin.request("absent__anything")
    assert (response.status_code, "absent is down" in response.text, "not-yet" in response.text) == (503, True, False)
    assert pids(far.folder, "resting") == pids(far.folder, "impostor") == []


def test_no_tool_is_offered_that_cannot_work_and_no_reply_is_promised(admin):
    assert "win_box_2__research" not in found(admin)
    assert "output_schema" not in found(admin, "win_box_2__echo")["win_box_2__echo"]


def test_a_server_that_changes_its_tools_or_dies_is_followed(admin, caplog):
    assistant = admin.mcp()
    first = assistant.call("mortal__inspect")["pid"]
    assert "text" in assistant.tools()["mortal__echo"].input_schema["properties"]
    with notices(admin) as heard:
        assistant.call("mortal__grow")
        assert next(heard) == TOOLS
    eventually(lambda: "mortal__delegate" not in found(admin))
    assert list(assistant.tools()["mortal__echo"].input_schema["properties"]) == ["n"]

    with pytest.raises(CallError, match="mortal went away without answering"):
        assistant.call("mortal__die")
    assert assistant.call("win_box_2__echo", text="x")["server"] == "win"
    eventually(lambda: "mortal__delegate" in found(admin))
    assert assistant.call("mortal__inspect")["pid"] != first
    assert "mortal is down: it ended" in caplog.text


def test_an_http_server_is_tried_again_with_growing_pauses(admin, far, caplog):
    far.old_web.session, far.old_web.status = "second", 401
    assert admin.request("old_web__echo", text="x").status_code == 503

    def pauses():
        return [each.args[-1] for each in caplog.records if "is down" in each.msg and each.args[0] == "old_web"]

    eventually(lambda: len(pauses()) >= 2)
    assert pauses()[:2] == [0.5, 1]
    assert "HTTP 401" in states(admin, "problem")["old_web"]
    assert "old_web__echo" not in found(admin)
    far.old_web.status = None
    eventually(lambda: "old_web__echo" in found(admin))
    assert admin.call("old_web__echo", text="x")["server"] == "old_web"
