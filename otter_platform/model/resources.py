"""A document that a plugin offers to MCP clients."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Resource:
    """The same text for every caller, such as the page of an MCP App. Data belongs in an operation."""

    uri: str
    name: str
    text: str
    media_type: str = "text/plain"
    description: str = ""
    meta: Mapping[str, Any] = field(default_factory=dict)
