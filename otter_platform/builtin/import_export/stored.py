"""The parts of a board that can be too large for memory, and so are read only when they are needed."""

from collections import UserDict
from collections.abc import Callable, Iterable, Iterator
from io import SEEK_END
from typing import IO, Any
from weakref import finalize

from otter_platform.model.document import DocEntry


class Stored:
    """Stands for the bytes of a column, which are in the database or in the file."""

    def __init__(self, read: Callable[[], bytes]) -> None:
        self.read = read


class RowWithFiles(UserDict[str, Any]):
    """A row that reads its bytes each time they are asked for, and does not keep them."""

    def __getitem__(self, name: str) -> Any:
        value = self.data[name]
        return value.read() if isinstance(value, Stored) else value


class Scratch:
    """A temporary file to append to, and to read pieces of. It is closed with the last reference to it."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file = file
        finalize(self, file.close)

    def keep(self, pieces: Iterable[bytes]) -> Stored:
        start, size = self.file.seek(0, SEEK_END), sum(map(self.file.write, pieces))
        return Stored(lambda: self._piece(start, size))

    def _piece(self, start: int, size: int) -> bytes:
        self.file.seek(start)
        return self.file.read(size)


class History:
    """An import's entries. `given` can be read once; those that are appended wait in the file to be loaded."""

    def __init__(self, given: Iterable[DocEntry], file: IO[bytes]) -> None:
        self.given = given
        self.count = 0
        self.card_ids: set[str | None] = set()
        self._scratch = Scratch(file)

    def append(self, entry: DocEntry) -> None:
        self._scratch.file.write(entry.model_dump_json(exclude_defaults=True).encode() + b"\n")
        self.count += 1
        self.card_ids.add(entry.card_id)

    def __iter__(self) -> Iterator[DocEntry]:
        self._scratch.file.seek(0)
        return (DocEntry.model_validate_json(line) for line in self._scratch.file)
