"""Runs Backlog.md for comparison, with the same cards. It is the one similar tool that installs from a registry."""

import json
import subprocess
from contextlib import AbstractContextManager
from pathlib import Path
from random import Random

from bench.speed import workload
from bench.speed.wire import Process, started


def program() -> Path | None:
    """Find Backlog.md's binary. Stopping its Node.js wrapper instead would leave the binary running."""
    return next((Path(__file__).parents[1] / "node_modules").glob("backlog.md-*/backlog"), None)


def backlog(binary: Path, size: int) -> AbstractContextManager[Process]:
    return started([str(binary), "browser", "--no-open"], {}, "/api/tasks", lambda folder: _fill(folder, size))


def _fill(folder: Path, size: int) -> None:
    tasks, random = folder / "backlog" / "tasks", Random(size)
    tasks.mkdir(parents=True)
    subprocess.run(["git", "init", "--quiet"], cwd=folder, check=True)  # outside a repository it never answers
    config = {"project_name": "Benchmark", "statuses": workload.LISTS, "default_status": workload.LISTS[0]}
    # These options make Backlog.md as fast as it can be, because it then checks no Git branches or remotes.
    off = dict.fromkeys(("remote_operations", "check_active_branches", "auto_commit", "auto_open_browser"), False)
    (folder / "backlog" / "config.yml").write_text(_yaml({**config, **off, "filesystem_only": True}))
    for number in range(1, size + 1):
        card = workload.card(random, number)
        head = {"id": f"TASK-{number}", "title": card["title"], "status": card["list_name"], "labels": card["labels"]}
        head |= {"assignee": [card["assignee"]] if "assignee" in card else [], "created_date": "2026-12-01 09:00"}
        head |= {"dependencies": [], "ordinal": 1_000 * number}
        body = f"## Description\n\n{card['description']}\n"
        (tasks / f"task-{number} - Card.md").write_text(f"---\n{_yaml(head)}---\n\n{body}")


def _yaml(fields: dict[str, object]) -> str:
    return "".join(f"{name}: {json.dumps(value)}\n" for name, value in fields.items())
