"""Archives, and JSON that is read as a stream."""

import io
import json
import tracemalloc
from base64 import b64encode
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from click.testing import CliRunner

from otter_platform.builtin.import_export import limits
from otter_platform.builtin.import_export.import_plan import plan_stream
from otter_platform.builtin.import_export.large_exports import Room
from otter_platform.cli import main
from otter_platform.model.errors import OtterError
from otter_platform.model.import_files import ImportFile
from otter_platform.testing import CallError, Server
from otter_platform.testing.round_trip import comparable, exported, imported
from tests.import_export.helpers import document, random_board, sqlite_only

MB = 2**20
ROOM = Room(MB, 4 * MB)
CARD = {"id": "c", "list_id": "l", "title": "A"}
ENTRY = {"at": "2027-01-01T00:00:00Z", "who": "Ann", "action": "looked", "card_id": "c"}


def with_files(*contents, **more):
    rows = [{"card_id": "c", "name": "scan.bin", "content": each} for each in contents]
    plugins = {"attachments": {"tables": {"attachments_attachment": rows}}}
    return json.dumps(json.loads(document()) | {"cards": [CARD], "plugins": plugins} | more)


def zipped(text, **files):
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, part in {"board.json": text, **files}.items():
            archive.writestr(name, part)
    return content.getvalue()


def plan(server, content, room=ROOM):
    return plan_stream(server.platform, io.BytesIO(content), ImportFile(b""), room, "a@example.com", None)


def test_an_archive_and_streamed_json_give_the_same_board_as_json(server, other_server, monkeypatch):
    there = other_server.person("olga")
    board = random_board(other_server, Random(2), there, [other_server.person("bo")], steps=8)
    first, archive = exported(there, board), there.request("export_archive", board=board).content
    scans = [row["scan"] for row in first["plugins"]["ledger"]["tables"]["ledger_line"] if row["scan"]]
    with ZipFile(io.BytesIO(archive)) as parts:
        assert scans
        assert set(scans) <= {b64encode(parts.read(name)).decode() for name in parts.namelist()}

    assert json.loads(there.mcp().call("export_board", board=board)["text"]) == first

    here = server.person(there.email)
    monkeypatch.setattr(limits, "READ_AT_ONCE", 0)
    for content in (archive, json.dumps(first)):
        copy = imported(here, content)["board_id"]
        assert comparable(exported(here, copy)) == comparable(first)
    again = here.request("export_archive", board=copy).content
    assert comparable(exported(there, imported(there, again)["board_id"])) == comparable(first)


@pytest.mark.plugin("attachments")
@sqlite_only
@pytest.mark.parametrize("folder", ["Launch/", "Downloads\\Launch\\"])
def test_an_archive_can_be_zipped_again_in_a_folder_but_its_document_is_not_enough(owner, board, card, folder):
    owner.call("attach_file", card=card, file={"name": "notes.txt", "text": "Bring the keys."})
    again = io.BytesIO()
    with ZipFile(io.BytesIO(owner.request("export_archive", board=board).content)) as ours, ZipFile(again, "w") as new:
        new.writestr("__MACOSX/Launch/._board.json", b"\x00\x05\x16\x07")
        for name in reversed(ours.namelist()):
            new.writestr(folder + name.replace("/", folder[-1]), ours.read(name))
        alone = ours.read("board.json")
    copy = imported(owner, again.getvalue(), "Launch.zip")["board_id"]
    assert comparable(exported(owner, copy)) == comparable(exported(owner, board))
    with pytest.raises(CallError, match="files are beside it in that archive"):
        imported(owner, alone)


def test_an_upload_that_is_too_large_names_the_setting_that_limits_it(tmp_path):
    with Server(tmp_path / "data", max_upload_mb=1, max_import_mb=2) as server:
        owner = server.person("olga")
        as_form = owner.http.post("/api/imports", files={"file": ("board.zip", bytes(2 * MB))})
        as_json = owner.request("start_import", file={"name": "board.json", "text": "x" * MB})
        assert (as_form.status_code, as_json.status_code) == (413, 413)
        assert "over 2 MB. Ask the server's operator to raise OTTER_MAX_IMPORT_MB." in as_form.text
        assert "over 1 MB. Ask the server's operator to raise OTTER_MAX_UPLOAD_MB." in as_json.text
        page = owner.http.get("/import").text
        assert "Otter Boards (up to 2 MB), or another tool's file or a spreadsheet (up to 1 MB)" in page


