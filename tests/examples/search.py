from otter_platform.testing.scene import PRIVATE

# A query that matches from the start, since listing any matches takes more statements than listing none.
EXAMPLES = {"research__search": {"query": PRIVATE}}
