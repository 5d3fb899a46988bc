"""What a file may hold, and what a board can."""

# A file past one of these is refused.
FILE_BYTES = 100 * 1024 * 1024
UNPACKED_BYTES = 100 * 1024 * 1024
NESTING = 50
JSON_VALUES = 5_000_000
ROWS = 100_000
COLUMNS = 5_000
FILLED_CELLS = 5_000_000

# A value past one of these is fitted. They are the limits of the core and of the plugins that take the data.
TITLE = 500
DESCRIPTION = 100_000
NAME = 100
ASSIGNEES = 50
LISTS = 100
CHECKLIST_ITEMS = 200
CHECKLIST_TEXT = 500
COMMENT = 20_000
ATTACHMENTS = 100
FIELDS = 50
FIELD_TEXT = 500
CHOICES = 200
CHOICE = 100
LEVELS = 10
LINKS = 200
REASON = 200
REASONS = 20
