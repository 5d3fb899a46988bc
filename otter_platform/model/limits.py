"""Limits on input, set well above real use. `docs/assistants/api.md` lists them."""

TITLE = 500
DESCRIPTION = 100_000
NAME = 100  # of a list, a label, a person or a connection
LABELS_ON_CARD = 50
LABELS_ON_BOARD = 500
ASSIGNEES = 50
CARD_LEVELS = 10  # in a chain of cards that name each other in one field, as sub-cards name their parents
LISTS = 100  # unarchived, on one board
BATCH = 500
PAGE = 1_000
QUERY = 1_000
QUERY_TERMS = 30
QUERY_VALUES = 100  # in all the lists of a query, such as label:a,b
QUERY_DEPTH = 8  # of parentheses
BODY_BYTES = 2 * 1024 * 1024
NESTING = 20
DEPTH = 5  # changes that plugins make in a row, each because of the one before
