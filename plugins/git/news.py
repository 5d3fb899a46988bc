"""What a delivery tells, in the same terms for every host."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

Host = Literal["github", "gitlab", "gitea"]
PullState = Literal["draft", "open", "merged", "closed"]
CheckState = Literal["running", "passed", "failed"]


@dataclass(frozen=True)
class Repository:
    key: str  # stays the same when the repository is renamed
    name: str
    url: str
    default_branch: str


@dataclass(frozen=True)
class PullRequest:
    repository: Repository
    number: int
    title: str
    body: str
    url: str
    branch: str
    base: str
    sha: str
    state: PullState
    updated_at: datetime | None
    is_opening: bool  # this is the delivery that tells of its opening
    is_merging: bool

    @property
    def key(self) -> str:
        return f"{self.repository.key}#{self.number}"


@dataclass(frozen=True)
class Commit:
    sha: str
    message: str
    url: str


@dataclass(frozen=True)
class Push:
    repository: Repository
    branch: str
    branch_url: str
    commits: list[Commit]
    is_deleted: bool


@dataclass(frozen=True)
class CheckResult:
    sha: str
    name: str
    state: CheckState | None  # None for one that was cancelled, and so says nothing
    at: datetime | None


News = PullRequest | Push | CheckResult
