"""Real nginx on loopback, with the configuration that the docs give."""

import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.programs import missing

DOCS = Path(__file__).parents[2] / "docs/operating/proxy.md"


@contextmanager
def nginx(folder, host, port, certificate, upstream):
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin") or missing("nginx")
    (site,) = re.findall(r"```nginx\n(.*?)```", DOCS.read_text(), re.DOTALL)
    for theirs, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "boards.example.com": host,
        "/etc/ssl/otter/fullchain.pem": certificate,
        "/etc/ssl/otter/privkey.pem": certificate,
        "http://127.0.0.1:8000": upstream,
    }.items():
        assert theirs in site
        site = site.replace(theirs, str(ours))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    places = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    file = folder / "nginx.conf"
    process_settings = f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}"
    file.write_text(f"{process_settings} http {{ access_log off; {places} {site} }}")
    with subprocess.Popen([program, "-e", "stderr", "-p", folder, "-c", file]) as process:
        try:
            while not _listens(port):
                assert process.poll() is None, "nginx did not start"
                time.sleep(0.02)
            yield
        finally:
            process.terminate()


def _listens(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
