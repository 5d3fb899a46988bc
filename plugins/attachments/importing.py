"""Checking imported attachments. Their sizes and types come from their content, never from the document."""

import math
from collections import Counter, UserDict, defaultdict
from collections.abc import Mapping
from typing import Any, cast
from uuid import uuid4

from otter_plugins.attachments.kinds import host_of, media_type_of, plain_name
from otter_plugins.attachments.model import (
    LARGEST_WHOLE,
    LONGEST_NAME,
    LONGEST_URL,
    MOST_ON_A_CARD,
    PIECE_BYTES,
    Attachment,
    Piece,
    plugin,
)

Row = dict[str, Any]


@plugin.hook
def otter_import(tables: Mapping[str, list[Row]]) -> list[str]:
    rows, piece_rows = tables[Attachment.__tablename__], tables[Piece.__tablename__]
    given: dict[str | None, list[Row]] = defaultdict(list)
    for piece in sorted(piece_rows, key=lambda each: each["number"]):
        given[piece["attachment_id"]].append(piece)
    piece_rows.clear()
    kept: list[Row] = []
    latest: dict[str, bytes] = {}  # the one whole file that was read last, by its id
    on_card: Counter[str] = Counter()
    left_out: Counter[str] = Counter()
    for row in rows:
        pieces, url = _pieces(row, given[row.get("id")], latest), row["url"] or ""
        holders = pieces or [row] * (row["content"] is not None)
        if not _fit_together(pieces):
            left_out["with a part of the file missing"] += 1
        elif not holders and not (host_of(url) and len(url) <= LONGEST_URL):
            left_out["with neither a file nor a usable http or https address"] += 1
        elif on_card[row["card_id"]] >= MOST_ON_A_CARD:
            left_out[f"past the {MOST_ON_A_CARD} that a card holds"] += 1
        else:
            on_card[row["card_id"]] += 1
            row["name"] = plain_name(row["name"])[:LONGEST_NAME] or "attachment"
            row["author"] = row["author"][:LONGEST_NAME]
            row["size"] = row["media_type"] = None
            if holders:
                row["url"], row["size"] = None, sum(len(each["content"]) for each in holders)
                row["media_type"] = media_type_of(each["content"] for each in holders)
            kept.append(row)
            piece_rows += pieces
    rows[:] = kept
    return [f"Attachments left out, {why}: {count:,}." for why, count in left_out.items()]


def _pieces(row: Row, given: list[Row], latest: dict[str, bytes]) -> list[Row]:
    """A large file that came whole, as release 0.1.0 exported it, is cut up."""
    if row["content"] is None:
        return given
    if (size := len(row["content"])) <= LARGEST_WHOLE:
        return []
    row_id = row.setdefault("id", uuid4().hex)
    whole, row["content"] = row | {}, None  # the copy reads its bytes only when asked, as the row did

    def content() -> bytes:
        if row_id not in latest:
            latest.clear()
            latest[row_id] = whole["content"]
        return latest[row_id]

    numbers = range(math.ceil(size / PIECE_BYTES))
    return [cast(Row, _Slice({"attachment_id": row_id, "number": at, "content": content})) for at in numbers]


class _Slice(UserDict[str, Any]):
    """A piece's row, cut from the whole file when it is asked for. So only one file is in memory at a time."""

    def __getitem__(self, name: str) -> Any:
        start = self.data["number"] * PIECE_BYTES
        return self.data[name]()[start : start + PIECE_BYTES] if name == "content" else self.data[name]


def _fit_together(pieces: list[Row]) -> bool:
    return all(
        each["number"] == at and (len(each["content"]) == PIECE_BYTES or each is pieces[-1])
        for at, each in enumerate(pieces)
    )
