"""Stands in for a command-line agent. The card's title says what to do. Each start adds a line to starts.jsonl."""

import json
import os
import signal
import subprocess
import sys
import time
import urllib.request
from pathlib import Path


def tool(name, **arguments):
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": name, "arguments": arguments}}
    headers = {"Authorization": f"Bearer {os.environ['OTTER_TOKEN']}", "MCP-Protocol-Version": "2025-11-25"}
    headers |= {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    request = urllib.request.Request(os.environ["OTTER_MCP_URL"], json.dumps(call).encode(), headers)
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as response:
        return json.load(response)["result"]["structuredContent"]


def main():
    given = json.loads(sys.stdin.read().splitlines()[-1])
    card, deed = given["card"]["id"], given["card"]["title"].split()[0]
    answers = [each["text"] for each in given["work"] if each["kind"] == "answered"]
    pids = [os.getpid()]
    if deed == "Hang":
        pids.append(subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)"]).pid)
    start = {"at": time.time(), "pids": pids, "arguments": sys.argv[1:], "env": dict(os.environ), **given}
    with Path("starts.jsonl").open("a") as starts:
        starts.write(json.dumps(start) + "\n")

    if deed == "Hang":
        signal.pause()
    elif deed == "Fail":
        print("No disk")
        sys.exit(3)
    elif deed == "Ask" and not answers:
        tool("move_card", card=card, list_name="Doing")
        tool("report_progress", card=card, text="Read the code")
        tool("ask_person", card=card, question="Which colour?", options=["Red", "Blue"])
    elif deed == "Ask":
        tool("edit_card", card=card, description=f"Painted {answers[0]}")
        tool("hand_over", card=card, list_name="Review", note="Please check the paint")
    else:
        print("x" * 100_000)
        print(f"Did it with {os.environ['OTTER_TOKEN']}")


if __name__ == "__main__":
    main()
