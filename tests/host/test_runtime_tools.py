import re
from pathlib import Path

import pytest

from otter_platform.api import PluginError, RuntimeTool, Toolbox, ToolGroup
from otter_platform.testing import CallError, Server

PAGE = Path(__file__).parents[2] / "docs/assistants/bridge.md"


def test_the_documented_plugin_works_and_its_tools_come_and_go(tmp_path):
    example = {"__name__": "greeter"}
    exec(re.search(r"```python\n(.*?)```", PAGE.read_text(), re.DOTALL)[1], example)
    with Server(tmp_path, plugins=[example["plugin"]]) as server:
        person, runtime = server.person(), server.platform.registry.external
        assert person.call("greetings__hello", name="Bo") == {"text": "Hello, Bo"}

        group, changes = server.platform.lifespans.state("greeter", ToolGroup), runtime.changes
        tool = RuntimeTool("fail", "Divide by zero.", {}, lambda work, arguments: 1 / 0)
        for tools in ([tool, tool], [RuntimeTool("Bad name", "x", {}, print)], [RuntimeTool("mute", "", {}, print)]):
            with pytest.raises(PluginError):
                group.offer(tools)
        for name in ("greetings", "two__parts"):
            with pytest.raises(PluginError):
                Toolbox(runtime, "greeter").group(name)
        assert runtime.changes == changes

        group.withdraw("Out to lunch.")
        assert runtime.changes > changes
        assert person.call("discover_tools", pattern="greetings")["tools"] == []
        with pytest.raises(CallError, match="Out to lunch"):
            person.call("greetings__hello", name="Bo")
        group.offer([tool])
        assert person.http.post("/api/tools/greetings__hello").status_code == 404
        with pytest.raises(CallError, match="The plugin greeter failed"):
            person.call("greetings__fail")
