"""Filling a sample board, by the operations that anyone's clicks would call."""

import logging
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count
from typing import Any

from otter_platform.accounts.identity import Credentials, identify
from otter_platform.builtin.demo import story
from otter_platform.builtin.demo.people import sample_person
from otter_platform.host.platform import Platform
from otter_platform.model.records import Caller

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Filled:
    title: str
    url: str
    failures: dict[str, str]  # why, by plugin


def fill_sample_board(platform: Platform, owner: Caller) -> Filled:
    """A new board each time. If the core's part fails, nothing of it stays."""
    board = _SampleBoard(platform, owner)
    try:
        board.set_up()
        board.add_cards()
        failures = board.ask_plugins()
        board.let_an_assistant_tidy()  # last, so that no later change prevents undoing its run
    except Exception:
        board.call(story.OWNER, "delete_board")
        raise
    return Filled(board.view["title"], board.view["url"], failures)


class _SampleBoard:
    def __init__(self, platform: Platform, owner: Caller) -> None:
        self._platform = platform
        self._callers = {story.OWNER: owner}
        for role, email in story.PEOPLE.items():
            self._callers[role] = sample_person(platform, email, f"Sample {role.capitalize()}")
        self._emails = {role: caller.person.email for role, caller in self._callers.items()}
        self._cards: dict[str, str] = {}
        # Assistants name a board by its title, so no two should share one.
        taken = {each["title"] for each in platform.dispatcher.call(owner, "my_boards", {})}
        titles = (f"{story.TITLE} {number}" if number > 1 else story.TITLE for number in count(1))
        title = next(each for each in titles if each not in taken)
        self.view = platform.dispatcher.call(owner, "create_board", {"title": title, "preset": "software"})
        self._today = date.fromisoformat(self.view["today"])

    def call(self, who: str, operation: str, /, **arguments: Any) -> Any:
        here = {"board": self.view["id"]} if self._platform.registry.find(operation).on_board else {}
        return self._platform.dispatcher.call(self._callers[who], operation, here | arguments)

    def set_up(self) -> None:
        for email in story.PEOPLE.values():
            self.call(story.OWNER, "add_member", email=email)
        self.call(story.OWNER, "edit_list", list_name="Ready", name="To do")
        for name, color in story.LABELS.items():
            self.call(story.OWNER, "add_label", name=name, color=color)

    def add_cards(self) -> None:
        for key, card in story.CARDS.items():
            self._cards[key] = self.call(
                next(iter(card.assignees), "writer"),
                "add_card",
                title=card.title,
                list_name=card.list_name if card.list_name in story.FIRST_LISTS else "To do",
                description=card.description,
                assignees=[self._emails[each] for each in card.assignees],
                labels=list(card.labels),
                due_date=None if card.due_in is None else self._day(card.due_in),
            )["id"]
        # Moved, and not added in place, so that the cards have a history.
        for key, card in story.CARDS.items():
            if card.list_name not in story.FIRST_LISTS:
                self.call(card.assignees[0], "move_card", card=self._cards[key], list_name=card.list_name)
        self.call("writer", "archive_card", card=self._cards[story.ARCHIVED])

    def ask_plugins(self) -> dict[str, str]:
        roles = {email: role for role, email in self._emails.items()}
        failures = {}
        for hook in self._platform.plugins.server_hooks("otter_demo"):
            if hook.plugin not in self.view["plugins"]:
                continue
            try:
                for email, wanted in hook(cards=dict(self._cards), people=dict(self._emails), today=self._today) or ():
                    operation, arguments = wanted.spelt_out(self._platform.registry)
                    self.call(roles[email], operation, **arguments)
            except Exception as error:
                log.debug("The plugin %s failed in otter_demo", hook.plugin, exc_info=True)
                failures[hook.plugin] = f"{type(error).__name__}: {error}"
        return failures

    def let_an_assistant_tidy(self) -> None:
        connection = self.call(story.OWNER, "create_connection", name=story.ASSISTANT)
        try:
            token = Credentials(authorization=f"Bearer {connection['token']}")
            self._callers["assistant"] = identify(self._platform, token)
            footer, images = self._cards["footer"], self._cards["images"]
            self.call("assistant", "edit_card", card=footer, labels=["bug"], assignee=self._emails["designer"])
            self.call("assistant", "move_card", card=footer, list_name="Doing")
            self.call("assistant", "edit_card", card=images, labels=["engineering"], due_date=self._day(4))
            title = "Look for broken links a week after launch"
            self.call("assistant", "add_card", title=title, labels=["launch"], due_date=self._day(16))
        finally:
            self.call(story.OWNER, "close_connection", id=connection["id"])

    def _day(self, from_today: int) -> str:
        return str(self._today + timedelta(days=from_today))
