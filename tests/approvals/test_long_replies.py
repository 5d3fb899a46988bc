"""No default reply over MCP passes 60,000 characters, and one that is cut leads to the rest."""

import json

import pytest


def sized(client, tool, /, **arguments):
    result = client.request(tool, **arguments)
    assert not result.is_error, result.content[0].text
    assert len(result.content[0].text) <= 60_000
    assert json.loads(result.content[0].text) == result.structured_content
    return result.structured_content


def test_a_long_listing_is_paged_by_its_own_cursor_unless_a_limit_was_chosen(assistant, board):
    for name in ("A", "B"):
        assistant.call("add_list", board=board, name=name)
    cards = [
        {"title": f"{n} " + "x" * 480, "list_name": each}
        for each in ("To do", "Doing", "Done", "A", "B")
        for n in range(30)
    ]
    added = sized(assistant, "add_cards", board=board, cards=cards)
    assert "done in full" in added["cut"]

    shown = sized(assistant, "show_board", board=board)
    assert "limit was lowered to 15" in shown["cut"]
    first = shown["lists"][0]
    rest = assistant.call("find_cards", board=board, q=f"list:{first['id']}", cursor=first["cursor"])["cards"]
    assert [card["title"].split()[0] for card in first["cards"] + rest] == [str(n) for n in range(30)]
    assert sum(len(each["cards"]) for each in assistant.call("show_board", board=board, limit=30)["lists"]) == 150


def test_no_read_of_an_outsized_board_passes_the_limit(owner, assistant, board, add):
    late = {"due_date": "2001-01-01", "assignee": "me"}
    owner.call("add_cards", board=board, cards=[{"title": f"{n} " + "x" * 480, **late} for n in range(200)])
    known = {"board": board, "card": add("Long", description="word " * 19_000)}
    cut = set()
    for tool in owner.call("discover_tools")["tools"]:
        schema = tool["input_schema"]
        if not tool["writes"] and set(schema.get("required", ())) <= set(known):
            wanted = {"board", *schema.get("required", ())} & schema["properties"].keys()
            arguments = {name: known[name] for name in wanted}
            result = assistant.request("run_tool", name=tool["name"], arguments=arguments)
            assert len(result.content[0].text) <= 60_000, tool["name"]
            cut |= {tool["name"]} if "cut" in (result.structured_content or ()) else set()
    assert cut >= {"board_activity", "export_board", "my_cards", "overdue_cards", "show_card"}


def test_a_long_text_is_cut_and_can_be_read_in_parts(owner, assistant, add):
    card = add("Long", description='say "é"\n' * 12_000)
    shown = sized(assistant, "show_card", card=card)
    assert (shown["id"], shown["description"][-6:]) == (card, "[…cut]")
    assert "offset 0" in shown["cut"]
    text, offset = "", 0
    while offset is not None:
        part = sized(assistant, "run_tool", name="show_card", arguments={"card": card}, offset=offset)
        text, offset = text + part["text"], part.get("next_offset")
    assert json.loads(text) == owner.call("show_card", card=card)


@pytest.mark.plugin("attachments")
def test_a_large_file_gives_its_address(owner, assistant, card):
    attachment = owner.call("attach_file", card=card, file={"name": "big.txt", "text": "x" * 70_000})["id"]
    address = sized(assistant, "download_attachment", attachment=attachment)["url"]
    assert owner.http.get(address).text == "x" * 70_000
