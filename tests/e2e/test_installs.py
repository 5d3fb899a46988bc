"""A wheel and a git address each give a whole product, with nothing read from the checkout."""

import re
import zipfile
from urllib.parse import urljoin

import pytest

from tests.e2e.outside import created, linked_files, ok, titles
from tests.support.installs import build_wheel, clean_venv, git_url
from tests.support.process import ServerProcess

pytestmark = pytest.mark.interop

PACKAGES = {"otter_platform": "otter_platform", "plugins": "otter_plugins", "migrations": "otter_migrations"}
IMPORTED = re.compile(r"""(?:\bfrom|\bimport|\burl\()\s*\(?["']([./][^"']+)["']""")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return build_wheel(tmp_path_factory.mktemp("wheel"))


def test_the_wheel_has_every_file_of_its_packages(wheel):
    source = wheel.parents[1] / "source"
    expected = {
        f"{package}/{path.relative_to(source / folder)}"
        for folder, package in PACKAGES.items()
        for path in (source / folder).rglob("*")
        if path.is_file()
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_a_clean_install_serves_the_board_with_its_styles_and_plugins(request, origin, tmp_path):
    requirement = request.getfixturevalue("wheel") if origin == "wheel" else git_url(tmp_path)
    otter = clean_venv(tmp_path / "venv", requirement) / "otter"
    with ServerProcess(tmp_path, {"OTTER_DEV_USER": "dev@otter.test"}, executable=otter) as server:
        dev = server.client()
        board = created(dev.post("/api/boards", json={"title": "Launch"}))
        created(dev.post("/api/boards/Launch/cards/batch", json={"cards": [{"title": "Design"}, {"title": "Build"}]}))
        card = created(dev.post("/api/cards/Build/blockers", json={"blocked_by": "Design"}))
        assert titles(ok(dev.get("/api/cards/Build/blockers"))["open_blockers"]) == ["Design"]

        board_page, card_page = (dev.get(each["url"], follow_redirects=True).text for each in (board, card))
        assert "Design" in board_page
        assert "Blocked" in board_page
        assert "remove_blocker" in card_page
        types = fetch_all(dev, linked_files(board_page + card_page))
        assert {"text/css", "text/javascript"} <= types
        assert "Traceback" not in server.output


def fetch_all(http, urls):
    """Fetch these and whatever they import, and give their content types."""
    seen, types = set(), set()
    while urls:
        if (url := urls.pop()) not in seen:
            seen.add(url)
            response = http.get(url).raise_for_status()
            types.add(response.headers["content-type"].partition(";")[0])
            urls += [urljoin(url, each) for each in IMPORTED.findall(response.text)]
    return types
