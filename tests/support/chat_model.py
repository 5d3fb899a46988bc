"""A chat model on loopback that streams what the test has scripted."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler

from tests.support.model_server import ModelServer
from tests.support.receiver import Request

HOLD = "hold"  # among a reply's chunks: wait here until the test sets `released`


def delta(finish=None, **fields):
    return {"choices": [{"index": 0, "delta": fields, "finish_reason": finish}]}


def says(text):
    return [*(delta(content=text[at : at + 5]) for at in range(0, len(text), 5)), delta("stop")]


def calls(*wanted):
    """Each is a tool's name and its arguments, which come in two pieces."""
    chunks = []
    for index, (name, arguments) in enumerate(wanted):
        text = arguments if isinstance(arguments, str) else json.dumps(arguments)
        first = {"index": index, "id": f"call_{index}", "function": {"name": name, "arguments": text[:3]}}
        chunks += [delta(tool_calls=[first]), delta(tool_calls=[{"index": index, "function": {"arguments": text[3:]}}])]
    return [*chunks, delta("tool_calls")]


class ChatModel(ModelServer):
    """`replies` holds the chunks of each next reply, or an HTTP status. After those, it gives `always`."""

    def __init__(self):
        super().__init__()
        self.RequestHandlerClass = _Handler
        self.reset()

    def reset(self):
        self.released.set()
        self.replies, self.always, self.requests, self.released = [], says("All done."), [], threading.Event()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        server.requests.append(Request(self.path, {}, self.rfile.read(int(self.headers["content-length"]))))
        if "/embeddings" in self.path:
            reply = server.reply_to(server.requests[-1])
        else:
            reply = server.replies.pop(0) if server.replies else server.always
        released = server.released
        with suppress(OSError):  # the client may have given up
            self.send_response_only(reply if isinstance(reply, int) else 200)
            self.send_header("Content-Type", "text/event-stream" if isinstance(reply, list) else "application/json")
            self.end_headers()
            if not isinstance(reply, list):
                self.wfile.write(json.dumps(reply).encode())
                return
            for chunk in reply:
                if chunk == HOLD:
                    released.wait()
                else:
                    self.wfile.write(f": waiting\r\n\r\ndata: {json.dumps(chunk, ensure_ascii=False)}\r\n\r\n".encode())
            self.wfile.write(b"data: [DONE]\n\n")
