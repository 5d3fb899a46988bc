from concurrent.futures import ThreadPoolExecutor

import pytest

from otter_platform.testing.clients import McpClient
from tests.bridge.helpers import eventually, is_running, pids, stdio, write_servers
from tests.support.process import ServerProcess


@pytest.mark.plugin("bridge")
@pytest.mark.interop
def test_two_servers_with_the_same_tool_overlap_and_end_with_their_workers(tmp_path):
    servers = {name: stdio(tmp_path, name, "stubborn", who="everyone") for name in ("win.box 1", "win.box 2")}
    settings = {"OTTER_DATA_DIR": tmp_path / "data", "OTTER_DEV_USER": "bo@otter.test"}
    settings["OTTER_BRIDGE_FILE"] = write_servers(tmp_path, servers)
    with ServerProcess(tmp_path, settings, workers=2) as process:
        eventually(lambda: len(pids(tmp_path)) == 4)
        with McpClient(f"{process.url}/mcp", {}) as assistant, ThreadPoolExecutor(2) as pool:
            eventually(lambda: {"win_box_1__delegate", "win_box_2__delegate"} <= set(assistant.tools()))
            # Each waits for the other to begin, and gives up in the end, so one after the other cannot pass.
            first = pool.submit(assistant.call, "win_box_1__delegate", partner="win.box 2")
            second = pool.submit(assistant.call, "win_box_2__delegate", partner="win.box 1")
            calls = [first.result(), second.result()]
        assert [each["server"] for each in calls] == list(servers)
        assert min(each["ended"] for each in calls) - max(each["began"] for each in calls) > 1.9

        # These servers ignore the end of their input, and the workers get no chance to tidy up.
        assert all(map(is_running, pids(tmp_path)))
        process.kill()
        eventually(lambda: not any(map(is_running, pids(tmp_path))))
