"""What the pages that let someone in have in common: their forms, their cookie, and where to go afterwards."""

import re
from typing import Any

from flask import Response, request

from otter_platform.accounts.mail import can_send_mail
from otter_platform.accounts.sign_in import SIGN_IN_LIFETIME, has_admin
from otter_platform.accounts.single_sign_on import sign_in_methods
from otter_platform.doors.requests import COOKIE, current_visit, error_headers
from otter_platform.doors.web.pages import current_platform, page, redirect_to
from otter_platform.model.errors import BadInput, Conflict, NotSignedIn, OtterError, TooOften
from otter_platform.model.records import Caller

CORRECTABLE = (BadInput, Conflict, NotSignedIn, TooOften)
# Browsers read //host and /\host as another site, and drop tabs and line breaks before they look.
_LOCAL_PATH = re.compile(r"/(?!/)[!-\[\]-~]*")


def sign_in_page(going_to: str, error: OtterError | None = None) -> Response:
    with current_platform().database.read() as conn:
        is_new = not has_admin(conn)
    return form_page("sign_in.html", None, error, next=going_to, is_new=is_new)


def form_page(template: str, caller: Caller | None, error: OtterError | None, **values: Any) -> Response:
    platform = current_platform()
    response = page(
        template,
        caller,
        status=error.status if error else 200,
        error=error,
        typed={name: request.form.get(name, "") for name in ("email", "name")},
        passwords=platform.settings.passwords,
        sends_mail=can_send_mail(platform),
        methods=sign_in_methods(platform),
        **values,
    )
    if error:
        response.headers.update(error_headers(error, platform.settings))
    return response


def next_path() -> str:
    return local_path(request.values.get("next", ""))


def local_path(wanted: str) -> str:
    return wanted if _LOCAL_PATH.fullmatch(wanted) else "/"


def signed_in(token: str, path: str) -> Response:
    response = redirect_to(path)
    response.set_cookie(COOKIE, token, max_age=SIGN_IN_LIFETIME, **cookie_marks())
    return response


def without_cookie(response: Response) -> Response:
    if current_visit().credentials.cookie:
        response.delete_cookie(COOKIE, **cookie_marks())
    return response


def cookie_marks() -> dict[str, Any]:
    return {"httponly": True, "samesite": "Lax", "secure": current_platform().settings.base_url.startswith("https:")}
