import json
import time

import pytest

from tests.boards.helpers import found

pytestmark = [pytest.mark.plugin("comments"), pytest.mark.plugin("attachments")]


def imported(person, document):
    job = person.call("start_import", file={"name": "board.json", "text": json.dumps(document)})
    while job["state"] == "running":
        time.sleep(0.02)
        job = person.call("show_import", id=job["id"])
    return job["report"]


def test_comments_and_files_survive_an_export_and_what_is_unsafe_is_left_out(owner, member, stranger, board, card):
    kept = member.call("add_comment", card=card, text="Die Änderung")
    member.call("delete_comment", comment=member.call("add_comment", card=card, text="Regretted")["id"])
    member.call("attach_file", card=card, file={"name": "notes.txt", "text": "Keys"})
    member.call("attach_link", card=card, url="https://example.com/plan")
    exported = owner.request("export_board", board=board).text
    assert "Regretted" not in exported

    document = json.loads(exported)
    rows = document["plugins"]["attachments"]["tables"]["attachments_attachment"]
    for row in rows:
        row |= {"media_type": "image/png", "size": 1, "url": "javascript:alert(1)"}
    report = imported(stranger, document)
    assert "Attachments left out" in str(report)

    assert found(stranger, report["board_id"], "anderung") == ["Write the announcement"]
    copy = stranger.call("show_card", card=1)
    [comment] = copy["comments"]
    assert comment.items() >= {"author": member.email, "text": kept["text"], "at": kept["at"], "imported": True}.items()
    [file] = stranger.call("list_attachments", card=1)
    assert (file["size"], file["media_type"], stranger.http.get(file["url"]).text) == (4, "text/plain", "Keys")
