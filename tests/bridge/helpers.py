import json
import subprocess
import sys
import time
from pathlib import Path

FAR_SERVER = Path(__file__).with_name("far_server.py")


def stdio(folder, name, quirk="", **more):
    arguments = ["-I", "-S", str(FAR_SERVER), str(folder), name, quirk]
    return {"command": sys.executable, "args": arguments, "description": "Runs the builds", **more}


def write_servers(folder, servers):
    file = folder / "servers.json"
    file.write_text(json.dumps({"mcpServers": servers}))
    return file


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline, "It never came true."
        time.sleep(0.05)
    return found


def pids(folder, name="*"):
    return [int(file.name.rpartition("-")[2]) for file in folder.glob(f"pid-{name}-*")]


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True).stdout.strip()
    return bool(state) and not state.startswith("Z")
