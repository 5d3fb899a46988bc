"""A file as an argument or a reply. It is JSON at every door; the API's door also speaks uploads and downloads."""

import binascii
from base64 import b64decode, b64encode
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, SerializerFunctionWrapHandler, model_serializer, model_validator


class File(BaseModel):
    """Give its content as text or as base64."""

    model_config = ConfigDict(extra="forbid")

    name: Annotated[str, Field(min_length=1, max_length=255)]
    media_type: Annotated[str, Field(max_length=200, pattern=r"^[ -~]*$")] = ""
    text: str | None = None
    base64: str | None = None

    @classmethod
    def of(cls, name: str, content: bytes | str, media_type: str = "") -> Self:
        if isinstance(content, str):
            return cls.model_construct(name=name, media_type=media_type, text=content)
        return cls.model_construct(name=name, media_type=media_type, base64=b64encode(content).decode())

    @cached_property
    def data(self) -> bytes:
        return (
            self.text.encode()
            if self.text is not None
            else b64decode("".join((self.base64 or "").split()), validate=True)
        )

    @model_validator(mode="after")
    def _has_one_content(self) -> Self:
        if self.text and self.base64 == "":
            self.base64 = None  # models fill an optional argument with ""
        elif self.base64 and self.text == "":
            self.text = None
        if (self.text is None) == (self.base64 is None):
            raise ValueError("needs either text or base64")
        try:
            self.data  # noqa: B018
        except (binascii.Error, ValueError):
            raise ValueError("its base64 cannot be decoded") from None
        return self

    @model_serializer(mode="wrap")
    def _only_the_content_given(self, serialize: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]
        # With a return type here, the API's description would show that type and not the fields.
        fields: dict[str, Any] = serialize(self)
        return {key: value for key, value in fields.items() if value is not None}
