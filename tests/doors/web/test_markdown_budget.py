"""Text that would be costly to render is shown plain."""

import pytest

COSTLY = {
    "missing cells": "|a" * 100 + "\n" + "|-" * 100 + "\n" + "a\n" * 5_700,
    "many tables": ("|a" * 50 + "\n" + "|-" * 50 + "\n" + "a\n" * 50 + "\n") * 100,
    "a quoted table": "> " + "|a" * 100 + "\n> " + "|-" * 100 + "\n" + "> a\n" * 2_000,
    "repeated references": "[a]: http://x.test/" + "a" * 20_000 + "\n\n" + "[a] " * 2_000,
    "brackets": "![" * 50_000,
    "nested lists": "- - - - - - - - - a\n" * 5_000,
    "addresses": "a.co " * 20_000,
}


@pytest.mark.parametrize("text", COSTLY.values(), ids=COSTLY)
def test_a_costly_description_is_plain_and_still_escaped(owner, add, text):
    page = owner.http.get(f"/cards/{add('Costly', description=text[:99_000] + ' <b>end')}").text
    assert ('class="unformatted"' in page, "&lt;b&gt;end</p>" in page) == (True, True)
    assert len(page) < 12 * len(text) + 100_000


def test_long_ordinary_text_is_formatted(owner, add):
    prose = "Some **ordinary** prose, with a [link](https://x.test/a) and `code`. It goes on.\n\n- one\n- another\n\n"
    table = "| Name | Size | Owner |\n|---|---|---|\n" + "| A part | 12 | Somebody |\n" * 300
    page = owner.http.get(f"/cards/{add('Long', description=prose * 300 + table)}").text
    assert (page.count("<strong>ordinary"), page.count("<td>12")) == (300, 300)
