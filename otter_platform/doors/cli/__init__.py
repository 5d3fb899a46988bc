"""The `otter` command."""

import click

from otter_platform.doors.cli.people import people
from otter_platform.doors.cli.plugins import plugins
from otter_platform.doors.cli.serve import serve


@click.group(commands=[serve, people, plugins])
@click.version_option(package_name="otter-boards")
def main() -> None:
    """Otter Boards: a team task board for the browser and for assistants. Settings come from OTTER_* variables."""
