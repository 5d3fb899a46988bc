"""Limits on one import, beside those on any board. `docs/using/importing.md` lists them."""

FILE_BYTES = 1_000 * 2**20  # for the command; an upload has OTTER_MAX_UPLOAD_MB
JSON_VALUES = 20_000_000
CARDS = 100_000
LISTS = 1_000  # with the archived ones
PEOPLE = 5_000
HISTORY = 1_000_000
PLUGINS = 200
PLUGIN_ROWS = 1_000_000
COPIED_CARDS = 2_000  # a copy is one transaction
RUNNING_AT_ONCE = 2  # for one person
