"""`otter mcp`, as a client starts it."""

import io
import json
import subprocess

import anyio
import mcp
import pytest
from click.testing import CliRunner

from otter_platform.background.watcher import Watcher
from otter_platform.builtin.stdio.relay import Relay
from otter_platform.cli import main
from otter_platform.testing import Server
from tests.bridge.helpers import eventually
from tests.support.process import OTTER, environment, free_port

HELLO = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """On SQLite alone: a relay is the same on any database."""
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


def line(method, id=None, **params):
    message = {"jsonrpc": "2.0", "method": method, "params": params} | ({} if id is None else {"id": id})
    return json.dumps(message).encode() + b"\n"


def relayed(url, token, *lines):
    output = io.BytesIO()
    anyio.run(Relay(url, token, output).run, io.BytesIO(b"".join(lines)))
    return {each["id"]: each for each in map(json.loads, output.getvalue().splitlines())}


@pytest.mark.interop
def test_the_sdks_client_works_on_a_remote_server(server, owner, board):
    token = owner.call("create_connection", name="Desktop")["token"]
    command = mcp.StdioServerParameters(
        command=str(OTTER), args=["mcp", "--url", server.url], env=environment({"OTTER_TOKEN": token})
    )

    owner.call("set_assistants", board=board, rule="ask")
    questions = []

    async def approve(_context, question):
        questions.append(question.message)
        return mcp.types.ElicitResult(action="accept", content={"approve": True})

    async def use():
        async with mcp.Client(command, elicitation_callback=approve) as client:
            assert client.protocol_version == "2026-07-28"
            assert "add_card" in [tool.name for tool in (await client.list_tools()).tools]
            return (await client.call_tool("add_card", {"board": board, "title": "水獺 🦦"})).structured_content

    card = anyio.run(use)
    assert (card["title"], owner.call("card_history", card=card["id"])[0]["via"]) == ("水獺 🦦", "Desktop")
    assert len(questions) == 1


@pytest.mark.interop
def test_a_named_person_works_on_local_data_and_is_asked_for_approval(server, owner, board, tmp_path):
    def next_after(message):
        process.stdin.write(message)
        process.stdin.flush()
        return json.loads(process.stdout.readline())

    env = environment({"OTTER_DATA_DIR": server.platform.settings.data_dir})
    command = [OTTER, "mcp", "--as", owner.email.upper(), "--board", "Launch"]
    with subprocess.Popen(command, cwd=tmp_path, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            hello = next_after(line("initialize", 1, **(HELLO | {"capabilities": {"elicitation": {}}})))
            assert hello["result"]["serverInfo"]["name"] == "otter-boards"
            add = line("notifications/initialized") + line("tools/call", 2, name="add_card", arguments={"title": "A"})
            (entry,) = owner.call("card_history", card=next_after(add)["result"]["structuredContent"]["id"])
            assert (entry["who"], entry["via"]) == (owner.email, "otter mcp")
            assert [each["name"] for each in owner.call("list_connections")] == ["otter mcp"]

            owner.call("set_assistants", board=board, rule="ask")
            question = next_after(line("tools/call", 3, name="add_card", arguments={"title": "B"}))
            assert question["method"] == "elicitation/create"
            yes = {"jsonrpc": "2.0", "id": question["id"], "result": {"action": "accept", "content": {"approve": True}}}
            assert next_after(json.dumps(yes).encode() + b"\n")["result"]["structuredContent"]["title"] == "B"
        finally:
            process.terminate()
        assert process.wait(30) == 0
    assert owner.call("list_connections") == []


@pytest.mark.interop
def test_a_handshake_client_is_told_of_changes_also_after_a_broken_stream(server, owner, board):
    def heard():
        return json.loads(process.stdout.readline())["method"].split("/")[1]

    def streams():
        return server.app._mcp._listeners._all

    env = environment({"OTTER_TOKEN": owner.call("create_connection")["token"]})
    command = [OTTER, "mcp", "--url", server.url]
    with subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        process.stdin.write(line("initialize", 1, **HELLO) + line("notifications/initialized"))
        assert json.loads(process.stdout.readline())["result"]["capabilities"]["tools"]["listChanged"]
        eventually(streams)
        owner.call("edit_board", board=board, title="Renamed")
        assert heard() == "resources"

        server.platform.shared(Watcher).stopping = True
        eventually(lambda: not streams())
        server.platform.shared(Watcher).stopping = False
        assert [heard(), heard(), heard()] == ["tools", "prompts", "resources"]
        process.stdin.close()
        assert process.wait(5) == 0


def test_every_failure_is_an_answer_that_names_the_cause(server, owner):
    url, token = f"{server.url}/mcp", owner.call("create_connection")["token"]
    calls = [line("initialize", 1, **HELLO), b"{\n", b"\n", line("nothing", 2), line("tools/call", 3, name="whoami")]
    answers = relayed(url, token, *calls)
    assert [answers[each]["error"]["code"] for each in (None, 2)] == [-32700, -32601]
    assert answers[3]["result"]["structuredContent"]["email"] == owner.email
    for address, cause in (
        (url, "closed or expired"),
        (f"{server.url}/elsewhere", "404. Check the address"),
        (f"http://127.0.0.1:{free_port()}/mcp", "no usable answer"),
    ):
        answers = relayed(address, "wrong", line("notifications/initialized"), calls[0])
        assert list(answers) == [1]
        assert cause in answers[1]["error"]["message"]


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ([], "Give --as EMAIL"),
        (["--url", "boards.test"], "such as https://"),
        (["--url", "https://boards.test/mcp"], "Set OTTER_TOKEN"),
        (["--url", "https://boards.test", "--read-only"], "the token decides"),
        (["--as", "bo@otter.test"], "There is no data"),
    ],
)
def test_a_wrong_command_says_what_to_do(arguments, advice, tmp_path):
    env = dict.fromkeys(["OTTER_TOKEN", "OTTER_DEV_USER", "OTTER_DATABASE_URL"]) | {"OTTER_DATA_DIR": f"{tmp_path}/no"}
    result = CliRunner().invoke(main, ["mcp", *arguments], env=env)
    assert (result.exit_code != 0, result.stdout, advice in result.stderr) == (True, "", True)
