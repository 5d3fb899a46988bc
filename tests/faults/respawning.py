"""A server that comes back at once when it is killed: the app is built once, and each life is a fork of it.

Run as a program, with the number of a listening socket. Each life prints its process id. It ends with its input.
"""

import os
import socket
import sys
from datetime import timedelta

import uvicorn

from otter_platform.app import create_app
from otter_platform.background import queue

if __name__ == "__main__":
    queue.LEASE = timedelta(seconds=5)  # so that the test need not wait long for a dead worker's jobs
    app = create_app()
    app.platform.database.close()  # each life opens the database afresh, as the last one left it
    while sys.stdin.readline():
        if os.fork() == 0:
            print(os.getpid(), flush=True)
            config = uvicorn.Config(app, log_config=None, access_log=False, ws="none", proxy_headers=False)
            uvicorn.Server(config).run([socket.socket(fileno=int(sys.argv[1]))])
            os._exit(0)
        os.wait()
