"""The conformance check that a plugin's data survives export and import."""

import json
import re
import time
from typing import Any

from otter_platform.model.files import File
from otter_platform.testing.clients import CallError, Client
from otter_platform.testing.trial import Subject, changed

_GENERATED = re.compile(r"\b(?:[a-z]_[a-z2-7]{13}|[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12})\b")
_PATIENCE_SECONDS = 120


def data_survives_export_and_import(subject: Subject) -> None:
    with subject.trial() as trial:
        scene, owner = trial.scene(), trial.team.owner
        trial.fill(scene)
        first = exported(owner, scene.board)
        assert not first["left_out"], f"{first['left_out'][0]} Change that column, or mark the table exported=False."
        try:
            second = exported(owner, imported(owner, json.dumps(first))["board_id"])
        except CallError as error:
            raise AssertionError(
                f"An export with the plugin's data does not import: {error.message} "
                "Mark a table of secrets or of values that are unique on the server exported=False."
            ) from None
    before, after = (comparable(each)["plugins"].get(subject.name, {}).get("tables", {}) for each in (first, second))
    lost = changed(before, {name: after.get(name) for name in before})
    assert not lost, (
        f"Importing changes the plugin's data. Mark a column that otter_import fills in with "
        f"info={{'derived': True}}.{lost[:3000]}"
    )


def exported(owner: Client, board: str) -> Any:
    return owner.request("export_board", board=board).raise_for_status().json()


def imported(person: Client, content: str | bytes, name: str = "board.json", **arguments: Any) -> Any:
    """Import a file, and wait for the report. A failed import raises CallError."""
    state = person.call("start_import", file=File.of(name, content).model_dump(), **arguments)
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while state["state"] == "running" and time.monotonic() < deadline:
        time.sleep(0.02)
        state = person.call("show_import", id=state["id"])
    if "error" in state:
        raise CallError(state["error"]["message"], details=state["error"])
    return state["report"]


def comparable(document: Any) -> Any:
    """With its ids numbered as they appear, since an import makes new ones."""
    numbers: dict[str, str] = {}
    return json.loads(_GENERATED.sub(lambda id: numbers.setdefault(id[0], f"id{len(numbers)}"), json.dumps(document)))
