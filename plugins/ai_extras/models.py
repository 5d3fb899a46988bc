"""This plugin's client for the model service, and how often one person may use it."""

from collections.abc import Iterator

from otter_platform.api import CallLimit, ModelClient
from otter_plugins.ai_extras.declaration import ModelSettings, plugin


class Models(ModelClient):
    settings: ModelSettings

    def __init__(self, settings: ModelSettings) -> None:
        super().__init__(settings)
        # Separate limits, so that looking for duplicates while typing does not use up the allowance for costlier chat
        # calls.
        self.chat_limit = CallLimit(burst=300, per_minute=10)
        self.embed_limit = CallLimit(burst=1_000, per_minute=300)


@plugin.hook
def otter_lifespan(settings: ModelSettings) -> Iterator[Models]:
    with Models(settings) as models:
        yield models
