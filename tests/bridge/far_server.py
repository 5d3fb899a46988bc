"""A small MCP server on the standard library alone: over stdio when it is run, and over HTTP as `HttpServer`.

`far_server.py FOLDER NAME [QUIRK]` leaves files in FOLDER, by which tests see what it does and tell it when to go on.
"""

import json
import os
import sys
import threading
import time
from pathlib import Path

MODERN = "2026-07-28"
TEXT = {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]}
ODD = {
    "$defs": {"node": {"properties": {"next": {"$ref": "#/$defs/node"}, "size": {"type": ["integer", "null"]}}}},
    "properties": {"tree": {"$ref": "#/$defs/node"}, "filter[a b]": {"type": "object"}, "anything": True},
    "required": "tree",
}
TOOLS = [
    {"name": "echo", "description": "Say it back.", "inputSchema": TEXT, "annotations": {"readOnlyHint": True}},
    {"name": "delegate", "description": "Work for two seconds.", "inputSchema": {"type": "object"}},
    *({"name": name, "inputSchema": {"type": "object"}} for name in ("give", "hold", "inspect", "die", "grow", "hang")),
    {"name": "Odd.Tool", "description": 7, "inputSchema": ODD, "annotations": []},
    {"description": "It has no name."},
    {"name": "research", "inputSchema": {"type": "object"}, "execution": {"taskSupport": "required"}},
]


class Far:
    def __init__(self, folder, name, quirk=""):
        self.folder, self.name, self.quirk = Path(folder), name, quirk
        self.tools, self.is_frozen = list(TOOLS), False
        self.notify = lambda message: None

    def answer(self, message):
        params = message.get("params") or {}
        if self.is_frozen:
            self.wait_for("never")
        if message["method"] == "server/discover" and self.quirk == "fragile":
            os._exit(1)
        if message["method"] == "server/discover" and self.quirk == "modern":
            body = {"result": {"supportedVersions": [MODERN], "capabilities": {"tools": {}}}}
        elif message["method"] == "initialize" and self.quirk != "modern":
            about = {"capabilities": {"tools": {"listChanged": True}}, "serverInfo": {"name": "far", "version": "1"}}
            body = {"result": {"protocolVersion": "2025-06-18", **about}}
        elif message["method"] == "tools/list":
            page = {"tools": self.tools[3:]} if params.get("cursor") else {"tools": self.tools[:3], "nextCursor": "3"}
            body = {"result": page}
        elif message["method"] == "tools/call" and params["name"] == "give":
            body = params["arguments"]["body"]
        elif message["method"] == "tools/call":
            reply = self.call(params["name"], params.get("arguments"), message)
            body = {"result": {"content": [{"type": "text", "text": json.dumps(reply)}], "structuredContent": reply}}
        else:
            body = {"error": {"code": -32601, "message": "Method not found"}}
        if self.quirk == "modern" and "result" in body:
            body["result"] |= {"resultType": "complete", "ttlMs": 0, "cacheScope": "private"}
        return {"jsonrpc": "2.0", "id": message["id"], **body}

    def call(self, tool, arguments, message):
        began = time.time()
        if tool == "die":
            os._exit(3)
        if tool == "hang":
            self.is_frozen = True
            self.wait_for("never")
        if tool == "inspect":
            return {"pid": os.getpid(), "env": dict(os.environ), "cwd": str(Path.cwd()), "message": message}
        if tool == "grow":
            self.tools = [{"name": "echo", "inputSchema": {"properties": {"n": {"type": "integer"}}}}, *TOOLS[2:]]
            self.notify({"jsonrpc": "2.0", "method": "notifications/tools/list_changed"})
        if tool == "hold":
            (self.folder / f"held-{arguments['key']}-{message['id']}").touch()
            self.wait_for(f"release-{arguments['key']}")
        if tool == "delegate":
            (self.folder / f"began-{self.name}").touch()
            self.wait_for(f"began-{arguments['partner']}")
            time.sleep(2)
            return {"server": self.name, "began": began, "ended": time.time()}
        return {"server": self.name, "arguments": arguments}

    def wait_for(self, file):
        deadline = time.monotonic() + 60
        while not (self.folder / file).exists() and time.monotonic() < deadline:
            time.sleep(0.02)

    def serve_stdio(self):
        lock = threading.Lock()

        def send(message):
            with lock:
                print(json.dumps(message), flush=True)

        self.notify = send
        (self.folder / f"pid-{self.name}-{os.getpid()}").touch()
        if self.quirk == "late":
            self.wait_for(f"start-{self.name}")
        for message in map(json.loads, sys.stdin):
            if "id" in message:
                threading.Thread(target=lambda each=message: send(self.answer(each)), daemon=True).start()
        if self.quirk == "stubborn":
            time.sleep(300)


class HttpServer:
    """Keeps every request's headers and body. While `status` is set it answers with that alone."""

    def __init__(self, far):
        from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

        self.requests, self.status, self.session = [], None, "first"
        outer = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                outer.requests.append(({key.lower(): value for key, value in self.headers.items()}, message))
                is_stale = self.headers.get("Mcp-Session-Id", outer.session) != outer.session
                status = outer.status or (404 if is_stale else 200 if "id" in message else 202)
                body = json.dumps(far.answer(message)).encode() if status == 200 else b""
                self.send_response(status)
                self.send_header("Content-Type", "application/json")
                self.send_header("Content-Length", str(len(body)))
                if message.get("method") == "initialize":
                    self.send_header("Mcp-Session-Id", outer.session)
                self.end_headers()
                self.wfile.write(body)

            def do_GET(self):
                self.send_error(405)

            def log_message(self, *_arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/mcp"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


if __name__ == "__main__":
    Far(*sys.argv[1:]).serve_stdio()
