"""A way to sign in at another site. The plugin speaks its protocol; the core keeps the cookies and the accounts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class SignInAttempt:
    """One browser's trip to the other site and back. Any worker may see either end."""

    callback_url: str  # where the other site must send the browser, with `state` in the query
    state: str
    kept: dict[str, str] = field(default_factory=dict)  # what `begin` puts here, `finish` finds; it travels in a cookie


@dataclass(frozen=True)
class Identity:
    """Someone who has proved that this address is theirs."""

    email: str
    name: str = ""
    may_sign_up: bool = False  # gets an account even if nobody has invited them


@dataclass(frozen=True)
class SignInMethod:
    """Both functions may wait on the network. The message of an OtterError that they raise is shown to the person."""

    name: str  # in its addresses: /sign-in/NAME and /sign-in/NAME/callback
    title: str  # follows "Continue with"
    begin: Callable[[SignInAttempt], str]  # gives the address to send the browser to
    finish: Callable[[SignInAttempt, Mapping[str, str]], Identity]  # gets the callback's query, with `state` checked
