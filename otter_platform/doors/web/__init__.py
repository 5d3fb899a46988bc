"""The web board. Pages only read; every write is an operation that `app.js` sends to the JSON API."""

from flask import Flask, Response

from otter_platform.kernel.platform import Platform


def install(app: Flask, platform: Platform) -> None:
    pass


def error_response(platform: Platform, problem: Exception) -> Response:
    return Response("no such page", 404)
