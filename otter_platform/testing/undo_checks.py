"""The conformance checks of history and undo."""

import warnings
from collections.abc import Mapping
from typing import Any

from otter_platform.model.roles import OWNER
from otter_platform.operations.operation import Operation
from otter_platform.testing.scene import Scene, is_row
from otter_platform.testing.trial import Subject, Trial, changed, steady


def writes_record_history_and_can_be_undone(subject: Subject) -> None:
    with subject.trial() as trial:
        for operation in trial.writes:
            if operation.on_board:
                _check_undo(trial, operation)
                _check_undo_of_adding_and_removing(trial, operation)


def _check_undo(trial: Trial, operation: Operation) -> None:
    scene = trial.scene()
    if operation.destructive:
        trial.fill(scene)
    arguments = scene.arguments(operation)
    for remover in (None, *trial.removers_of(operation)):
        # An operation that restores a row changes nothing until another has removed that row.
        if remover:
            _remove(trial, scene, *remover, given_to=operation, arguments=arguments)
        rows, seen, serial = trial.rows(), trial.seen(scene), trial.last_entry()
        trial.write(scene, operation, arguments)
        shows, entries = changed(seen, trial.seen(scene)), trial.entries_after(serial)
        assert entries or not (shows or changed(rows, trial.rows())), f"{operation.name} writes without `ctx.record`."
        if entries:
            break
    assert entries, (
        f"{operation.name} changed nothing with {arguments}, so its undo cannot be checked. "
        f"Pass examples={{'{operation.short_name}': {{...}}}}."
    )
    if operation.irreversible:
        return
    for entry in reversed([each for each in entries if each.run]):  # announcements are in no run
        assert entry.undo, f"{operation.name} records no undo. Give one, or mark the operation irreversible=True."
        caller = scene.team.holding(operation.role)
        response = caller.request(entry.undo["operation"], **entry.undo["arguments"])
        assert response.is_success, f"The undo of {operation.name} was refused: {response.text}"
    # Undo is about what people see. Only where nothing of the change could be seen do the rows decide.
    wrong = changed(seen, trial.seen(scene)) if shows else changed(_steady_rows(rows), _steady_rows(trial.rows()))
    assert not wrong, f"The undo of {operation.name} does not restore what was there.{wrong}"


def _remove(
    trial: Trial, scene: Scene, remover: Operation, name: str, *, given_to: Operation, arguments: Mapping[str, Any]
) -> None:
    kind = remover.parameters[name].kind
    row = next(arguments[each.name] for each in given_to.parameters.values() if each.kind is kind)
    trial.write(scene, remover, scene.arguments(remover) | {name: row})


def _check_undo_of_adding_and_removing(trial: Trial, remover: Operation) -> None:
    """It only warns, because plugins that passed before must go on passing."""
    if remover.irreversible or not (remover.destructive and any(map(is_row, remover.parameters.values()))):
        return
    scene = trial.scene()
    seen, serial = trial.seen(scene), trial.last_entry()
    trial.write(scene, remover, scene.arguments(remover))  # making its arguments adds the row
    for entry in reversed([each for each in trial.entries_after(serial) if each.run]):
        if not entry.undo:
            return
        # Making the row may have taken an owner's call, which only an owner can undo.
        needs_owner = trial.server.platform.registry.find(entry.undo["operation"]).role is OWNER
        scene.team.holding(OWNER if needs_owner else remover.role).request(
            entry.undo["operation"], **entry.undo["arguments"]
        )
    if wrong := changed(seen, trial.seen(scene)):
        warnings.warn(
            f"Adding a row, calling {remover.name}, and undoing both leaves something behind. Its undo must bring the "
            f"row back with the same id: mark the row as removed, and undo with an operation that restores it.{wrong}",
            stacklevel=1,
        )


def _steady_rows(tables: Mapping[str, list[str]]) -> dict[str, list[str]]:
    return {name: sorted(map(steady, rows)) for name, rows in tables.items()}
