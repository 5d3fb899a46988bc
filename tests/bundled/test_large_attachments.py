"""Large files move in pieces, are refused unread, and give their space back."""

import gc
import http.client
import io
import json
import random
import tracemalloc
from base64 import b64encode
from contextlib import closing

import pytest
from PIL import Image

from otter_platform.api import File
from otter_platform.storage.shrinking import shrink
from otter_platform.testing.round_trip import exported, imported
from tests.bundled.test_attachments import upload

pytestmark = pytest.mark.plugin("attachments")

MB = 2**20
LARGE = random.Random(0).randbytes(5 * MB + 123)


@pytest.mark.storage
def test_a_large_file_downloads_whole_and_in_ranges_and_survives_undo_and_export(owner, viewer, board, card):
    file = upload(owner, card, "film.bin", LARGE).json()
    owner.call("remove_attachment", attachment=file["id"])
    owner.call("restore_attachment", attachment=file["id"])
    assert viewer.http.get(file["url"]).content == LARGE
    head = viewer.http.head(file["url"])
    assert (head.headers["content-length"], head.headers["accept-ranges"]) == (str(len(LARGE)), "bytes")
    for asked, expected in ((f"{MB - 2}-{MB + 2}", LARGE[MB - 2 : MB + 3]), ("-200", LARGE[-200:])):
        part = viewer.http.get(file["url"], headers={"Range": f"bytes={asked}"})
        assert (part.status_code, part.content) == (206, expected)
    whole = viewer.http.get(file["url"], headers={"Range": "bytes=-99999999"})
    assert (whole.status_code, whole.content == LARGE, len(whole.headers.get_list("date"))) == (206, True, 1)
    assert whole.headers["content-range"] == f"bytes 0-{len(LARGE) - 1}/{len(LARGE)}"
    assert viewer.http.get(file["url"], headers={"Range": f"bytes={9 * MB}-"}).status_code == 416

    [copy] = owner.call(
        "list_attachments", board=imported(owner, json.dumps(exported(owner, board)))["board_id"], card=1
    )
    assert (copy["size"], owner.http.get(copy["url"]).content == LARGE) == (len(LARGE), True)


def test_an_import_cuts_up_a_whole_file_and_leaves_out_one_with_a_gap(owner):
    rows = [{"card_id": "c", "name": "whole", "content": b64encode(LARGE).decode()}]
    rows += [{"id": "gap", "card_id": "c", "name": "gap"}]
    tables = {"attachments_attachment": rows}
    tables["attachments_piece"] = [{"attachment_id": "gap", "number": 1, "content": "AAAA"}]
    board = {"lists": [{"id": "l", "name": "L"}], "cards": [{"id": "c", "list_id": "l", "title": "C"}]}
    document = {"format": "otter-board", "title": "Old", **board, "plugins": {"attachments": {"tables": tables}}}
    report = imported(owner, json.dumps(document))
    [file] = owner.call("list_attachments", board=report["board_id"], card=1)
    assert owner.http.get(file["url"]).content == LARGE
    assert "a part of the file missing: 1" in json.dumps(report)


def test_a_large_text_is_read_across_its_pieces(owner, assistant, card):
    text = "x" + "".join(f"é{number:07}" for number in range(600_000))
    file = upload(owner, card, "log.txt", text.encode()).json()
    assert assistant.call("read_attachment", attachment=file["id"], offset=920_000)["text"] == text[920_000:950_000]


def test_memory_does_not_grow_with_the_file(owner, board, card, tmp_path):
    owner.call("configure_plugin", board=board, name="attachments", settings={"largest_mb": 50})
    (tmp_path / "film").write_bytes(LARGE * 6)
    owner.http.get(upload(owner, card, "warm.bin", LARGE).json()["url"])
    tracemalloc.start()
    try:
        with (tmp_path / "film").open("rb") as film:
            url = upload(owner, card, "film.bin", film).json()["url"]
        with owner.http.stream("GET", url) as reply:
            assert sum(map(len, reply.iter_bytes())) == len(LARGE) * 6
        assert tracemalloc.get_traced_memory()[1] < 12 * MB
    finally:
        tracemalloc.stop()


def test_files_that_were_sent_as_json_do_not_pile_up_in_memory(owner, card):
    gc.disable()
    try:
        for _ in range(4):
            owner.call("attach_file", card=card, file={"name": "pile.txt", "text": "x" * 3 * MB})
        assert sum(type(each) is File and each.name == "pile.txt" for each in gc.get_objects()) <= 2
    finally:
        gc.enable()


def test_an_upload_is_refused_before_its_body_is_sent(server, owner, viewer, stranger, card):
    def status(person, media_type="multipart/form-data; boundary=x"):
        with closing(http.client.HTTPConnection(server.url.removeprefix("http://"), timeout=30)) as connection:
            headers = {**person.http.headers, "content-type": media_type, "content-length": str(99 * MB)}
            connection.request("POST", f"/api/cards/{card}/attachments", headers=headers)
            return connection.getresponse().status

    assert [status(each) for each in (stranger, viewer, owner)] == [404, 403, 413]
    assert status(owner, "application/json") == 413


