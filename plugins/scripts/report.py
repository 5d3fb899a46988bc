"""Saying what a script has done, and how to take it back."""

from typing import Any

from otter_platform.api import Series


def progress(series: Series, line: int | None) -> dict[str, Any]:
    done: dict[str, Any] = {"line": line, "calls": series.calls, "changes": sum(series.changed.values())}
    return done | {"summary": summary(series)} | ({"run": series.run} if series.changed else {})


def summary(series: Series) -> str:
    if not (count := sum(series.changed.values())):
        return "The script had changed nothing on any board."
    which = "" if count == len(series.latest) else f". The last {len(series.latest)}"
    undo = " and ".join(f'undo(board="{board}", run="{series.run}")' for board in series.changed)
    made = "1 change, which stands" if count == 1 else f"{count:,} changes, which stand"
    return f"The script had made {made}{which}: {'; '.join(series.latest)}. To take that back: {undo}."
