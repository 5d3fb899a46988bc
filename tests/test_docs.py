"""Whatever is public has a line in the docs, and the docs' links lead somewhere."""

import re
from pathlib import Path

import click
import pytest

from otter_platform import api
from otter_platform.app import create_platform
from otter_platform.cli import main
from otter_platform.host.hooks import HOOK_NAMES
from otter_platform.operations.operation import Marks
from otter_platform.settings import Settings
from otter_platform.testing.checks import CHECKS

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]


def undocumented(names, *pages):
    text = "\n".join(page.read_text() for page in PAGES if not pages or page.name in pages)
    code = " ".join(re.findall(r"`+([^`]+)`+", text))
    return [name for name in names if not re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", code)]


def commands(group=main, path="otter"):
    for name, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from commands(command, f"{path} {name}")
        else:
            yield f"{path} {name}"
            yield from (max(option.opts, key=len) for option in command.params if isinstance(option, click.Option))


def test_every_hook_is_in_the_reference():
    assert undocumented(HOOK_NAMES, "hooks.md") == []


def test_every_setting_and_command_is_listed():
    assert undocumented([*(f"OTTER_{name.upper()}" for name in Settings.model_fields), *commands()], "running.md") == []


def test_every_tool_and_plugin_setting_is_described(tmp_path):
    platform = create_platform(Settings(data_dir=tmp_path, database_url=None, plugins_off=frozenset()))
    platform.database.close()
    models = [entry.plugin.board_settings for entry in platform.plugins.healthy if entry.plugin.board_settings]
    settings = [name for model in models for name in model.model_fields]
    for model in filter(None, (entry.plugin.server_settings for entry in platform.plugins.healthy)):
        settings += [f"{model.model_config['env_prefix']}{name}".upper() for name in model.model_fields]
    assert undocumented([*(operation.name for operation in platform.registry), *settings]) == []


def test_the_plugin_api_is_described():
    assert undocumented(api.__all__) == []
    assert undocumented(Marks.__annotations__, "reference.md") == []
    assert undocumented([check.__name__ for check in CHECKS], "testing.md") == []


def test_a_missing_name_is_noticed():
    assert undocumented(["otter_card_fact", "otter_card_facts"], "hooks.md") == ["otter_card_fact"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.+)", target.read_text())
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
