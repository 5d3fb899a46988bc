"""The operator's settings for the model service."""

from contextlib import suppress

import httpx
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class ModelServiceSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="OTTER_", env_ignore_empty=True)

    models_url: str | None = Field(default=None, repr=False)  # may hold a password
    models_key: SecretStr | None = None
    models_timeout: float = Field(default=30, gt=0, le=600)
    chat_model: str | None = None
    chat_reasoning_effort: str | None = Field(default=None, pattern=r"^[a-z]{1,20}$")  # such as none, low or high
    embedding_model: str | None = None

    @field_validator("models_url")
    @classmethod
    def _is_whole_url(cls, text: str | None) -> str | None:
        if text is None:
            return None
        with suppress(httpx.InvalidURL):
            if (url := httpx.URL(text.strip())).scheme in ("http", "https") and url.host:
                return text.strip()
        raise ValueError("must be a whole http or https URL, such as http://localhost:11434/v1")

    @field_validator("models_key")
    @classmethod
    def _fits_in_a_header(cls, key: SecretStr | None) -> SecretStr | None:
        text = key.get_secret_value().strip() if key else ""
        if not (text.isascii() and text.isprintable()):
            raise ValueError("must be one line of ASCII")
        return SecretStr(text) if text else None
