"""The operator's settings, read from `OTTER_*` environment variables."""

import re
from functools import cached_property, lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, IPvAnyNetwork, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

# The domain plugin.invalid is kept for the plugins that act as themselves.
EMAIL = re.compile(r'[^@\s<>,;"\x00-\x1f\x7f]+@(?!(?i:plugin\.invalid)$)[^@\s<>,;"\x00-\x1f\x7f]+')
_ORIGIN = re.compile(r"https?://([\w.-]+|\[[0-9a-f:.]+\])(:(?P<port>\d{1,5}))?/*", re.ASCII)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="OTTER_", env_ignore_empty=True, hide_input_in_errors=True)

    data_dir: Path = Path("otter-data")
    database_url: str | None = None
    base_url: str = "http://127.0.0.1:8000"
    plugins_off: Annotated[frozenset[str], NoDecode] = frozenset()
    passwords: bool = True
    refresh_grace_seconds: Annotated[int, Field(ge=0, le=86_400)] = 3_600
    oauth_client_documents: bool = True
    dev_user: str | None = None
    proxy_header: str | None = None
    trusted_proxies: Annotated[tuple[IPvAnyNetwork, ...] | None, NoDecode] = None
    private_targets: Annotated[tuple[IPvAnyNetwork, ...], NoDecode] = ()
    max_upload_mb: Annotated[int, Field(ge=1, le=1_000)] = 100
    max_import_mb: Annotated[int, Field(ge=1)] | None = None
    log_format: Literal["plain", "json"] = "plain"
    log_level: Literal["info", "warning", "error"] = "warning"

    @cached_property
    def host(self) -> str:
        return urlsplit(self.base_url).hostname or ""

    @property
    def is_public(self) -> bool:
        return not is_loopback(self.host)

    def trusts(self, peer: str) -> bool:
        """Whether a proxy at this address may say who is calling, and from where."""
        if self.trusted_proxies is None:
            return is_loopback(peer)
        address = as_address(peer)
        return address is not None and any(address in network for network in self.trusted_proxies)

    @field_validator("plugins_off", "trusted_proxies", "private_targets", mode="before")
    @classmethod
    def _split_at_commas(cls, value: object) -> object:
        return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value

    @field_validator("log_format", "log_level", mode="before")
    @classmethod
    def _in_any_case(cls, value: object) -> object:
        return value.lower() if isinstance(value, str) else value

    @field_validator("base_url")
    @classmethod
    def _an_origin(cls, value: str) -> str:
        match = _ORIGIN.fullmatch(value.strip().lower())
        if not match or int(match["port"] or 0) > 65535:
            raise ValueError("must be an ASCII address with no path, such as https://boards.example.com")
        url = urlsplit(match[0])
        # Browsers leave the default port out of Origin, which is compared with this.
        default_port = ":443" if url.scheme == "https" else ":80"
        return f"{url.scheme}://{url.netloc.removesuffix(default_port)}"

    @field_validator("database_url")
    @classmethod
    def _a_known_database(cls, value: str | None) -> str | None:
        if value is None:
            return None
        scheme, separator, rest = value.partition("://")
        if not separator or scheme not in ("postgres", "postgresql", "postgresql+psycopg"):
            raise ValueError("must look like postgresql://user:password@host/name; leave it unset for SQLite")
        url = f"postgresql+psycopg://{rest}"
        try:
            make_url(url)
        except (ArgumentError, ValueError):
            raise ValueError("cannot be read. Check its port, and percent-encode the password") from None
        return url

    @field_validator("dev_user")
    @classmethod
    def _an_email(cls, value: str | None) -> str | None:
        if value is not None and not EMAIL.fullmatch(value):
            raise ValueError("must be an email address, such as you@example.com")
        return value and value.lower()

    @field_validator("proxy_header")
    @classmethod
    def _a_header_name(cls, value: str | None) -> str | None:
        if value is not None and not re.fullmatch(r"[A-Za-z0-9-]+", value):
            raise ValueError("must be a header name of letters, digits and hyphens, such as X-Auth-Email")
        return value

    @model_validator(mode="after")
    def _safe_in_public(self) -> Self:
        if self.is_public and self.dev_user:
            raise ValueError("OTTER_DEV_USER lets anyone in, so it works on loopback only. Unset it to go public")
        if self.is_public and self.proxy_header and self.trusted_proxies is None:
            raise ValueError("With a public address, OTTER_PROXY_HEADER needs OTTER_TRUSTED_PROXIES to name the proxy")
        return self


def is_loopback(host: str) -> bool:
    address = as_address(host)
    return address.is_loopback if address else host == "localhost"


@lru_cache(maxsize=64)  # each request asks this several times
def as_address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