@pytest.mark.plugin("attachments")
@sqlite_only
def test_a_file_inside_json_is_decoded_in_pieces(server):
    content = with_files(b64encode(bytes(15 * MB)).decode()).encode()
    tracemalloc.start()
    try:
        plan(server, content, Room(100 * MB, 100 * MB))
        assert tracemalloc.get_traced_memory()[1] < 35 * MB  # its Base64 is 20 MB
    finally:
        tracemalloc.stop()


@pytest.mark.plugin("attachments")
@pytest.mark.interop
def test_a_board_larger_than_an_upload_goes_out_and_in_without_being_held_in_memory(tmp_path):
    files = {f"f{number}": Random(number).randbytes(5 * MB) for number in range(12)}
    path = tmp_path / "board"
    path.write_bytes(zipped(with_files(*files), **files))
    with Server(tmp_path / "data", max_upload_mb=6, max_import_mb=100) as server:
        owner, settings = server.person("olga"), server.platform.settings
        environment = {"OTTER_DATA_DIR": str(settings.data_dir), "OTTER_DATABASE_URL": settings.database_url}

        def run(*arguments):
            return CliRunner().invoke(main, list(map(str, arguments)), env=environment, catch_exceptions=False).stdout

        board = json.loads(run("import", path, "--owner", owner.email, "--json"))["board_id"]
        for name in ("out.zip", "out.json"):
            tracemalloc.start()
            run("export", board, tmp_path / name)
            copy = json.loads(run("import", tmp_path / name, "--owner", owner.email, "--json"))["board_id"]
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            assert peak < 40 * MB  # the files are 60 MB
            assert comparable(exported(owner, copy)) == comparable(exported(owner, board))

            upload = {"file": (name, (tmp_path / name).read_bytes())}
            report = owner.http.post("/api/imports/preview", files=upload).raise_for_status().json()
            assert report["counts"]["cards"] == 1
        refused = owner.http.post("/api/imports/preview", files={"file": ("a.csv", b"Title\n" + b"a" * 7 * MB)})
        assert (refused.status_code, "only an export of Otter Boards" in refused.text) == (413, True)


@pytest.mark.plugin("attachments")
@sqlite_only
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: zipped(with_files("gone")), 'no part "gone"'),
        (lambda: zipped(with_files("f"), f=b"x")[:-30], "cut off or damaged"),
        (lambda: zipped(with_files("f")[:-9], f=b"x"), "cut off or damaged"),
        (lambda: zipped(with_files("f"), f=bytes(MB + 1)), "is over 1 MB"),
        (lambda: zipped(with_files(*["f"] * 5), f=bytes(MB)), "unpacks to more than 4 MB"),
        (lambda: zipped(with_files(left_out=["x" * 1000] * 1100)), "its files, the export is over 1 MB"),
        (lambda: zipped(with_files(title="x" * 3 * MB)), "single value"),
        (lambda: zipped(with_files(history=[ENTRY, {"who": "Bo"}])), r"In history\[1\], at"),
        (lambda: zipped(with_files(history=[ENTRY | {"card_id": "z"}])), "not among the file's cards"),
        (lambda: zipped(with_files(history=[json.loads("[" * 200 + "]" * 200)])), "nested too deep"),
        (lambda: zipped(with_files(version=2)), "Upgrade it"),
        (lambda: with_files("not Base64").encode(), "damaged"),
        (lambda: with_files("né").encode(), "damaged"),
        (lambda: with_files("files/1").encode(), "files are beside it in that archive"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_damaged_or_too_large_is_refused_with_its_cause(server, monkeypatch, content, cause):
    monkeypatch.setattr(limits, "READ_AT_ONCE", 0)
    with pytest.raises(OtterError, match=cause):
        plan(server, content())


@pytest.mark.plugin("attachments")
@sqlite_only
def test_a_mutated_archive_is_read_or_refused(server):
    text = with_files("f", history=[ENTRY])
    whole, accepted = zipped(text, f=b"content"), 0
    for seed in range(300):
        chance = Random(seed)
        content = bytearray(whole if seed % 2 else text.encode())
        content[chance.randrange(len(content))] = chance.randrange(256 if seed % 2 else 128)
        try:
            accepted += plan(server, bytes(content) if seed % 2 else zipped(content, f=b"content")).history.count
        except OtterError as error:
            assert error.message.encode().endswith(b".")  # noqa: PT017
    assert accepted
