"""The operator's settings for mail."""

import re
from email.headerregistry import Address
from email.utils import parseaddr
from typing import Literal, Self

from pydantic import Field, FilePath, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

_PORTS = {"starttls": 587, "tls": 465, "none": 25}


class SmtpSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="OTTER_", env_ignore_empty=True, hide_input_in_errors=True)

    smtp_host: str | None = None
    smtp_port: int | None = Field(default=None, ge=1, le=65_535)
    smtp_security: Literal["starttls", "tls", "none"] = "starttls"
    smtp_user: str | None = None
    smtp_password: SecretStr | None = None
    smtp_ca_file: FilePath | None = None
    mail_from: str | None = None

    @property
    def port(self) -> int:
        return self.smtp_port or _PORTS[self.smtp_security]

    @property
    def sender(self) -> Address:
        name, address = parseaddr(self.mail_from or "")
        return Address(name or "Otter Boards", addr_spec=address)

    @field_validator("smtp_host")
    @classmethod
    def _a_bare_host(cls, host: str | None) -> str | None:
        if host is not None and not re.fullmatch(r"[\w.-]+|[0-9a-fA-F]*:[0-9a-fA-F]*:[0-9a-fA-F:.]*", host):
            raise ValueError("must be a host alone, such as smtp.example.com. The port goes in OTTER_SMTP_PORT")
        return host

    @field_validator("mail_from")
    @classmethod
    def _an_address(cls, text: str | None) -> str | None:
        plain = r"[\w+=-]+(\.[\w+=-]+)*@[\w-]+(\.[\w-]+)*"
        if text is not None and not (text.isprintable() and re.fullmatch(plain, parseaddr(text)[1], re.ASCII)):
            raise ValueError("must look like boards@example.com, or Boards <boards@example.com>")
        return text

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.smtp_host and not self.mail_from:
            raise ValueError("OTTER_SMTP_HOST needs OTTER_MAIL_FROM, the address that mail comes from")
        if bool(self.smtp_user) != bool(self.smtp_password):
            raise ValueError("OTTER_SMTP_USER and OTTER_SMTP_PASSWORD go together")
        if self.smtp_password and not f"{self.smtp_user}{self.smtp_password.get_secret_value()}".isascii():
            raise ValueError("OTTER_SMTP_USER and OTTER_SMTP_PASSWORD must be ASCII")
        if self.smtp_user and self.smtp_security == "none":
            raise ValueError("OTTER_SMTP_SECURITY=none would send the password in the clear. Use starttls or tls")
        return self
