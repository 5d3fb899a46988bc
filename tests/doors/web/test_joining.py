"""The page's modules are served as one. The browser tests run the result."""

import re

import pytest

from otter_platform.doors.web.joining import joined

USES = 'import { b } from "./b.js";\nexport function a() {}'


def test_a_module_runs_after_those_that_it_imports_and_once():
    text = joined({"a.js": USES, "b.js": "export const b = 1;", "c.js": USES})
    assert re.findall(r'^modules\["(.+)"\]', text, re.MULTILINE) == ["b.js", "a.js", "c.js"]


@pytest.mark.parametrize(
    "source", ["export let b = 1;", "export default 1;", 'import * as a from "./c.js";', 'import { a } from "./a.js";']
)
def test_what_would_change_its_meaning_is_refused(source):
    with pytest.raises(ValueError, match=r"b\.js"):
        joined({"a.js": USES, "b.js": source})


def test_only_todays_version_is_kept_by_the_browser(server, owner):
    address = re.search(r"/static/v/\w+/js/all\.js", owner.http.get("/").text)[0]
    nobody = server.client().http
    zipped, plain = (nobody.get(address, headers={"Accept-Encoding": each}) for each in ("gzip", "identity"))
    assert zipped.text == plain.text
    assert [each.headers.get("content-encoding") for each in (zipped, plain)] == ["gzip", None]
    assert "immutable" in plain.headers["cache-control"]
    assert nobody.get("/static/v/older/js/all.js").headers["cache-control"] == "no-store"
    assert nobody.get(address.replace("all", "none")).status_code == 404
