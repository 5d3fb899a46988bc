"""ai_extras does what the platform expects of every plugin."""

import pytest

from otter_platform.testing import conformance
from otter_platform.testing.scene import PRIVATE

pytestmark = pytest.mark.plugin("ai_extras", "checklists")

# A title that matches from the start, since listing any matches takes more statements than listing none.
test_conformance = conformance("ai_extras", examples={"find_similar_to_text": {"title": PRIVATE}})
