"""The file and the names, with no server running."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from otter_platform.api import Person, PluginError
from otter_platform.host.checks import read_server_settings
from otter_plugins.bridge import plugin
from otter_plugins.bridge.config import parse_entry, read_entries
from otter_plugins.bridge.names import prefixes, tool_names


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read: No such file"),
        (b'{"mcpServers":\n {,}}', "is not JSON: .*line 2"),
        (b'{"a": "\xe9"}', "is not UTF-8"),
        (b'{"servers": {}}', 'needs one "mcpServers" object'),
        (b"[]", 'needs one "mcpServers" object'),
    ],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, monkeypatch, content, cause):
    if content:
        (tmp_path / "servers.json").write_bytes(content)
    monkeypatch.setenv("OTTER_BRIDGE_FILE", str(tmp_path / "servers.json"))
    with pytest.raises(PluginError, match=f"OTTER_BRIDGE_FILE is wrong.*servers.json {cause}"):
        read_server_settings(plugin)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"command": "x", "description": " "}, "description: "),
        ({"command": "x", "url": "http://a.test"}, "either command or url"),
        ({"command": "x", "args": "hush"}, "args: "),
        ({"command": "x", "who": "members"}, 'who: takes "admins"'),
        ({"command": "x", "env": {"A": "${OTTER_MODELS_KEY}"}}, "OTTER_MODELS_KEY is this server's own"),
        ({"command": "x", "env": {"A": "${NOT_SET_ANYWHERE}"}}, "NOT_SET_ANYWHERE is not set"),
        ({"url": "ftp://hush@a.test"}, "url: must begin"),
        ({"url": "http://a.test", "type": "sse"}, "sse transport is not supported"),
        ({"url": "http://a.test", "headers": {"X-Key": "hush\n"}}, "headers: X-Key"),
    ],
)
def test_a_bad_entry_is_explained_without_its_values(entry, cause):
    with pytest.raises(ValueError, match=cause) as refused:
        parse_entry({"description": "A server"} | entry)
    assert "hush" not in str(refused.value)


def test_a_name_given_twice_is_noticed(tmp_path):
    entry = '{"command": "${NOT_SET_ANYWHERE:-x}", "description": "y"}'
    (tmp_path / "f").write_text(f'\ufeff{{"mcpServers": {{"a": {entry}, "a": {entry}, "b": {entry}}}}}')
    entries = read_entries(tmp_path / "f")
    assert parse_entry(entries["b"]).command == "x"
    with pytest.raises(ValueError, match="twice"):
        parse_entry(entries["a"])


def test_an_address_counts_only_once_verified():
    config = parse_entry({"command": "x", "description": "y", "who": "bo@otter.test"})
    people = [Person(id="p", email="bo@otter.test", name="", verified=each, is_admin=True) for each in (True, False)]
    assert [config.allows(each) for each in people] == [True, False]


def test_names_are_cleaned_and_only_collisions_get_a_hash():
    assert prefixes(["win.box 2", "Café", "2nd"]) == {"win.box 2": "win_box_2", "Café": "cafe", "2nd": "s_2nd"}
    assert prefixes(["a_b", "a.b"]) == {"a_b": "a_b", "a.b": "a_b_2e7336"}


NAMES = st.lists(st.tuples(st.sampled_from(["", "a" * 70]), st.text("aA._ 2é水", max_size=3)).map("".join), unique=True)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(NAMES, NAMES)
def test_names_are_valid_distinct_and_the_same_in_any_order(servers, tools):
    def names(servers, tools):
        return {
            (server, tool): f"{prefix}__{name}"
            for server, prefix in prefixes(servers).items()
            for tool, name in tool_names(prefix, tools).items()
        }

    made = names(servers, tools)
    assert len(set(made.values())) == len(servers) * len(tools)
    assert all(re.fullmatch(r"[a-z][a-z0-9_]{0,63}", name) and name.count("__") == 1 for name in made.values())
    assert made == names(servers[::-1], tools[::-1])
