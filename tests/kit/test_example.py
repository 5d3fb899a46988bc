"""examples/otter-votes is small, conforms, and is the code that the tutorial shows."""

import importlib
import sys

from otter_platform.host.loading import Source
from otter_platform.kit.scaffold import write_package
from otter_platform.testing import conformance
from tests.support.tutorial import EXAMPLE, steps

WRITTEN = ["otter_votes/__init__.py", "otter_votes/templates/panel.html", "pyproject.toml", "tests/test_plugin.py"]


def load_example():
    sys.path.insert(0, str(EXAMPLE))
    try:
        return importlib.import_module("otter_votes").plugin
    finally:
        sys.path.remove(str(EXAMPLE))


test_conformance = conformance("votes", sources=[Source("votes", load_example)])


def test_it_is_at_most_60_lines_in_4_files_beside_its_generated_migration():
    files = [each for each in EXAMPLE.rglob("*") if each.suffix in (".py", ".html", ".toml", ".css", ".js")]
    written = sorted(each.relative_to(EXAMPLE).as_posix() for each in files if each.parent.name != "migrations")
    assert written == WRITTEN
    assert sum(bool(line.strip()) for name in WRITTEN for line in (EXAMPLE / name).read_text().splitlines()) <= 60


def test_the_tutorial_ends_with_exactly_its_files(tmp_path, monkeypatch):
    monkeypatch.setattr("otter_platform.kit.scaffold.installed_sources", list)
    folder = write_package("votes", tmp_path)
    for step in steps():
        if step.path:
            step.write_under(tmp_path)
    for name in WRITTEN:
        assert (folder / name).read_text() == (EXAMPLE / name).read_text()
