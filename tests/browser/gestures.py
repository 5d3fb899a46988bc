"""What a person does on a board, and what they see."""

from playwright.sync_api import expect


def column(page, name):
    return page.get_by_role("region", name=name, exact=True)


def face(page, title):
    return page.locator(".column .card[data-card]", has_text=title)


def expect_cards(page, name, titles):
    """As the server has them: a card that is only shown ahead has no id yet."""
    expect(column(page, name).locator(".card[data-card] .title")).to_have_text(titles)


def expect_history(page, action):
    expect(page.locator("#card-history")).to_contain_text(action)


def drag(page, card, target):
    """To the top edge of the target, which is a card or a column."""
    start, end = card.bounding_box(), target.bounding_box()
    page.mouse.move(start["x"] + 60, start["y"] + 15)
    page.mouse.down()
    page.mouse.move(end["x"] + 120, end["y"] + 5, steps=4)
    page.mouse.up()


def saving(page, path):
    """Waits, on leaving, for the answer to a write."""
    return page.expect_response(lambda response: response.request.method != "GET" and path in response.url)


def come_back_to(page):
    page.evaluate("window.dispatchEvent(new Event('focus'))")
