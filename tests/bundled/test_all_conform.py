"""Every bundled plugin passes the conformance check. A new one is covered by having an entry point."""

import pytest

from otter_platform.kernel.plugins.loading import installed_sources
from otter_platform.testing import conformance
from otter_platform.testing.scene import PRIVATE

ONE_ITEM = {"items": ["Book the room"]}
EXAMPLES = {
    "save_checklist": ONE_ITEM,
    "remove_checklist_items": ONE_ITEM,
    # A title that matches from the start, since listing any matches takes more statements than listing none.
    "find_similar_to_text": {"title": PRIVATE},
}

for source in installed_sources():
    if source.bundled:
        globals()[f"test_{source.name}"] = pytest.mark.plugin(source.name)(conformance(source.name, examples=EXAMPLES))
