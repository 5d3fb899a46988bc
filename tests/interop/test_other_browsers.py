"""The main journey in Firefox and in WebKit, through their own WebDrivers."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.common import NoSuchElementException, StaleElementReferenceException, TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from otter_platform.accounts.sign_in import new_account_link
from otter_platform.testing import Server
from tests.support.programs import missing

pytestmark = [pytest.mark.interop, pytest.mark.plugin("checklists"), pytest.mark.plugin("comments")]

PATIENCE = 40
NOTE_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""


def program(name):
    return shutil.which(name) or missing(name)


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@pytest.fixture
def webkit(tmp_path):
    """It has no headless mode, so it gets a display of its own."""
    path, command = program("WebKitWebDriver"), [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1440x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as display:
        try:
            environment = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}", "HOME": str(tmp_path)}
            with webdriver.WebKitGTK(
                webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(path, env=environment)
            ) as driver:
                yield driver
        finally:
            display.terminate()


class Page:
    def __init__(self, driver):
        self.driver = driver
        ignored = (NoSuchElementException, StaleElementReferenceException)
        self.wait = WebDriverWait(driver, PATIENCE, poll_frequency=0.05, ignored_exceptions=ignored)

    def find(self, selector, text=""):
        def visible(driver):
            fitting = (each for each in driver.find_elements(By.CSS_SELECTOR, selector) if each.is_displayed())
            return next((each for each in fitting if text in each.get_property("textContent")), None)

        return self.until(visible, f"no {selector} with {text!r}")

    def until(self, condition, problem):
        try:
            return self.wait.until(condition)
        except TimeoutException:
            pytest.fail(f"{problem}. The page says: {self.driver.execute_script('return document.body.innerText')}")

    def type(self, *keys):
        self.driver.switch_to.active_element.send_keys(*keys)

    def expect_cards(self, name, titles):
        script = "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)"
        selector = f".column[aria-label='{name}'] .card[data-card] .title"
        self.until(lambda driver: driver.execute_script(script, selector) == titles, f"{name} is not {titles}")


@pytest.mark.parametrize("browser", ["firefox", "webkit"])
def test_from_the_first_account_to_working_beside_a_teammate(request, tmp_path, browser):
    driver = request.getfixturevalue(browser)
    driver.set_window_size(1400, 950)
    page = Page(driver)
    with Server(tmp_path / "data") as server:
        with server.platform.database.write() as conn:
            link = new_account_link(conn, None)
        driver.get(server.url + link)
        for name, text in (("name", "Olga"), ("email", "olga@otter.test"), ("password", "correct horse")):
            page.find(f"[name={name}]").send_keys(text)
        page.type(Keys.ENTER)
        page.find("#new-board [name=title]").send_keys("Launch", Keys.ENTER)
        page.find("body[data-live] .columns")
        driver.execute_script(NOTE_ERRORS)
        olga, teammate = server.person("olga@otter.test"), server.person("max@otter.test")
        olga.call("add_member", board="Launch", email=teammate.email)

        page.find("[aria-label='Add a card to To do']").send_keys(
            "Write the post #web", Keys.ENTER, "Ship it", Keys.ENTER
        )
        page.expect_cards("To do", ["Write the post", "Ship it"])
        card, doing = page.find(".card", "Write the post"), page.find(".column[aria-label=Doing] h2")
        ActionChains(driver).click_and_hold(card).move_by_offset(20, 0).move_to_element(doing).release().perform()
        page.find(".toast", "Moved #1 to Doing.")
        teammate.call("move_card", card="Ship it", list_name="Done")
        page.expect_cards("Done", ["Ship it"])

        page.find(".card a", "Write the post").click()
        page.find("#card-assignees button").click()
        page.find(".chooser input").send_keys("max", Keys.ENTER)
        page.find("#card-history", "assigned max@otter.test")
        page.type("z")
        page.find(".toast", "Undone: Assigned #1")
        page.find("#comments-add textarea").send_keys("Nearly there")
        page.find("#comments-add button").click()
        page.find("#card-history .prose", "Nearly there")

        page.find(".opener", "Checklist").click()
        page.type("Draft", Keys.ENTER)
        page.find("[aria-label='Text of item 1']").send_keys(" twice")
        teammate.call("remove_checklist_items", card="Write the post", items=["Draft"])
        rescued = page.find(".rescued textarea")
        page.type(" more")
        assert rescued.get_property("value") == "Draft twice more"
        page.find(".rescued [data-discard]").click()
        page.find("[data-close]").click()

        page.find("#filter input").send_keys("label:web", Keys.ENTER)
        page.expect_cards("Done", [])
        page.expect_cards("Doing", ["Write the post"])
        stored = olga.call("show_card", card="Write the post")
        assert (stored["list"], stored["assignees"], stored["done"], stored["archived"]) == ("Doing", [], False, False)
        assert driver.execute_script("return errors") == []
