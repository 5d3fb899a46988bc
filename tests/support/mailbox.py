"""A real SMTP server on loopback that keeps what it is sent, and a server that sends to it."""

import asyncio
import re
import socket
import threading
from email import message_from_bytes, policy

import pytest
from aiosmtpd.smtp import SMTP

from otter_platform.testing import Server


class Mailbox:
    """`tls` is a server's SSLContext for TLS from the first byte; `options` are those of aiosmtpd's SMTP."""

    def __init__(self, tls=None, **options):
        self.messages = []
        self.refusal = None  # such as "451 Try later"
        listener = socket.create_server(("127.0.0.1", 0))
        self.port = listener.getsockname()[1]
        self._loop = loop = asyncio.new_event_loop()
        serving = loop.create_server(lambda: SMTP(self, hostname="mx", loop=loop, **options), sock=listener, ssl=tls)
        self._server = loop.run_until_complete(serving)
        self._thread = threading.Thread(target=loop.run_forever, daemon=True)
        self._thread.start()

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._server.close()
        self._loop.close()

    @property
    def environment(self):
        place = {"OTTER_SMTP_HOST": "127.0.0.1", "OTTER_SMTP_PORT": str(self.port), "OTTER_SMTP_SECURITY": "none"}
        return place | {"OTTER_MAIL_FROM": "boards@otter.test"}

    def take(self, server, address):
        """Have the server send what is due, and give what has come for this address since the last time."""
        server.run_background_work("mail.send", "mail.account")
        taken = [each for each in self.messages if each.recipients == [address]]
        self.messages = [each for each in self.messages if each.recipients != [address]]
        return taken

    async def handle_DATA(self, _server, _session, envelope):  # noqa: N802
        if self.refusal:
            return self.refusal
        message = message_from_bytes(envelope.content, policy=policy.default)
        message.recipients = envelope.rcpt_tos
        self.messages.append(message)
        return "250 OK"


def link_in(message):
    return re.search(r"(?m)^https?://\S+", message.get_content())[0]


@pytest.fixture(scope="module")
def mailbox():
    with Mailbox() as running:
        yield running


@pytest.fixture(scope="module")
def mailing_server(mailbox, new_database, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name, value in mailbox.environment.items():
            patch.setenv(name, value)
        server = Server(tmp_path_factory.mktemp("mailing"), database_url=new_database())
    with server:
        yield server


@pytest.fixture(name="server")
def server_with_mail(mailing_server):
    """Import it, with `mailbox` and `mailing_server`, and a module's `server`, `owner` and `board` have mail."""
    yield mailing_server
    mailing_server.close_clients()
