"""The plugin, and the operator's settings for it."""

from pathlib import Path

from pydantic import SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from otter_platform.api import Plugin


class ModelSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="OTTER_", env_ignore_empty=True)

    models_url: str | None = None
    models_key: SecretStr | None = None
    chat_model: str | None = None
    embedding_model: str | None = None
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
