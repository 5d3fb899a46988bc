"""From an empty folder to a signed-in admin, and back in after a forgotten password."""

import pytest

from tests.e2e.outside import ok, refused, welcome_path
from tests.support.process import ServerProcess, run_otter


@pytest.mark.interop
def test_the_printed_link_makes_the_admin_and_the_command_resets_the_password(tmp_path):
    with ServerProcess(tmp_path) as server:
        link, browser = welcome_path(server.output), server.client()
        assert server.url + link in server.output
        assert browser.get(link).status_code == 200
        browser.post(link, data={"email": "ann@otter.test", "name": "Ann", "password": "first password"})
        assert ok(browser.get("/api/me"))["admin"] is True
        assert server.client().get(link).status_code == 404
        cookies = browser.cookies

    with ServerProcess(tmp_path) as server:
        assert "/welcome/" not in server.output
        old, new = server.client(), server.client()
        old.cookies = cookies
        assert ok(old.get("/api/me"))["name"] == "Ann"
        done = run_otter("people", "reset-password", "Ann@otter.test", cwd=tmp_path, env={"OTTER_BASE_URL": server.url})
        assert f"{server.url}/welcome/" in done.stdout
        new.post(welcome_path(done.stdout), data={"password": "second password"})
        assert ok(new.get("/api/me"))["email"] == "ann@otter.test"
        assert refused(old.get("/api/me"), 401)

    assert run_otter("people", "list", cwd=tmp_path).stdout == "ann@otter.test  (admin)\n"


@pytest.mark.interop
def test_a_reset_from_the_wrong_folder_prints_no_useless_link(tmp_path):
    done = run_otter("people", "reset-password", "ann@otter.test", cwd=tmp_path)
    assert done.returncode == 1
    assert "OTTER_DATA_DIR" in done.stdout
    assert list(tmp_path.iterdir()) == []
