"""An HTTP server on loopback that notes what it is sent, and answers as the test says."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer


@dataclass
class Request:
    path: str
    headers: dict[str, str]
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Receiver(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 32

    def __init__(self, tls=None, host="127.0.0.1", port=0):
        super().__init__((host, port), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.port = self.server_address[1]
        self.url = f"http://{host}:{self.port}"
        self.requests = []
        self.status, self.headers, self.body = 200, {}, b""
        self.before_answering = lambda: None
        self.drips_after = None  # bytes to send in place of an answer, followed by a trickle that never ends
        self.stopping = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_error):
        self.stopping.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        receiver = self.server
        headers = {name.lower(): value for name, value in self.headers.items()}
        receiver.requests.append(Request(self.path, headers, self.rfile.read(int(headers.get("content-length", 0)))))
        receiver.before_answering()
        with suppress(OSError):  # the client may have given up
            if receiver.drips_after is not None:
                self.wfile.write(receiver.drips_after)
                while not receiver.stopping.wait(0.02):
                    self.wfile.write(b"a")
                return
            self.send_response_only(receiver.status)
            for name, value in receiver.headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(receiver.body)

    def do_GET(self):
        self.do_POST()
