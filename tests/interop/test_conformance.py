"""The official MCP conformance suite in both protocol generations, and the inspector's lint of every tool's schema."""

import json
import re
from pathlib import Path

import pytest

from otter_platform.testing import Server
from tests.interop import conformance_plugin, node

pytestmark = pytest.mark.interop
DOCS = Path(__file__).parents[2] / "docs/assistants/connecting.md"
IN_BOTH = """dns-rebinding-protection prompts-get-simple prompts-get-with-args prompts-list resources-list
resources-read-text server-sse-multiple-streams tools-call-error tools-call-simple-text tools-list"""
HANDSHAKE = "ping server-initialize tools-call-elicitation"
SESSIONLESS = """caching http-header-validation sep-2164-resource-not-found server-stateless
input-required-result-missing-input-response input-required-result-multi-round input-required-result-request-state
input-required-result-result-type input-required-result-tampered-state input-required-result-unsupported-methods
input-required-result-validate-input"""
# Checks of server-stateless that call the suite's own tools for sampling and for changing a list.
NEED_OTHER_TOOLS = {
    "sep-2575-server-rejects-undeclared-capability",
    "sep-2575-missing-capability-http-400",
    "sep-2575-server-sends-prompts-list-changed-on-subscription",
    "sep-2575-server-sends-tools-list-changed-on-subscription",
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With a dev user, because the suite sends no credentials."""
    data = tmp_path_factory.mktemp("data")
    with Server(data, plugins=[conformance_plugin.plugin], dev_user="dev@otter.test") as running:
        dev = running.client()
        board = dev.call("create_board", title="Launch")["id"]
        for name in running.platform.plugins.switchable:
            dev.call("set_plugin", board=board, name=name, enabled=True)
        yield running


def left_out():
    rows = DOCS.read_text().partition("| Left out |")[2].splitlines()
    return {name for row in rows[2:] for name in re.findall(r"`([\w-]+)`", row.split("|")[1])}


@pytest.mark.parametrize(
    ("package", "options", "own"),
    [("handshake", [], HANDSHAKE), ("sessionless", ["--spec-version", "2026-07-28"], SESSIONLESS)],
    ids=["handshake", "sessionless"],
)
def test_each_scenario_passes_or_the_docs_say_why_it_is_left_out(server, tmp_path, package, options, own):
    options = ["--url", f"{server.url}/mcp", "--suite", "all", "--output-dir", tmp_path, *options]
    ran = node.run(f"conformance-{package}/dist/index.js", "server", *options, home=tmp_path)
    checks = {
        re.fullmatch(r"server-(.+)-\d{4}-\d\d-\d\dT.*", each.parent.name)[1]: json.loads(each.read_text())
        for each in tmp_path.glob("*/checks.json")
    }
    applying = {*IN_BOTH.split(), *own.split()}
    assert applying <= set(checks), ran.stderr
    for name in applying:
        counted = [each for each in checks[name] if each["id"] not in NEED_OTHER_TOOLS]
        assert [each for each in counted if each["status"] in ("FAILURE", "WARNING")] == [], name
        assert any(each["status"] == "SUCCESS" for each in counted), name
        # Some scenarios take any text or any error, and would pass on a refusal.
        assert "no such tool" not in json.dumps(counted), name
        if name.startswith(("tools-call", "input-required")):
            assert ('"isError": true' in json.dumps(counted)) == (name == "tools-call-error"), name
    assert set(checks) - applying == set(checks) & left_out()


def test_the_inspector_finds_no_fault_in_any_schema(server, tmp_path):
    options = ["--cli", f"{server.url}/mcp/all", "--transport", "http", "--method", "tools/list", "--strict"]
    linted = node.run(".bin/mcp-inspector", *options, home=tmp_path)
    assert (linted.returncode, linted.stderr) == (0, "")
    assert {each["name"] for each in json.loads(linted.stdout)["tools"]} == set(
        server.client().mcp(path="/mcp/all").tools()
    )
