"""A file as an argument or a reply. It is JSON at every door; the API's door also speaks uploads and downloads."""

import binascii
import hashlib
import io
from base64 import b64decode, b64encode
from functools import cached_property
from typing import IO, Annotated, Any, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PrivateAttr,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

PIECE_BYTES = 256 * 1024


class File(BaseModel):
    """Give its content as text or as base64."""

    model_config = ConfigDict(extra="forbid")

    name: Annotated[str, Field(min_length=1, max_length=255)]
    media_type: Annotated[str, Field(max_length=200, pattern=r"^[ -~]*$")] = ""
    text: str | None = None
    base64: str | None = None
    _stream: IO[bytes] | None = PrivateAttr(None)
    _etag: str = PrivateAttr("")
    _is_text: bool = PrivateAttr(False)

    @classmethod
    def of(cls, name: str, content: bytes | str, media_type: str = "") -> Self:
        if isinstance(content, str):
            return cls.model_construct(name=name, media_type=media_type, text=content)
        return cls.model_construct(name=name, media_type=media_type, base64=b64encode(content).decode())

    @classmethod
    def streamed(
        cls, name: str, stream: IO[bytes], media_type: str = "", *, etag: str = "", is_text: bool = False
    ) -> Self:
        """A file whose content stays in a seekable stream. With an `etag`, a browser may keep its copy of it.

        With `is_text`, the content is UTF-8, and a reply in JSON has it as `text` and not as `base64`.
        """
        file = cls.model_construct(name=name, media_type=media_type)
        file._stream, file._etag, file._is_text = stream, etag, is_text
        return file

    @property
    def is_streamed(self) -> bool:
        return self._stream is not None

    @property
    def etag(self) -> str:
        return self._etag

    @cached_property
    def size(self) -> int:
        return len(self.data) if self._stream is None else self._stream.seek(0, io.SEEK_END)

    def open(self) -> IO[bytes]:
        """The content from its start, without loading it. It may be the same stream each time, so leave it open."""
        if self._stream is None:
            return io.BytesIO(self.data)
        self._stream.seek(0)
        return self._stream

    @cached_property
    def data(self) -> bytes:
        if self._stream is not None:
            return self.open().read()
        if self.text is not None:
            return self.text.encode()
        return b64decode("".join((self.base64 or "").split()), validate=True)

    @cached_property
    def sha256(self) -> str:
        digest, stream = hashlib.sha256(), self.open()
        while piece := stream.read(PIECE_BYTES):
            digest.update(piece)
        return digest.hexdigest()

    @model_validator(mode="after")
    def _has_one_content(self) -> Self:
        if self.is_streamed:
            return self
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
        if self.is_streamed and self._is_text:
            fields["text"] = self.open().read().decode()
        elif self.is_streamed:
            fields["base64"] = b64encode(self.open().read()).decode()
        return {key: value for key, value in fields.items() if value is not None}


def in_brief(value: object) -> list[str]:
    """For `json.dumps(default=)`: what stands for an upload where a call's arguments are compared."""
    if not isinstance(value, File):
        raise TypeError(f"{type(value).__name__} is not JSON")
    return [value.name, value.media_type, value.sha256]
