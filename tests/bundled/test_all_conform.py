"""Every bundled plugin passes the conformance check. A new one is covered by having an entry point."""

import pytest

from otter_platform.host.loading import installed_sources
from otter_platform.testing import conformance
from tests.examples import EXAMPLES

pytestmark = pytest.mark.interop

for source in installed_sources():
    if source.bundled:
        test = conformance(
            source.name,
            examples=EXAMPLES,
            viewer_writes=["add_calendar_feed", "watch_card", "save_view", "remove_view"],
        )
        globals()[f"test_{source.name}"] = pytest.mark.plugin(source.name)(test)
