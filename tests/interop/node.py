"""The Node.js programs in this folder's package.json."""

import os
import shutil
import subprocess
from functools import cache
from pathlib import Path

from tests.support.programs import missing

HERE = Path(__file__).parent
OLDEST = 22


def run(script, *arguments, home):
    """`script` is under node_modules. It gets a home of its own, and none of the developer's proxies."""
    path = HERE / "node_modules" / script
    if _version() < OLDEST:
        missing(f"Node.js {OLDEST} or later")
    if not path.exists():
        missing(f"{script} (make test-interop)")
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "NO_COLOR": "1"}
    return subprocess.run(["node", path, *arguments], cwd=HERE, env=env, capture_output=True, text=True, timeout=180)


@cache
def _version():
    return int(subprocess.check_output(["node", "-v"], text=True)[1:].split(".")[0]) if shutil.which("node") else 0
