"""Limits on one import, beside those on any board. `docs/using/importing.md` lists them."""

from otter_platform.settings import Settings

FILE_BYTES = 1_000 * 2**20  # that the command holds in memory; an upload has OTTER_MAX_UPLOAD_MB
READ_AT_ONCE = 4 * 2**20  # a larger JSON export is streamed, which is slower
JSON_VALUES = 20_000_000
CARDS = 100_000
LISTS = 1_000  # with the archived ones
PEOPLE = 5_000
HISTORY = 10_000_000
MOVES_REPLAYED = 1_000_000  # entries that are held in memory, to work out the times of cards that come with none
PLUGINS = 200
PLUGIN_ROWS = 1_000_000
COPIED_CARDS = 2_000  # a copy is one transaction
RUNNING_AT_ONCE = 2  # for one person
_IMPORT_MB = 15_000  # a board that has all the attachments that it may by default, as JSON


def largest_import_mb(settings: Settings) -> int:
    """An operator who has set only OTTER_MAX_UPLOAD_MB has limited imports by it, as in release 0.1.0."""
    by_default = settings.max_upload_mb if "max_upload_mb" in settings.model_fields_set else _IMPORT_MB
    return settings.max_import_mb or by_default
