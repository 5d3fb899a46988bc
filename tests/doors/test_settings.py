"""Reading the operator's settings."""

import pytest
from pydantic import ValidationError

from otter_platform.settings import Settings


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("HTTPS://Boards.Otter.test:443/", "https://boards.otter.test"),
        ("http://localhost:8080", "http://localhost:8080"),
        ("http://[::1]:80", "http://[::1]"),
    ],
)
def test_the_base_url_is_spelt_as_a_browser_spells_an_origin(given, meant):
    assert Settings(base_url=given).base_url == meant


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("base_url", "https://otter.test/boards"),
        ("base_url", "https://otter.test:port"),
        ("base_url", "https://otter.test:99999"),
        ("base_url", "https://ann@otter.test"),
        ("base_url", "https://看板.test"),
        ("database_url", "postgresql://ann:hunter2@otter.test:port/otter"),
        ("dev_user", "ann"),
        ("proxy_header", "X_User"),
        ("trusted_proxies", "proxy.otter.test"),
    ],
)
def test_a_malformed_setting_is_named_and_not_repeated(name, value):
    with pytest.raises(ValidationError, match=name) as refusal:
        Settings(**{name: value})
    assert "hunter2" not in str(refusal.value)


def test_naming_trusted_proxies_ends_the_trust_in_loopback():
    peers = ["127.0.0.1", "::1", "10.1.2.3", "::ffff:10.1.2.3", "192.0.2.1", ""]
    assert list(filter(Settings(trusted_proxies=None).trusts, peers)) == ["127.0.0.1", "::1"]
    assert list(filter(Settings(trusted_proxies="10.0.0.0/8, fd00::/8").trusts, peers)) == peers[2:4]
