"""Deliveries as GitHub, GitLab and Gitea send them, cut down to the fields that matter."""

import hmac
import json
from uuid import uuid4

REPOSITORY = {"id": 5, "full_name": "acme/site", "html_url": "https://git.test/acme/site", "default_branch": "main"}
PROJECT = {
    "id": 5,
    "path_with_namespace": "acme/site",
    "web_url": "https://git.test/acme/site",
    "default_branch": "main",
}
_GITLAB_EVENTS = {"pull_request": "Merge Request Hook", "push": "Push Hook", "status": "Pipeline Hook"}
_GITLAB_ACTIONS = {"opened": "open", "edited": "update", "closed": "close", "merged": "merge", "reopened": "reopen"}


def pull_request(
    action, title, *, host="github", number=7, body=None, branch="work", base="main", second=0, draft=False
):
    """`action` is opened, edited, closed, merged or reopened."""
    url, state = f"https://git.test/acme/site/pull/{number}", action if action in ("closed", "merged") else "opened"
    if host == "gitlab":
        about = {"iid": number, "title": title, "description": body, "url": url, "draft": draft, "state": state}
        about |= {"source_branch": branch, "target_branch": base, "last_commit": {"id": f"head{number}"}}
        about |= {"action": _GITLAB_ACTIONS[action], "updated_at": f"2027-03-12 09:00:{second:02} UTC"}
        return {"project": PROJECT, "repository": {"name": "site"}, "object_attributes": about}
    about = {"number": number, "title": title, "body": body, "html_url": url, "draft": draft}
    about |= {"head": {"ref": branch, "sha": f"head{number}"}, "base": {"ref": base}, "merged": action == "merged"}
    about |= {"state": "open" if state == "opened" else "closed", "updated_at": f"2027-03-12T09:00:{second:02}Z"}
    return {"action": "closed" if action == "merged" else action, "pull_request": about, "repository": REPOSITORY}


def push(branch, *messages, host="github"):
    commits = [
        {"id": hmac.digest(b"", each.encode(), "sha1").hex(), "message": each, "url": "https://git.test/commit"}
        for each in messages
    ]
    where = {"project": PROJECT} if host == "gitlab" else {"repository": REPOSITORY}
    return {"ref": f"refs/heads/{branch}", "after": "1" * 40, "commits": commits, **where}


def headers_for(hook, event, body, delivery=None):
    delivery, signature = delivery or str(uuid4()), hmac.digest(hook["secret"].encode(), body, "sha256").hex()
    if hook["host"] == "gitlab":
        event = _GITLAB_EVENTS.get(event, event)
        return {"X-Gitlab-Token": hook["secret"], "X-Gitlab-Event": event, "Idempotency-Key": delivery}
    if hook["host"] == "gitea":
        return {"X-Gitea-Signature": signature, "X-Gitea-Event": event, "X-Gitea-Delivery": delivery}
    return {"X-Hub-Signature-256": f"sha256={signature}", "X-GitHub-Event": event, "X-GitHub-Delivery": delivery}


def deliver(http, hook, event, payload, delivery=None):
    """To the hook's path, on the server that `http` is a client of."""
    body = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
    path = hook["url"][hook["url"].index("/plugins/") :]
    return http.post(path, content=body, headers=headers_for(hook, event, body, delivery))
