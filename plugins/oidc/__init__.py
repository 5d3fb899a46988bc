"""Single sign-on."""

from otter_platform.api import Plugin

plugin = Plugin("oidc", title="Single sign-on", api=1)
