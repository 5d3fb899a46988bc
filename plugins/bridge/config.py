"""The operator's file of servers. No message here quotes a value, which may be a key."""

import json
import os
import re
from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from otter_platform.api import Person

Seconds = Annotated[float, Field(gt=0, le=3_600)]
_VARIABLE = re.compile(r"\$\{(\w+)(?::-([^}]*))?\}")
_TRANSPORTS = {"stdio": "command", "http": "url", "streamable-http": "url", "streamableHttp": "url"}
_GIVEN_TWICE = object()


class BridgeSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="OTTER_BRIDGE_", env_ignore_empty=True)

    file: Path | None = None
    timeout: Seconds = 120

    @field_validator("file")
    @classmethod
    def _can_be_read(cls, file: Path | None) -> Path | None:
        if file:
            file = file.expanduser().absolute()
            read_entries(file)
        return file


class ServerConfig(BaseModel):
    # Files written for other programs have keys of their own.
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    description: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]
    who: list[str] = ["admins"]
    type: str | None = None
    command: str | None = None
    args: list[str] = []
    env: dict[str, str] = {}
    cwd: str = "."
    url: str | None = None
    headers: dict[str, str] = {}
    timeout: Seconds | None = None
    listed: bool = True

    def allows(self, person: Person) -> bool:
        # Anyone with an invitation can type an address, so only a verified one counts.
        is_named = person.verified and person.email.lower() in self.who
        return is_named or "everyone" in self.who or (person.is_admin and "admins" in self.who)

    @field_validator("who", mode="before")
    @classmethod
    def _as_list(cls, who: object) -> object:
        return [who] if isinstance(who, str) else who

    @field_validator("who")
    @classmethod
    def _names_people(cls, who: list[str]) -> list[str]:
        who = [each.strip().lower() for each in who]
        if not all(each in ("admins", "everyone") or re.fullmatch(r"[^@\s]+@[^@\s]+", each) for each in who):
            raise ValueError('takes "admins", "everyone" and email addresses')
        return who

    @field_validator("command", "args", "env", "cwd", "url", "headers")
    @classmethod
    def _with_variables(cls, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: _expanded(each) for key, each in value.items()}
        return [_expanded(each) for each in value] if isinstance(value, list) else value and _expanded(value)

    @model_validator(mode="after")
    def _has_one_way_in(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("needs either command or url")
        if self.type and self.type not in _TRANSPORTS:
            raise ValueError("type: must be stdio or http. The older sse transport is not supported")
        if self.type and not getattr(self, _TRANSPORTS[self.type]):
            raise ValueError(f"is of type {self.type}, so it needs {_TRANSPORTS[self.type]}")
        if self.url and not (urlsplit(self.url).scheme in ("http", "https") and urlsplit(self.url).hostname):
            raise ValueError("url: must begin with http:// or https:// and a host")
        for name, value in self.headers.items():
            if not (re.fullmatch(r"[\w-]+", name, re.ASCII) and re.fullmatch(r"([!-~]([ -~]*[!-~])?)?", value)):
                raise ValueError(f"headers: {name} must be printable ASCII, with no space at either end")
        return self


def read_entries(file: Path) -> dict[str, object]:
    """Raises ValueError if the file as a whole is of no use."""
    try:
        content = json.loads(file.read_bytes(), object_pairs_hook=_marking_repeats)
    except OSError as error:
        raise ValueError(f"{file} cannot be read: {error.strerror}") from None
    except json.JSONDecodeError as error:
        raise ValueError(f"{file} is not JSON: {error.msg} (line {error.lineno}, column {error.colno})") from None
    except UnicodeDecodeError:
        raise ValueError(f"{file} is not UTF-8 text") from None
    entries = content.get("mcpServers") if isinstance(content, dict) else None
    if not isinstance(entries, dict):
        raise ValueError(f'{file} needs one "mcpServers" object, as in {{"mcpServers": {{"name": {{...}}}}}}')
    return entries


def parse_entry(entry: object) -> ServerConfig:
    """Raises ValueError."""
    if entry is _GIVEN_TWICE:
        raise ValueError("is in the file twice")
    if not isinstance(entry, dict):
        raise ValueError("must be an object")
    try:
        return ServerConfig.model_validate(entry)
    except ValidationError as error:
        problems = []
        for each in error.errors():
            said = "is given twice" if each["input"] is _GIVEN_TWICE else each["msg"].removeprefix("Value error, ")
            place = ".".join(map(str, each["loc"]))
            problems.append(f"{place}: {said}" if place else said)
        raise ValueError("; ".join(problems)) from None


def _marking_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    counts = Counter(key for key, _ in pairs)
    return {key: value if counts[key] == 1 else _GIVEN_TWICE for key, value in pairs}


def _expanded(text: str) -> str:
    def value(match: re.Match[str]) -> str:
        if match[1].upper().startswith("OTTER_"):
            raise ValueError(f"{match[1]} is this server's own, and is never passed on")
        if (found := os.environ.get(match[1], match[2])) is None:
            raise ValueError(f"the environment variable {match[1]} is not set")
        return found

    return _VARIABLE.sub(value, text)
