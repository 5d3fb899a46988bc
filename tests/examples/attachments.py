"""The scene's attachment is text, which has no thumbnail."""

REFUSALS = {"attachment_thumbnail": "is not an image"}
