"""The public address that hosts post to. The proof is checked on the raw body, before anything in it is read."""

import hmac
from datetime import timedelta
from urllib.parse import unquote_to_bytes

from flask import Blueprint, request
from pydantic import ValidationError
from sqlalchemy import delete, exists, select

from otter_platform.api import BadInput, Conflict, Context, Forbidden, NotFound, work_on
from otter_plugins.git import payloads
from otter_plugins.git.linking import act_on
from otter_plugins.git.model import Delivery, GitHook, plugin
from otter_plugins.git.news import Host, News

MOST_BYTES = 10_000_000
DELIVERIES_KEPT = timedelta(days=7)
# Where each host puts its proof, the event's name and the delivery's id. The first header that is there counts.
_PROOF = {
    "github": ["X-Hub-Signature-256"],
    "gitlab": ["X-Gitlab-Token"],
    "gitea": ["X-Gitea-Signature", "X-Forgejo-Signature"],
}
_EVENT = {"github": ["X-GitHub-Event"], "gitlab": ["X-Gitlab-Event"], "gitea": ["X-Gitea-Event", "X-Forgejo-Event"]}
_ID = {
    "github": ["X-GitHub-Delivery"],
    "gitlab": ["Idempotency-Key", "X-Gitlab-Event-UUID"],
    "gitea": ["X-Gitea-Delivery", "X-Forgejo-Delivery"],
}

routes = Blueprint("hooks", __name__)
plugin.blueprint(routes, public=True, max_bytes=MOST_BYTES, per_minute=1_200)


@routes.post("/<board>/<hook_id>")
def receive(board: str, hook_id: str) -> dict[str, str]:
    with work_on(board) as work:
        with work.reading() as ctx:
            hook = _hook(ctx, hook_id)
            host, secret = hook.host, hook.secret
        body = request.get_data()
        _check_proof(host, secret, body)
        if not (event := payloads.one_line(_header(_EVENT[host]))):
            raise BadInput(f"The header {_EVENT[host][0]} is missing.")
        news, key = _read(host, event, body), payloads.one_line(_header(_ID[host]))
        # The delivery is noted in the transaction of its changes, so it counts as taken only if they were made.
        with work.writing() as ctx:
            return {"outcome": _take(ctx, _hook(ctx, hook_id), key, event, news)}


def _hook(ctx: Context, hook_id: str) -> GitHook:
    hook = ctx.db.get(GitHook, hook_id) if hook_id.isprintable() else None
    if hook is None or hook.board_id != ctx.board.id:
        raise NotFound("no such address. It may have been removed: the board's settings show those that work.")
    return hook


def _header(names: list[str]) -> str:
    return next(filter(None, map(request.headers.get, names)), "")


def _check_proof(host: Host, secret: str, body: bytes) -> None:
    if not (given := _header(_PROOF[host])):
        raise Forbidden(f"The header {_PROOF[host][0]} is missing. Put this address's secret in the host's webhook.")
    signature = hmac.digest(secret.encode(), body, "sha256").hex()
    expected = {"github": f"sha256={signature}", "gitlab": secret, "gitea": signature}[host]
    if not hmac.compare_digest(given.encode(), expected.encode()):
        raise Forbidden(f"{_PROOF[host][0]} does not match. Check the secret in the host's webhook.")


def _read(host: Host, event: str, body: bytes) -> News | None:
    if body.startswith(b"payload="):  # sent as a form
        body = unquote_to_bytes(body.removeprefix(b"payload=").partition(b"&")[0].replace(b"+", b" "))
    try:
        return payloads.read(host, event, body)
    except ValidationError as error:
        problem = error.errors(include_input=False)[0]
        place = ".".join(map(str, problem["loc"])) or "the body"
        raise BadInput(f"This is not a payload of the event {event}. In {place}: {problem['msg']}.") from None


def _take(ctx: Context, hook: GitHook, key: str, event: str, news: News | None) -> str:
    if ctx.board.archived:
        raise Conflict("The board is archived. An owner can restore it.")
    if key and ctx.conn.scalar(select(exists().where(Delivery.hook_id == hook.id, Delivery.key == key))):
        return "This delivery has already been taken."
    if news:
        outcome = act_on(ctx, hook, news)
    else:
        outcome = "The address and the secret are right." if event == "ping" else "This event is not used here."
    ctx.conn.execute(delete(Delivery).where(Delivery.hook_id == hook.id, Delivery.at < ctx.now - DELIVERIES_KEPT))
    ctx.db.add(Delivery(hook_id=hook.id, key=key, at=ctx.now, event=event, outcome=outcome))
    return outcome
