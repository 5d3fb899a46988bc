"""What a worker keeps for similar cards."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from otter_platform.api import Context
from otter_plugins.ai_extras.declaration import ModelSettings, plugin
from otter_plugins.ai_extras.similar.indexes import Indexes
from otter_plugins.ai_extras.similar.local_model import LocalModel, is_installed
from otter_plugins.ai_extras.similar.model_slots import ModelSlots

_TIDY_SECONDS = 60


@dataclass(frozen=True)
class Similar:
    indexes: Indexes
    embedding: ModelSlots
    local: LocalModel | None


@plugin.hook
def otter_lifespan(settings: ModelSettings, folder: Path) -> Iterator[Similar]:
    has_local = settings.local_embeddings and is_installed()
    state = Similar(
        Indexes(), ModelSlots(), LocalModel(folder / "models", settings.local_model_dir) if has_local else None
    )
    stopped = threading.Event()

    def tidy() -> None:
        while not stopped.wait(_TIDY_SECONDS):
            state.indexes.drop_idle()

    threading.Thread(target=tidy, name="otter-similar-indexes", daemon=True).start()
    try:
        yield state
    finally:
        stopped.set()


@plugin.hook(events=["card.erased"])
def otter_on_event(ctx: Context) -> None:
    # Other workers drop theirs when they next read the board's events, or when it has lain idle.
    ctx.state(Similar).indexes.drop(ctx.board.id)
