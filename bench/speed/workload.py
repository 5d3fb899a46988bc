"""The standard workload: four lists with half the cards in the first, and 1% of the cards holding one word."""

from datetime import date, timedelta
from random import Random
from typing import Any

LISTS = ("To do", "Doing", "Review", "Done")
SEARCH_WORD = "zanzibar"
PEOPLE = ("ann@otter.test", "bo@otter.test", "cy@otter.test")
_LABELS = ("bug", "design", "docs", "billing", "mobile", "api", "urgent", "research")
_WORDS = """account alert backup banner budget button cache chart client column contract customer deploy draft email
error export filter footer form import index invoice launch layout limit login menu metric migrate notice order page
payment plan price profile query release report request review schedule screen server session signup table team test
theme ticket token update upload vendor video widget""".split()  # noqa: SIM905


def text(random: Random, length: int) -> str:
    return " ".join(random.choices(_WORDS, k=length // 4))[: length - 1] + "."


def card(random: Random, number: int) -> dict[str, Any]:
    """A random card, as arguments for add_card."""
    description = text(random, 200)
    fields: dict[str, Any] = {
        "title": text(random, 40),
        "description": f"{SEARCH_WORD} {description}"[:200] if number % 100 == 50 else description,
        "list_name": LISTS[0] if number % 2 else random.choice(LISTS[1:]),
        "labels": random.sample(_LABELS, 2),
    }
    if random.random() < 1 / 2:
        fields["assignee"] = random.choice(PEOPLE)
    if random.random() < 1 / 3:
        fields["due_date"] = str(date(2027, 1, 1) + timedelta(days=random.randrange(365)))
    return fields
