"""Images and sounds in a run-time tool's reply, as the content that a client shows to its model."""

from typing import Any

from mcp import types

from otter_platform.doors.requests import compact_json

_KINDS: dict[str, type[types.ImageContent | types.AudioContent]] = {
    "image": types.ImageContent,
    "audio": types.AudioContent,
}


def split_media(reply: dict[str, Any], room: int, route: str) -> tuple[dict[str, Any], list[types.ContentBlock]]:
    """Take the data out of `media`. Half an image is of no use, so one that does not fit is left out whole."""
    media = reply.get("media")
    if not (isinstance(media, list) and media and all(map(_is_media, media))):
        return reply, []
    left_out = f"It is too large for a reply here. {route} gives it whole."
    described = [{key: value for key, value in each.items() if key != "base64"} for each in media]
    room -= len(compact_json(reply | {"media": [each | {"left_out": left_out} for each in described]}))
    blocks: list[types.ContentBlock] = []
    for each, description in zip(media, described, strict=True):
        if len(each["base64"]) > room:
            description["left_out"] = left_out
            continue
        room -= len(each["base64"])
        if kind := _KINDS.get(each["media_type"].partition("/")[0]):
            blocks.append(kind(data=each["base64"], mime_type=each["media_type"]))
        else:
            description["base64"] = each["base64"]
    return reply | {"media": described}, blocks


def _is_media(value: object) -> bool:
    return isinstance(value, dict) and all(isinstance(value.get(key), str) for key in ("media_type", "base64"))
