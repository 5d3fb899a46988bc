from importlib.metadata import entry_points

import pytest

from otter_platform.testing import conformance

pytestmark = pytest.mark.plugin("checklists")

ONE_ITEM = {"items": ["Book the room"]}
test_conformance = conformance("checklists", examples={"save_checklist": ONE_ITEM, "remove_checklist_items": ONE_ITEM})


@pytest.fixture(scope="module")
def new_database():
    """SQLite alone: each check starts servers of its own, and the other files cover PostgreSQL."""
    return lambda: None


@pytest.fixture(autouse=True)
def _installed_alone(monkeypatch):
    """Checks switch checklists off and purge it, and would be upset by a plugin that requires it."""
    alone = entry_points(group="otter.plugins", name="checklists")
    monkeypatch.setattr("otter_platform.kernel.plugins.loading.entry_points", lambda group: alone)
