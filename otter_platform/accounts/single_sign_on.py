"""Signing in at another site, by a plugin's method."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import update

from otter_platform.accounts.addresses import proven_person
from otter_platform.accounts.sign_in import checked_details, open_account_link, redeem, spend_link, start_sign_in
from otter_platform.host.platform import Platform
from otter_platform.model import limits
from otter_platform.model.errors import Forbidden, NotFound, OtterError, Unavailable
from otter_platform.model.mail import one_line
from otter_platform.model.sign_in_methods import Identity, SignInMethod
from otter_platform.storage.people import active_person
from otter_platform.storage.schema import people

log = logging.getLogger(__name__)


def sign_in_methods(platform: Platform) -> list[SignInMethod]:
    methods: dict[str, SignInMethod] = {}
    for hook in platform.plugins.server_hooks("otter_sign_in_methods"):
        try:
            for method in hook(settings=platform.plugins.entries[hook.plugin].server_settings) or ():
                methods.setdefault(method.name, method)
        except Exception:
            log.exception("The plugin %s failed in otter_sign_in_methods", hook.plugin)
    return list(methods.values())


def method_named(platform: Platform, name: str) -> SignInMethod:
    for method in sign_in_methods(platform):
        if method.name == name:
            return method
    raise NotFound("no such way to sign in.")


@contextmanager
def failures_explained(method: SignInMethod) -> Iterator[None]:
    try:
        yield
    except OtterError:
        raise
    except Exception as error:
        log.exception("Signing in by %s failed", method.name)
        raise Unavailable(f"Signing in with {method.title} failed. The server's log has the cause.") from error


def sign_in_as(platform: Platform, identity: Identity, going_to: str) -> tuple[str, str]:
    """Sign in the person whom the other site identified.

    Returns the cookie's token and the path to go to next. If `going_to` is the page of an invitation or of the first
    account's link, that link can admit a new person.
    """
    details = checked_details(identity.email, one_line(identity.name)[: limits.NAME])
    page, _, token = going_to.partition("?")[0].rpartition("/")
    with platform.database.write() as conn:
        is_welcome = active_person(conn, details.email) is not None or identity.may_sign_up
        first_link = open_account_link(conn, token) if page == "/welcome" else None
        if first_link and first_link.email is None:
            spend_link(conn, first_link)
            person, going_to = proven_person(platform.database, conn, details.email), "/"
            conn.execute(update(people).where(people.c.id == person.id).values(is_admin=True))
        elif is_welcome:
            person = proven_person(platform.database, conn, details.email)
        elif page == "/join":
            # The invitation is redeemed in this transaction. Otherwise it could make any number of accounts.
            person = proven_person(platform.database, conn, details.email)
            going_to = f"/boards/{redeem(platform, conn, person, token)}"
        else:
            raise Forbidden(f"{details.email} has no account here. Ask an admin or a board's owner to invite you.")
        conn.execute(update(people).where(people.c.id == person.id, people.c.name == "").values(name=details.name))
        return start_sign_in(conn, person.id), going_to
