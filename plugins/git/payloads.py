"""Reading the hosts' payloads. Gitea and Forgejo send the same shapes as GitHub."""

from datetime import UTC, datetime
from typing import Annotated, Any
from urllib.parse import quote

from pydantic import AfterValidator, AliasChoices, AliasPath, BaseModel, BeforeValidator, Field

from otter_plugins.git.news import CheckResult, CheckState, Commit, Host, News, PullRequest, PullState, Push, Repository

LONGEST_NAME, LONGEST_URL = 300, 2_000
_BRANCHES = "refs/heads/"
_CHECK_STATES: dict[str, CheckState | None] = {
    **dict.fromkeys(("success", "neutral", "skipped", "warning"), "passed"),
    **dict.fromkeys(("failure", "failed", "error", "timed_out", "action_required", "startup_failure"), "failed"),
    **dict.fromkeys(("cancelled", "canceled", "stale")),
}


def one_line(text: str) -> str:
    return " ".join(text[: 2 * LONGEST_NAME].split())[:LONGEST_NAME]


def web_address(text: str) -> str:
    """Anything but an ordinary link, such as `javascript:`, is dropped."""
    return text if text.startswith(("https://", "http://")) and len(text) <= LONGEST_URL and text.isprintable() else ""


def _storable(value: Any) -> Any:
    return "" if value is None else value.replace("\x00", "") if isinstance(value, str) else value


def _gitlab_time(value: Any) -> Any:
    """GitLab may write `2023-12-05 18:43:00 UTC`, or `2023-12-05 18:43:00 +0100`."""
    return value.replace(" UTC", "Z").replace(" +", "+").replace(" -", "-") or None if isinstance(value, str) else value


def _in_utc(moment: datetime | None) -> datetime | None:
    if moment is None or not 1970 < moment.year < 9999:
        return None
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def _at(*paths: str, default: Any = "") -> Any:
    """A field that is read from the first of these places that the payload has."""
    return Field(default, validation_alias=AliasChoices(*(AliasPath(*path.split(".")) for path in paths)))


Text = Annotated[str, BeforeValidator(_storable)]
Line = Annotated[Text, AfterValidator(one_line)]
Url = Annotated[Text, AfterValidator(web_address)]
Moment = Annotated[datetime | None, BeforeValidator(_gitlab_time), AfterValidator(_in_utc)]
Number = Annotated[int, Field(ge=0, lt=2**62)]


class _AboutRepository(BaseModel):
    repository_id: Number | None = _at("project.id", "repository.id", default=None)
    repository_name: Line = _at("project.path_with_namespace", "repository.full_name")
    repository_url: Url = _at("project.web_url", "repository.html_url")
    default_branch: Line = _at("project.default_branch", "repository.default_branch")

    @property
    def repository(self) -> Repository:
        server = self.repository_url.partition("://")[2].partition("/")[0][:LONGEST_NAME]
        key = f"{server}/{self.repository_id or self.repository_name}"
        return Repository(key, self.repository_name, self.repository_url, self.default_branch)


class _Pull(_AboutRepository):
    action: Line = _at("object_attributes.action", "action")
    number: Number = _at("pull_request.number", "object_attributes.iid", "number", default=...)
    title: Text = _at("pull_request.title", "object_attributes.title", default=...)
    body: Text = _at("pull_request.body", "object_attributes.description")
    url: Url = _at("pull_request.html_url", "object_attributes.url")
    branch: Line = _at("pull_request.head.ref", "object_attributes.source_branch")
    base: Line = _at("pull_request.base.ref", "object_attributes.target_branch")
    sha: Line = _at("pull_request.head.sha", "object_attributes.last_commit.id")
    state: Line = _at("pull_request.state", "object_attributes.state")
    merged: bool | None = _at("pull_request.merged", default=None)
    draft: bool | None = _at(
        "pull_request.draft", "object_attributes.draft", "object_attributes.work_in_progress", default=None
    )
    updated_at: Moment = _at("pull_request.updated_at", "object_attributes.updated_at", default=None)

    def news(self) -> PullRequest:
        state: PullState = "draft" if self.draft else "open"
        if self.merged or self.action == "merge" or self.state == "merged":
            state = "merged"
        elif self.action in ("closed", "close") or self.state == "closed":
            state = "closed"
        return PullRequest(
            self.repository,
            **self.model_dump(include={"number", "title", "body", "url", "branch", "base", "sha", "updated_at"}),
            state=state,
            is_opening=self.action in ("opened", "open"),
            is_merging=state == "merged" and self.action in ("closed", "merge"),
        )


class _Commit(BaseModel):
    id: Line
    message: Text = ""
    url: Url = ""


class _Push(_AboutRepository):
    ref: Line
    after: Line = ""
    deleted: bool | None = None
    commits: list[_Commit] | None = None

    def news(self, host: Host) -> Push | None:
        if not self.ref.startswith(_BRANCHES):
            return None  # a tag
        branch, page = self.ref.removeprefix(_BRANCHES), {"github": "tree", "gitlab": "-/tree", "gitea": "src/branch"}
        url = web_address(f"{self.repository_url}/{page[host]}/{quote(branch)}")
        commits = [Commit(each.id, each.message, each.url) for each in self.commits or ()]
        return Push(self.repository, branch, url, commits, is_deleted=bool(self.deleted) or set(self.after) == {"0"})


class _Deletion(_AboutRepository):
    ref: Line
    ref_type: Line

    def news(self) -> Push | None:
        is_branch = self.ref_type == "branch"
        return Push(self.repository, self.ref.removeprefix(_BRANCHES), "", [], is_deleted=True) if is_branch else None


class _Check(BaseModel):
    sha: Line = _at("check_run.head_sha", "workflow_run.head_sha", "object_attributes.sha", "sha", default=...)
    name: Line = _at("check_run.name", "workflow_run.name", "context", default="pipeline")
    result: Line = _at("check_run.conclusion", "workflow_run.conclusion", "object_attributes.status", "state")
    ended_at: Moment = _at(
        "check_run.completed_at", "workflow_run.updated_at", "object_attributes.finished_at", "updated_at", default=None
    )
    started_at: Moment = _at("check_run.started_at", "object_attributes.created_at", "created_at", default=None)

    def news(self) -> CheckResult:
        state = _CHECK_STATES.get(self.result, "running")
        return CheckResult(self.sha, self.name, state, self.ended_at or self.started_at)


class _Anything(BaseModel):
    pass


def read(host: Host, event: str, body: bytes) -> News | None:
    """None for an event that is of no use here. Raises pydantic's ValidationError."""
    match event:
        case "pull_request" | "Merge Request Hook":
            return _Pull.model_validate_json(body).news()
        case "push" | "Push Hook":
            return _Push.model_validate_json(body).news(host)
        case "delete":
            return _Deletion.model_validate_json(body).news()
        case "check_run" | "workflow_run" | "status" | "Pipeline Hook":
            return _Check.model_validate_json(body).news()
    _Anything.model_validate_json(body)
    return None
