"""The operator's settings for single sign-on."""

import re
from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import FilePath, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

ANY_DOMAIN = "*"


class OidcSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="OTTER_OIDC_", env_ignore_empty=True, hide_input_in_errors=True)

    issuer: str | None = None
    client_id: str = ""
    client_secret: SecretStr | None = None
    title: str = "single sign-on"
    domains: Annotated[frozenset[str], NoDecode] = frozenset()
    trust_emails: bool = False  # for a provider that says of no address that it is verified, as Authentik does
    ca_file: FilePath | None = None

    @field_validator("issuer")
    @classmethod
    def _is_protected(cls, url: str | None) -> str | None:
        if url is not None and not is_protected(url):
            raise ValueError("must be an https address, such as https://id.example.com")
        return url and url.removesuffix("/.well-known/openid-configuration")

    @field_validator("domains", mode="before")
    @classmethod
    def _split_at_commas(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        domains = [part.strip().lower().removeprefix("@") for part in value.split(",") if part.strip()]
        if not all(each == ANY_DOMAIN or re.fullmatch(r"[\w-]+(\.[\w-]+)*", each) for each in domains):
            raise ValueError("must be whole domains with commas between, such as example.com,example.org, or *")
        return domains

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if bool(self.issuer) != bool(self.client_id):
            raise ValueError("OTTER_OIDC_ISSUER and OTTER_OIDC_CLIENT_ID go together")
        return self


def is_protected(url: str) -> bool:
    """Whether nobody on the network can read or change what goes there."""
    parts = urlsplit(url)
    on_this_machine = parts.hostname in ("localhost", "127.0.0.1", "::1")
    return bool(parts.hostname) and (parts.scheme == "https" or (parts.scheme == "http" and on_this_machine))
