"""The fixtures that plugin authors get, here on both databases."""

import os

import pytest

from otter_platform.settings import Settings
from otter_platform.testing.fixtures import *  # noqa: F403
from tests.support.postgres import Postgres

# Only a test that asks for a model gets one: never the developer's own, and no download by accident.
for name in ("MODELS_URL", "MODELS_KEY", "CHAT_MODEL", "EMBEDDING_MODEL"):
    os.environ.pop(f"OTTER_{name}", None)
# Nor the developer's mail server or sign-in provider.
for name in [
    each for each in os.environ if each.startswith(("OTTER_SMTP_", "OTTER_OIDC_", "OTTER_MAIL_", "OTTER_PASSWORDS"))
]:
    del os.environ[name]
os.environ["OTTER_LOCAL_EMBEDDINGS"] = "false"


def pytest_runtest_setup(item):
    for mark in item.iter_markers("plugin"):
        if off := Settings().plugins_off & set(mark.args):
            pytest.skip(f"OTTER_PLUGINS_OFF has {min(off)}")


@pytest.fixture(scope="session")
def postgres():
    running = Postgres()
    yield running
    running.stop()


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request):
    return request.getfixturevalue("postgres").new_database if request.param == "postgresql" else lambda: None


@pytest.fixture
def board_plugins():
    return []
