"""Calling a server as a stranger's program would: by the published routes, with no knowledge of the code."""

import re
from urllib.parse import urlsplit

PROXY_HEADER = "X-Dodil-User"


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def created(response):
    return ok(response, 201)


def refused(response, status):
    """The message of an error with this status."""
    error = ok(response, status)["error"]
    assert error["code"]
    return error["message"]


def titles(cards):
    return [card["title"] for card in cards]


def welcome_path(output):
    (link,) = re.findall(r"http://\S+/welcome/\S+", output)
    return urlsplit(link).path


def linked_files(page):
    """The stylesheets, scripts and icons that a page names."""
    return re.findall(r'<(?:link|script|img)\b[^>]*?\b(?:href|src)="(?!data:)([^"]+)"', page)
