"""Times a board's page in Chromium with no cache: from the request until a card is drawn and the page is responsive."""

import shutil
import time
from collections.abc import Mapping
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from bench.speed import report
from bench.speed.otter import Board
from bench.speed.wire import Process

TIMES = 7
_DRAWN = "selector => new Promise(done => { const look = () => document.querySelector(selector) ? requestAnimationFrame(() => setTimeout(done)) : requestAnimationFrame(look); look(); })"  # noqa: E501


def first_screen(boards: Mapping[int, Board], peer: Process) -> None:
    if not (path := shutil.which("chromium") or shutil.which("google-chrome")):
        print("Chromium is not installed, so the first screen was not measured.")
        return
    pages = {
        size: (f"{board.process.port}/boards/{board.id}", ".card") for size, board in boards.items() if size <= 10_000
    }
    pages[0] = (f"{peer.port}/", "[draggable=true]")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        rounds = [{size: _time(browser, *page) for size, page in pages.items()} for _ in range(TIMES)]
        browser.close()
    taken = {size: median(each[size] for each in rounds) for size in pages}
    for size in filter(None, pages):
        report.faster(f"First screen at {size:,}, against Backlog.md at 1,000", taken[size], taken[0], least=4)


def _time(browser: Browser, address: str, selector: str) -> float:
    with browser.new_context(viewport={"width": 1400, "height": 900}) as context:
        page = context.new_page()
        page.wait_for_timeout(500)
        began = time.perf_counter()
        page.goto(f"http://127.0.0.1:{address}", wait_until="domcontentloaded")
        page.evaluate(_DRAWN, selector)
        return 1_000 * (time.perf_counter() - began)
