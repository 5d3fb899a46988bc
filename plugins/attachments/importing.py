"""Checking imported attachments. Their sizes and types come from their content, never from the document."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from otter_plugins.attachments.kinds import host_of, media_type_of, plain_name
from otter_plugins.attachments.model import LONGEST_NAME, LONGEST_URL, MOST_ON_A_CARD, Attachment, plugin


@plugin.hook
def otter_import(tables: Mapping[str, list[dict[str, Any]]]) -> list[str]:
    rows, kept = tables[Attachment.__tablename__], []
    on_card: Counter[str] = Counter()
    left_out: Counter[str] = Counter()
    for row in rows:
        content, url = row["content"], row["url"] or ""
        if content is None and not (host_of(url) and len(url) <= LONGEST_URL):
            left_out["with neither a file nor a usable http or https address"] += 1
        elif on_card[row["card_id"]] >= MOST_ON_A_CARD:
            left_out[f"past the {MOST_ON_A_CARD} that a card holds"] += 1
        else:
            on_card[row["card_id"]] += 1
            row["name"] = plain_name(row["name"])[:LONGEST_NAME] or "attachment"
            row["author"] = row["author"][:LONGEST_NAME]
            row["size"] = row["media_type"] = None
            if content is not None:
                row |= {"url": None, "size": len(content), "media_type": media_type_of(content)}
            kept.append(row)
    rows[:] = kept
    return [f"Attachments left out, {why}: {count:,}." for why, count in left_out.items()]
