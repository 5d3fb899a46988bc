"""What a person does on a board, and what they see."""

from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.support.programs import missing

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}


def axe(page):
    """What axe-core finds serious on the page as it stands, in the light theme and the dark. Assert that it is []."""
    if not AXE.is_file():
        missing("axe-core (npm ci)")
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {AXE.read_text()} }}")  # the page's policy allows no script tag of ours
    found = []
    for theme, options in (("dark", {"runOnly": ["color-contrast", "link-in-text-block"]}), ("light", {})):
        page.emulate_media(color_scheme=theme)
        run = (
            "async (options) => (await axe.run({ ...options, preload: false, resultTypes: ['violations'] })).violations"
        )
        found += [
            f"{theme}: {each['id']} at {node['target']}: {node['failureSummary']}"
            for each in page.evaluate(run, options)
            if each["impact"] in ("serious", "critical")
            for node in each["nodes"]
        ]
    return found


def column(page, name):
    return page.get_by_role("region", name=name, exact=True)


def face(page, title):
    return page.locator(".column .card[data-card]", has_text=title)


def expect_cards(page, name, titles):
    """As the server has them: a card that is only shown ahead has no id yet."""
    expect(column(page, name).locator(".card[data-card] .title")).to_have_text(titles)


def expect_history(page, action):
    expect(page.locator("#card-history")).to_contain_text(action)


def expect_toast(page, text):
    expect(page.locator(".toast")).to_contain_text(text)


def expect_live(page):
    expect(page.locator("body[data-live]")).to_be_attached()


def titles_at_the_api(person, board):
    return [[card["title"] for card in each["cards"]] for each in person.call("show_board", board=board)["lists"]]


def drag(page, card, target, *, drop=True, across=120):
    """To the top edge of the target, which is a card or a column."""
    start, end = card.bounding_box(), target.bounding_box()
    page.mouse.move(start["x"] + 60, start["y"] + 15)
    page.mouse.down()
    page.mouse.move(end["x"] + across, end["y"] + 5, steps=4)
    if drop:
        page.mouse.up()


@contextmanager
def long_press(page, item):
    """Holds a finger on it until it lifts. Gives a function that moves the finger; leaving lets go."""
    session, box = page.context.new_cdp_session(page), item.bounding_box()

    def touch(kind, *points):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]})

    touch("touchStart", (box["x"] + 120, box["y"] + 20))
    expect(page.locator(".ghost")).to_be_visible()
    yield lambda x, y: touch("touchMove", (x, y))
    touch("touchEnd")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def saving(page, path):
    """Waits, on leaving, for the answer to a write."""
    return page.expect_response(lambda response: response.request.method != "GET" and path in response.url)


def come_back_to(page):
    page.evaluate("window.dispatchEvent(new Event('focus'))")


def go_to(page, name):
    """One of the pages in the board's More menu."""
    page.get_by_role("navigation", name="This board").get_by_role("button", name="More").click()
    page.get_by_role("link", name=name, exact=True).click()


def pick(page, name, typed):
    """Chooses a value for one of the open card's properties, or takes it off."""
    page.locator(".card-view").get_by_role("button", name=f"{name}:").click()
    page.keyboard.type(f"{typed}\n")


def open_panel(page, title):
    """A panel of the open card that is a button while it is empty."""
    page.locator(".card-view .opener", has_text=title).click()
