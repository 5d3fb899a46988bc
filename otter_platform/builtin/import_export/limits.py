"""Limits on one import, beside those on any board. `docs/using/importing.md` lists them."""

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
