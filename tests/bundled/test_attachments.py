from base64 import b64decode, b64encode

import pytest

from otter_platform.testing import CallError

pytestmark = pytest.mark.plugin("attachments")

PNG = b"\x89PNG\r\n\x1a\n" + bytes(range(256))
PAGE = b"<svg xmlns='http://www.w3.org/2000/svg'><script>alert(1)</script></svg>"


def upload(person, card, name, content, media_type="image/png"):
    return person.http.post(f"/api/cards/{card}/attachments", files={"file": (name, content, media_type)})


def test_content_decides_the_type_and_a_download_never_runs_as_a_page(owner, viewer, stranger, board, card):
    image = upload(owner, card, "photo.txt", PNG, "text/html").json()
    fake = upload(owner, card, "<b>fake\u202e.png", PAGE).json()
    assert (image["media_type"], fake["media_type"], fake["name"]) == ("image/png", "text/plain", "<b>fake.png")

    for attached, content, disposition in ((image, PNG, "inline"), (fake, PAGE, "attachment")):
        response = viewer.http.get(attached["url"])
        assert response.content == content
        assert response.headers["content-type"].startswith(attached["media_type"])
        assert response.headers["content-disposition"].startswith(disposition)
        assert "sandbox" in response.headers["content-security-policy"]
        assert response.headers["x-content-type-options"] == "nosniff"

    page = viewer.http.get(f"/cards/{card}").text
    assert [f'<img src="/api/attachments/{each["id"]}' in page for each in (image, fake)] == [True, False]
    assert not any(each in page for each in ("<b>fake", "attach_file", "remove_attachment"))
    owner.call("remove_member", board=board, email=viewer.email)
    assert [each.http.get(image["url"]).status_code for each in (viewer, stranger)] == [404, 404]


def test_a_board_limits_the_size_and_a_card_the_number(owner, board, card, monkeypatch):
    owner.call("configure_plugin", board=board, name="attachments", settings={"largest_mb": 1})
    refused = upload(owner, card, "big.bin", bytes(1024**2 + 1))
    assert (refused.status_code, "up to 1 MB" in refused.text) == (413, True)
    assert upload(owner, card, "fits.bin", bytes(1024**2)).json()["size"] == 1024**2
    monkeypatch.setattr("otter_plugins.attachments.operations.MOST_ON_A_CARD", 1)
    assert upload(owner, card, "more.bin", b"x").status_code == 409
    assert [each["name"] for each in owner.call("list_attachments", card=card)] == ["fits.bin"]


def test_an_assistant_attaches_files_and_reads_them_back_in_pieces(assistant, card):
    def attach(name, **content):
        return assistant.call("attach_file", card=card, file={"name": name, **content})["id"]

    text = "é" * 30_005
    notes = attach("notes.md", text=text)
    first = assistant.call("read_attachment", attachment=notes)
    rest = assistant.call("read_attachment", attachment=notes, offset=first["offset"])
    assert (first["text"] + rest["text"], "offset" in rest) == (text, False)

    small, large = (attach("dot.png", base64=b64encode(PNG * times).decode()) for times in (1, 200))
    assert b64decode(assistant.call("read_attachment", attachment=small)["base64"]) == PNG
    with pytest.raises(CallError, match=f"Download it from .*{large}/content"):
        assistant.call("read_attachment", attachment=large)


def test_only_web_links_are_taken_and_listing_loads_no_content(server, owner, board, card):
    for url in ("javascript:alert(1)//https://a.test", "data:text/html,x", "https://", "http://[", "https://a\n.test"):
        assert owner.request("attach_link", card=card, url=url).status_code == 400
    file = upload(owner, card, "photo.png", PNG).json()
    link = owner.call("attach_link", card=card, url="https://example.com/plan/")
    assert owner.request("download_attachment", attachment=link["id"]).status_code == 400

    with server.statements() as statements:
        shown = owner.call("show_card", card=card)["attachments"]
        [listed] = owner.call("find_cards", board=board, q="has:attachments")["cards"]
        owner.call("list_attachments", card=card)
        owner.http.get(f"/cards/{card}").raise_for_status()
    assert shown == [
        {"id": file["id"], "name": "photo.png", "size": len(PNG)},
        {"id": link["id"], "name": "example.com/plan", "url": "https://example.com/plan/"},
    ]
    assert (listed["attachment_count"], "attachments" in listed) == (2, False)
    assert not [each for each in statements if "attachment.content" in each]


def test_a_removal_can_be_undone_until_it_is_swept(server, owner, member, board, card, time_travel):
    file = upload(member, card, "photo.png", PNG).json()
    owner.call("remove_attachment", attachment=file["id"])
    assert owner.http.get(file["url"]).status_code == 404
    time_travel(days=29)
    server.run_schedules("attachments")
    owner.call("undo", board=board, entry=owner.call("card_history", card=card)[-1]["id"])
    assert owner.call("list_attachments", card=card) == [file]
    assert owner.http.get(file["url"]).content == PNG

    owner.call("remove_attachment", attachment=file["id"])
    time_travel(days=32)
    server.run_schedules("attachments")
    assert owner.request("restore_attachment", attachment=file["id"]).status_code == 404
