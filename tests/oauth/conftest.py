import pytest

from tests.oauth.flow import App


@pytest.fixture
def nobody(server):
    return server.client().http


@pytest.fixture
def helper(nobody):
    """A registered public client."""
    return App(nobody)
