"""Real Chromium against the real server, on SQLite. A test fails if its pages log an error."""

import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from otter_platform.testing import Server
from tests.doors.web import parcel
from tests.support.programs import missing

PATIENCE_MS = 15_000
# Chromium logs every refusal and lost connection, and some tests ask for one.
REFUSAL = re.compile(r"Failed to load resource: (.* status of (400|409|413)|net::ERR_INTERNET_DISCONNECTED)")
# Chromium otherwise starts a process for graphics and a spare one for the next page, in every test.
FRUGAL = ["--disable-gpu", "--in-process-gpu", "--disable-site-isolation-trials", "--disable-software-rasterizer"]


# For one module at a time: while Playwright runs, nothing else in this thread can start an event loop.
@pytest.fixture(scope="module")
def chromium():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        missing("Chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FRUGAL)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), plugins=[parcel.plugin]) as running:
        yield running


@pytest.fixture
def visit(chromium, server):
    """Opens a path in a browser of its own, as a person or as nobody. `options` are Playwright's, for a context."""
    contexts, errors = [], []

    def open_page(person, path, **options):
        defaults = {"base_url": server.url, "viewport": {"width": 1400, "height": 900}, "reduced_motion": "reduce"}
        context = chromium.new_context(extra_http_headers=person.headers if person else {}, **(defaults | options))
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.goto(path)
        return page

    open_page.errors = errors  # a test that causes one on purpose takes it out
    yield open_page
    seen = [each for each in errors if not REFUSAL.match(each)]
    for context in contexts:
        context.close()
    assert seen == []
