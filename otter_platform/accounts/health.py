"""What the health check adds for admins."""

from typing_extensions import TypedDict

from otter_platform.accounts.connections import count_active
from otter_platform.host.core import core
from otter_platform.host.platform import platform_of
from otter_platform.model.roles import ADMIN
from otter_platform.operations.context import Context


class Health(TypedDict):
    active_connections: int
    plugins: dict[str, str]


@core.operation("GET /api/health", role=ADMIN, listed=False)
def server_health(ctx: Context) -> Health:
    """How many connections are open on this server and not expired, and the state of each installed plugin."""
    states = {name: str(entry.state) for name, entry in sorted(platform_of(ctx).plugins.entries.items())}
    return Health(active_connections=count_active(ctx.conn, ctx.now), plugins=states)
