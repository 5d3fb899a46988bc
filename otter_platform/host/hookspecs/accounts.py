"""Hooks for the whole server, whatever the boards' switches. `settings` is the plugin's `server_settings`."""

from collections.abc import Iterable
from typing import Any

from otter_platform.host.hookspecs.markers import hookspec
from otter_platform.model.mail import Mail
from otter_platform.model.sign_in_methods import SignInMethod


@hookspec
def otter_send_mail(mail: Mail, settings: Any) -> None:
    """In the background: deliver one mail. The first plugin that can send mail gets all of it.

    After an exception the mail is tried again later, unless it is BadInput, which says that it can never go.
    """
    raise NotImplementedError


@hookspec
def otter_can_send_mail(settings: Any) -> bool:
    """Often, so ask nothing outside: whether `otter_send_mail` is set up. Without this hook it is.

    An exception counts as no.
    """
    raise NotImplementedError


@hookspec
def otter_sign_in_methods(settings: Any) -> Iterable[SignInMethod]:
    """For each sign-in page, so ask nothing outside: ways to sign in. After an exception they are not offered."""
    raise NotImplementedError
