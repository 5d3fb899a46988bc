import pytest

from otter_platform.testing import conformance
from otter_plugins.webhooks import operations

pytestmark = pytest.mark.plugin("webhooks")

test_conformance = conformance("webhooks")


@pytest.fixture(autouse=True)
def room_for_samples(monkeypatch):
    """The check repeats every write for each of its cards, which takes more webhooks than a board may have."""
    monkeypatch.setattr(operations, "MOST_ON_BOARD", 100)
