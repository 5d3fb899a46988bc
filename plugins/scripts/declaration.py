"""The plugin, its limits, and each worker's pool of sandboxes."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field
from pydantic_monty import Monty
from pydantic_settings import BaseSettings, SettingsConfigDict

from otter_platform.api import Plugin

AT_ONCE = 4  # in one worker
LONGEST_CODE = 20_000
LONGEST_RESULT = 45_000  # with what was printed and changed, a reply then stays under an MCP client's limit
LONGEST_PRINT = 4_000
LONGEST_ARGUMENTS = 2 * 2**20
LARGEST_PAUSED = 4 * 2**20
TOTAL_SECONDS = 60  # with its calls


class Limits(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="OTTER_SCRIPTS_", env_ignore_empty=True)

    seconds: Annotated[float, Field(gt=0, le=TOTAL_SECONDS)] = 5
    memory_mb: Annotated[int, Field(ge=8, le=4_096)] = 64
    calls: Annotated[int, Field(ge=1, le=100_000)] = 500


@dataclass(frozen=True)
class Sandboxes:
    pool: Monty
    limits: Limits


plugin = Plugin(
    "scripts",
    title="Scripts",
    api=1,
    description="Lets an assistant make many changes at once with a short script, which is undone as one.",
    on_by_default=True,
    bare_names=True,
    server_settings=Limits,
)


@plugin.hook
def otter_lifespan(settings: Limits) -> Iterator[Sandboxes]:
    # A new process for each script, so that nothing of one can reach the next.
    with Monty(
        min_processes=0,
        max_processes=AT_ONCE,
        max_checkouts_per_worker=1,
        checkout_timeout=20,
        request_timeout=settings.seconds + 10,
    ) as pool:
        yield Sandboxes(pool, settings)
