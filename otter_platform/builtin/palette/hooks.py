"""Where the palette attaches to the core."""

from flask import Blueprint

from otter_platform.builtin.palette.pages import routes
from otter_platform.host.features import feature_hook


@feature_hook
def pages() -> Blueprint:
    return routes
