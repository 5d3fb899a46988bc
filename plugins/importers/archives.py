"""Opening a zip archive, as a workbook or Vikunja's export is."""

import zipfile
from io import BytesIO

from otter_platform.api import BadInput, TooLarge
from otter_plugins.importers import limits

_MOST_PARTS = 20_000


class Archive:
    def __init__(self, content: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(BytesIO(content))
        except Exception as error:  # zipfile raises many kinds
            raise _damaged() from error
        parts = self._zip.infolist()
        # zipfile reads no more of a part than its stated size, so a false one gains nothing.
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
            raise TooLarge(
                f"The file unpacks to more than {limits.UNPACKED_BYTES >> 20} MB or {_MOST_PARTS:,} parts. "
                "Unpack it, or save the one sheet as CSV."
            )
        self.names = set(self._zip.namelist())
        self._room = limits.UNPACKED_BYTES

    def read(self, name: str) -> bytes:
        self._room -= self._zip.getinfo(name).file_size
        if self._room < 0:  # one part may be named any number of times
            raise TooLarge(f"The file's attachments come to more than {limits.UNPACKED_BYTES >> 20} MB.")
        try:
            return self._zip.read(name)
        except Exception as error:
            raise _damaged() from error


def _damaged() -> BadInput:
    return BadInput("The workbook or archive is damaged, cut short or has a password. Save or export it again.")