def test_an_upload_with_a_key_happens_once_and_one_that_needs_approval_waits(owner, board, card):
    def send(person, content, **headers):
        return person.http.post(f"/api/cards/{card}/attachments", files={"file": ("a.txt", content)}, headers=headers)

    first, again, other = (send(owner, each, **{"Idempotency-Key": "k"}) for each in (b"one", b"one", b"two"))
    assert (again.json(), other.status_code) == (first.json(), 409)
    owner.call("set_assistants", board=board, rule="ask")
    waiting = send(owner.connect(), b"asked")
    assert waiting.status_code == 202
    owner.approved(waiting.json())
    assert owner.http.get(owner.call("list_attachments", card=card)[-1]["url"]).content == b"asked"


def test_a_kept_copy_is_checked_against_the_callers_access(owner, viewer, board, card):
    url = upload(owner, card, "notes.txt", b"Notes").json()["url"]
    first = viewer.http.get(url)
    assert first.headers["cache-control"] == "private, no-cache"
    kept = {"If-None-Match": first.headers["etag"]}
    assert viewer.http.get(url, headers=kept).status_code == 304
    owner.call("remove_member", board=board, email=viewer.email)
    assert viewer.http.get(url, headers=kept).status_code == 404


@pytest.mark.storage
def test_an_image_has_an_upright_thumbnail_and_a_damaged_or_huge_one_a_blank(owner, viewer, stranger, card):
    def thumbnail(content):
        path = f"/api/attachments/{upload(owner, card, 'image', content).json()['id']}/thumbnail"
        assert stranger.http.get(path).status_code == 404
        made = viewer.http.get(path).content
        assert owner.http.get(path).content == made
        return Image.open(io.BytesIO(made)).size

    def image(mode, size, kind, **options):
        Image.new(mode, size).save(out := io.BytesIO(), kind, **options)
        return out.getvalue()

    turned = Image.Exif()
    turned[0x0112] = 6
    assert thumbnail(image("RGB", (1_600, 800), "JPEG", exif=turned)) == (160, 320)
    assert thumbnail(image("P", (640, 320), "PNG")) == (320, 160)
    assert thumbnail(image("1", (9_000, 9_000), "PNG")) == thumbnail(b"\x89PNG\r\n\x1a\nbroken") == (1, 1)
    assert thumbnail(image("RGBA", (640, 320), "WEBP")) == (320, 160)
    assert thumbnail(image("RGBA", (4_000, 3_000), "WEBP", method=0)) == (1, 1)


@pytest.mark.parametrize("options", [{}, {"transparency": 65_535}])
def test_a_thumbnail_of_sixteen_bits_of_grey_is_as_dark_as_its_image(owner, card, options):
    Image.new("I;16", (1_600, 800), 100 * 257).save(out := io.BytesIO(), "PNG", **options)
    path = f"/api/attachments/{upload(owner, card, 'scan.png', out.getvalue()).json()['id']}/thumbnail"
    made = Image.open(io.BytesIO(owner.http.get(path).content))
    assert (made.size, made.convert("L").getpixel((9, 9))) == ((320, 160), pytest.approx(100, abs=2))


@pytest.mark.storage
def test_a_quota_counts_a_boards_files_and_keeps_a_removed_one_until_there_is_room(start_server, monkeypatch):
    monkeypatch.setenv("OTTER_ATTACHMENTS_BOARD_MB", "3")
    owner = start_server().person()
    here, there = (
        owner.call("add_card", board=owner.call("create_board", title=title)["id"], title="Files")["id"]
        for title in ("Here", "There")
    )
    files = [upload(owner, here, "one.bin", bytes(MB)).json()["id"] for _ in range(3)]
    refused = upload(owner, here, "more.txt", b"x")
    assert (refused.status_code, "3.0 MB of its 3 MB" in refused.text) == (413, True)
    assert upload(owner, there, "more.txt", b"x").status_code == 201
    for each in files:
        owner.call("remove_attachment", attachment=each)
    files.append(upload(owner, here, "three.bin", bytes(3 * MB)).json()["id"])
    owner.call("remove_attachment", attachment=files[-1])
    refused = upload(owner, here, "more.txt", b"x")
    assert (refused.status_code, "removed files still take 6.0 MB" in refused.text) == (413, True)
    assert [owner.request("restore_attachment", attachment=each).status_code for each in files] == [200] * 3 + [413]
    [removal] = (
        each for each in owner.call("card_history", card=here) if 'removed the attachment "three' in each["action"]
    )
    assert "3.0 MB of its 3 MB" in owner.request("undo", board="Here", entry=removal["id"]).text
    for each in files[:3]:
        owner.call("remove_attachment", attachment=each)
    assert owner.call("restore_attachment", attachment=files[3])["size"] == 3 * MB


def test_erasing_a_card_gives_the_disk_its_space_back(start_server, tmp_path):
    server = start_server()
    if not server.platform.database.is_sqlite:
        pytest.skip("PostgreSQL reuses the space by itself")
    owner = server.person()
    card = owner.call("add_card", board=owner.call("create_board", title="Files")["id"], title="Film")["id"]
    for _ in range(2):
        upload(owner, card, "film.bin", LARGE)
    database = tmp_path / "data" / "otter.db"
    assert database.stat().st_size > 10 * MB
    owner.call("archive_card", card=card)
    owner.call("erase_card", card=card)
    shrink(server.platform.database)
    assert database.stat().st_size < 2 * MB
