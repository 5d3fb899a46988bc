"""An OpenAI-compatible server on loopback that notes what it is sent, and behaves as the test says."""

import json
import threading
import zlib
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

from tests.support.receiver import Request

KEY = "sk-test-0123456789abcdef"


def word_vector(text):
    vector = [0.0] * 64
    for word in text.lower().split():
        vector[zlib.crc32(word.encode()) % 64] += 1
    return vector


class ModelServer(ThreadingTCPServer):
    """`mode` is up, down (drops the connection), hanging, dripping, garbage, or an HTTP status such as 429."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}/v1"
        self.requests = []
        self.mode = "up"
        self.script = []  # modes for the next requests, before `mode` applies again
        self.retry_after = None
        self.error_code = None
        self.refuses = set()  # fields of a request that earn a 400
        self.refused_word = None  # in a text to embed, it earns a 400
        self.content, self.finish_reason = '{"steps": ["Draft it", "Review it", "Send it"]}', "stop"
        self.vector = word_vector
        self.shuffled = False
        self.rewrite = lambda reply: reply
        self.hung = threading.Semaphore(0)  # released once by each request that hangs
        self.released = threading.Event()  # set it, and those that hang are answered

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_error):
        self.released.set()
        self.shutdown()
        self.server_close()

    def configure(self, monkeypatch, *, chat="test-chat", embedding=None, **settings):
        """Point the servers that start after this at it. `settings` are further OTTER_ variables."""
        named = {"models_url": self.url, "models_key": KEY, "chat_model": chat, "embedding_model": embedding}
        for name, value in (named | {"local_embeddings": "false"} | settings).items():
            monkeypatch.setenv(f"OTTER_{name.upper()}", str(value or ""))

    @property
    def chats(self):
        return [each.json for each in self.requests if "/chat/completions" in each.path]

    @property
    def embedded(self):
        """Every text that it was asked to embed."""
        return [text for each in self.requests if "/embeddings" in each.path for text in each.json["input"]]

    def holds_refused_word(self, request):
        return any(self.refused_word in text.split() for text in request.json.get("input", ()))

    def reply_to(self, request):
        if "/embeddings" in request.path:
            data = [{"index": at, "embedding": self.vector(text)} for at, text in enumerate(request.json["input"])]
            return {"object": "list", "data": data[::-1] if self.shuffled else data}
        message = {"role": "assistant", "content": self.content}
        return {"choices": [{"index": 0, "message": message, "finish_reason": self.finish_reason}]}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(self.path, headers, self.rfile.read(int(headers.get("content-length", 0))))
        self.server.requests.append(request)
        with suppress(OSError):  # the client may have given up
            self._answer(self.server, request)

    def _answer(self, server, request):
        mode = server.script.pop(0) if server.script else server.mode
        if mode == "hanging":
            server.hung.release()
            server.released.wait()
        if mode == "down":
            return
        if mode == "dripping":
            self._send(200, "")
            while not server.released.wait(0.02):
                self.wfile.write(b" ")
        elif mode == "garbage":
            self._send(200, "<html>Welcome to nginx</html>")
        elif isinstance(mode, int) or server.refuses & request.json.keys() or server.holds_refused_word(request):
            # Real services quote the key in their errors too.
            error = {"message": f"Refused {request.path} for {request.headers.get('authorization')}"}
            error["code"] = server.error_code
            self._send(mode if isinstance(mode, int) else 400, json.dumps({"error": error}))
        else:
            self._send(200, json.dumps(server.rewrite(server.reply_to(request))))

    def _send(self, status, body):
        self.send_response_only(status)
        self.send_header("Content-Type", "application/json")
        if status != 200 and self.server.retry_after is not None:
            self.send_header("Retry-After", str(self.server.retry_after))
        self.end_headers()
        self.wfile.write(body.encode())
