"""The tutorial, word for word, in a clean environment that has only the built wheel."""

import os
import re
import subprocess
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.gestures import go_to
from tests.support.installs import build_wheel, clean_venv, install
from tests.support.process import ServerProcess, environment, run_otter
from tests.support.tutorial import EXAMPLE, Step, steps

pytestmark = pytest.mark.interop


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    return clean_venv(folder / "venv", build_wheel(folder))


def shell(script, programs, folder):
    activated = environment({"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"})
    done = subprocess.run(["bash", "-ec", script], cwd=folder, env=activated, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def card_with_plugin(chromium, server, title):
    """From the printed link to an open card, on a board where the plugin is on."""
    page = chromium.new_context(base_url=server.url).new_page()
    page.goto(re.search(r"http\S+/welcome/\S+", server.output)[0])
    page.get_by_label("Your name").fill("Olga")
    page.get_by_label("Email").fill("olga@otter.test")
    page.get_by_label("Password").fill("correct horse")
    page.get_by_role("button", name="Create account").click()
    page.get_by_label("Name your first board").fill("Ideas")
    page.get_by_role("button", name="Create board").click()
    page.get_by_label("Add a card to To do").click()
    page.keyboard.type("Dark mode\n")
    expect(page.locator("[data-card]", has_text="#1")).to_be_visible()
    go_to(page, "Settings")
    with page.expect_response(lambda response: response.request.method == "PUT"):
        page.get_by_role("switch", name=title).check()
    page.get_by_role("link", name="Board", exact=True).click()
    page.get_by_role("link", name="Dark mode").click()
    return page


def test_the_tutorial_ends_with_votes_in_the_browser_and_over_mcp(chromium, programs, tmp_path):
    *building, serving, script, running, printed = steps()
    for step in building:
        step.write_under(tmp_path) if step.path else shell(step.text, programs, tmp_path)

    assert serving.text == "otter serve --reload\n"
    with ServerProcess(tmp_path, executable=programs / "otter", flags=["--reload"]) as server:
        page = card_with_plugin(chromium, server, "Votes")
        page.get_by_role("button", name="Vote", exact=True).click()
        expect(page.get_by_text("▲ 1").first).to_be_visible()
        expect(page.get_by_text("voted for the card")).to_be_visible()
        card_url = page.url

        page.goto("/connections")
        page.get_by_role("button", name="Make a token").click()
        token = page.locator(".reply pre").last.text_content()
        script.write_under(tmp_path)
        command = running.text.replace("http://127.0.0.1:8000", server.url).replace("TOKEN", token)
        assert shell(command, programs, tmp_path) == printed.text
        page.goto(card_url)
        expect(page.locator("#card-history")).to_contain_text(re.compile(r"via Claude\s+took back their vote"))

        code = tmp_path / "otter-votes" / "otter_votes" / "__init__.py"
        code.write_text(code.read_text().replace('"panel.html", title="Votes"', '"panel.html", title="Applause"'))
        server.wait_for(card_url, "Applause", {"Authorization": f"Bearer {token}"})
    shell("pip uninstall -y otter-votes", programs, tmp_path)
    assert "removed" in run_otter("plugins", cwd=tmp_path, executable=programs / "otter").stdout


def test_the_second_part_adds_a_field_in_30_lines_and_a_command_works(chromium, programs, tmp_path):
    *building, serving = steps("tutorial-card-field.md")
    assert sum(len(step.text.splitlines()) for step in building if step.path) <= 30
    for step in building:
        step.write_under(tmp_path) if step.path else shell(step.text, programs, tmp_path)

    assert serving.text == "otter serve\n"
    with ServerProcess(tmp_path, executable=programs / "otter") as server:
        page = card_with_plugin(chromium, server, "Risk")
        page.get_by_text("More fields").click()
        page.get_by_label("Risk").select_option("Low")
        expect(page.get_by_text("set risk to low")).to_be_visible()
        page.get_by_role("link", name="Close").click()
        page.get_by_label("Add a card to To do").click()
        page.keyboard.type("Change the database !risky\n")
        expect(page.locator("[data-number='2']")).to_contain_text("Risk: High")
        page.get_by_role("link", name="Table").click()
        page.get_by_role("link", name="Risk", exact=True).click()
        expect(page.locator("#card-table .card-link")).to_have_text(["Change the database", "Dark mode"])

    command = Step("Add", "otter-risk/otter_risk.py", "python", steps("routes.md")[-1].text)
    replace(command, text="import click\nfrom otter_platform.api import work_on").write_under(tmp_path)
    command.write_under(tmp_path)
    assert shell("otter risk count Ideas", programs, tmp_path) == "2\n"
    assert "no such board" in run_otter("risk", "count", "None", cwd=tmp_path, executable=programs / "otter").stdout
    shell("pip uninstall -y otter-risk", programs, tmp_path)


def test_a_new_plugin_works_as_written(chromium, programs, tmp_path):
    shell("otter plugins new ideas && pip install ./otter-ideas pytest && pytest otter-ideas", programs, tmp_path)
    with ServerProcess(tmp_path, executable=programs / "otter") as server:
        page = card_with_plugin(chromium, server, "Ideas")
        page.get_by_label("Note").fill("<b>Ask</b> the printer")
        page.keyboard.press("Enter")
        expect(page.locator("[data-plugin=ideas] li")).to_contain_text("<b>Ask</b> the printer")
        page.locator("[data-plugin=ideas]").get_by_role("button", name="Remove").click()
        expect(page.get_by_text("removed a note")).to_be_visible()


def test_the_example_installs_and_passes_its_own_tests(programs, tmp_path):
    install(programs, EXAMPLE, "pytest")
    try:
        tests = EXAMPLE / "tests"
        assert " passed" in shell(
            f"pytest -c /dev/null --rootdir . -p no:cacheprovider --noconftest '{tests}'", programs, tmp_path
        )
    finally:
        shell("pip uninstall -y otter-votes", programs, tmp_path)
