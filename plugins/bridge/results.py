"""A server's tool result as the JSON of a reply."""

from typing import Any

from mcp import types

from otter_platform.api import OtterError

LONGEST_ERROR = 10_000


class ToolFailed(OtterError):
    """The server answered, and the answer was an error."""

    status, code = 422, "tool_failed"


def reply_of(result: types.CallToolResult, server: str) -> Any:
    texts, media, links = [], [], []
    for block in result.content:
        if isinstance(block, types.TextContent):
            texts.append(block.text)
        elif isinstance(block, types.ImageContent | types.AudioContent):
            media.append({"media_type": block.mime_type, "base64": block.data})
        elif isinstance(block, types.ResourceLink):
            links.append({"uri": block.uri, "name": block.name})
        elif isinstance(resource := block.resource, types.TextResourceContents):
            texts.append(resource.text)
        else:
            kind = resource.mime_type or "application/octet-stream"
            media.append({"uri": resource.uri, "media_type": kind, "base64": resource.blob})
    text, structured = "\n".join(texts), result.structured_content
    if result.is_error:
        raise ToolFailed(said_by(server, text or str(structured or "it failed, and gave no reason.")))
    others = {key: value for key, value in (("media", media), ("links", links)) if value}
    if structured is None:
        return {"text": text} | others
    # The text is left out, because it only repeats the structured result.
    return {"result": structured} | others if others else structured


def said_by(server: str, message: str) -> str:
    return f"{server} says: {message[:LONGEST_ERROR]}{' […cut]' * (len(message) > LONGEST_ERROR)}"
