"""The plugin, and the operator's settings for it."""

from pathlib import Path

from otter_platform.api import ModelServiceSettings, Plugin


class ModelSettings(ModelServiceSettings):
    local_embeddings: bool = True
    local_model_dir: Path | None = None


plugin = Plugin(
    "ai_extras",
    title="AI extras",
    description="Suggested checklists, similar cards and board summaries.",
    api=1,
    requires=["checklists"],
    on_by_default=True,
    bare_names=True,
    server_settings=ModelSettings,
)
