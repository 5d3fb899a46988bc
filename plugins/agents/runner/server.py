"""Calling the server, through its restarts, and through the approvals of a board that asks first."""

import logging
import secrets
import time
from typing import Any

import httpx

log = logging.getLogger(__name__)

LONGEST_RETRY_SECONDS = 5


class Refused(Exception):
    def __init__(self, message: str, status: int = 403) -> None:
        super().__init__(message)
        self.status = status


class NotApproved(Refused):
    """The person declined, or the approved call failed. Asking again would pester them."""


class Server:
    def __init__(self, url: str, token: str) -> None:
        self.url, self.token = url, token
        self._http = httpx.Client(base_url=url, headers={"Authorization": f"Bearer {token}"}, timeout=60)

    def once(self, method: str, path: str, key: str | None = None, /, **arguments: Any) -> Any:
        """Raises Refused for the server's no, and an httpx error for a failure that may pass."""
        given = {name: value for name, value in arguments.items() if value is not None}
        if method == "GET":
            response = self._http.get(path, params=given)
        else:
            response = self._http.request(method, path, json=given, headers={"Idempotency-Key": key} if key else {})
        if response.status_code == 429 or response.is_server_error:
            response.raise_for_status()
        try:
            reply = response.json()
            if response.is_success:
                return reply
            raise Refused(reply["error"]["message"], response.status_code)
        except (ValueError, KeyError, TypeError):
            raise httpx.DecodingError(f"it answered {response.status_code}, and not in its own JSON") from None

    def call(self, method: str, path: str, /, **arguments: Any) -> Any:
        """Try until the server answers. A write happens once, however often it is sent."""
        key, pause = secrets.token_hex(16), 0.0
        while True:
            try:
                return self.once(method, path, key, **arguments)
            except httpx.HTTPError as error:
                if not pause:
                    log.warning("The server does not answer (%s). Trying again until it does.", error)
            time.sleep(pause := min(pause * 2 or 0.25, LONGEST_RETRY_SECONDS))

    def change(self, method: str, path: str, /, **arguments: Any) -> Any:
        """The same, and if the call needs a person's approval, wait for that."""
        reply = self.call(method, path, **arguments)
        if not (approval := reply.get("approval")):
            return reply
        log.info("This board asks first. Waiting for an approval at %s", approval["url"])
        while approval["status"] in ("pending", "running"):
            time.sleep(1)
            approval = self.call("GET", f"/api/approvals/{approval['id']}")
        if approval["status"] != "done":
            raise NotApproved(approval.get("error", {}).get("message", f"The approval was {approval['status']}."))
        return approval["result"]
