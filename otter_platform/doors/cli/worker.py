"""The app for a process that does nothing but serve it, and so may tune what is global to the process."""

import ctypes
import gc
import platform
import sys
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from otter_platform.doors.router import Router

_M_ARENA_MAX = -8  # in glibc's malloc.h


def create_worker() -> "Router":
    if platform.libc_ver()[0] == "glibc":
        # Otherwise each thread keeps what it has freed in an arena of its own. Python runs one at a time anyway.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    # httpx imports its command line, with rich and pygments if they are installed, and does without if that fails.
    sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
    _import_mcp_lazily()

    from otter_platform.app import create_app

    app = create_app()
    gc.collect()
    gc.freeze()  # what is left lives as long as the process, so a full collection need not stall a call to walk it
    return app


def _import_mcp_lazily() -> None:
    """The SDK has hundreds of models, and a server uses few. Imported like this, each is built when first used."""
    from pydantic import BaseModel

    BaseModel.model_config["defer_build"] = True
    try:
        import_module("mcp.server.lowlevel")
    finally:
        del BaseModel.model_config["defer_build"]
