"""Waiting for work, and running the command for one card at a time."""

import logging
import os
import secrets
import threading
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import httpx

from otter_plugins.agents.runner.process import Process
from otter_plugins.agents.runner.prompt import prompt_for
from otter_plugins.agents.runner.server import NotApproved, Refused, Server

log = logging.getLogger(__name__)

WAIT_SECONDS = 30
MISSED_HEARTBEATS = 3  # after which the card shows as stalled, and another runner may take it
Item = dict[str, Any]


@dataclass(frozen=True)
class Options:
    command: tuple[str, ...]
    allow: tuple[str, ...]
    list_name: str | None
    timeout_seconds: float | None
    heartbeat_seconds: int
    once: bool


class Runner:
    """The server keeps what is open, so a runner remembers nothing, and can be restarted at any moment."""

    def __init__(self, server: Server, options: Options) -> None:
        self._server, self._options = server, options
        me = server.once("GET", "/api/me")
        if "answers_to" not in me:
            raise Refused("OTTER_TOKEN is a person's token. Use an agent's: add one on the board's Assistants page.")
        self._name, self._allowed = me["name"], {each.casefold() for each in (me["answers_to"], *options.allow)}
        self._board = server.once("GET", "/api/boards")[0]
        self._list = self._list_for_finished_cards()
        self._passed_over: set[str] = set()  # the ids of work that this runner will not take
        self._last_refusal: dict[str, str] = {}  # by card, so that a refusal that lasts is logged once
        self._news = threading.Event()

    def run(self) -> None:
        cursor = self._server.call("GET", "/api/me/work")["cursor"]
        threading.Thread(target=self._listen, args=(cursor,), daemon=True).start()
        allowed = ", ".join(sorted(self._allowed))
        log.info("%s is waiting for work on %s, from %s.", self._name, self._board["title"], allowed)
        while True:
            self._news.clear()
            if not any(self._work_on(card, work) for card, work in self._open_work()):
                # A lease of another runner's can end with no news.
                self._news.wait(self._options.heartbeat_seconds)
            elif self._options.once:
                return

    def _listen(self, cursor: str) -> None:
        """Any news, or a refusal, makes the main thread look for itself."""
        while True:
            try:
                reply = self._server.call("GET", "/api/me/work", wait=WAIT_SECONDS, after=cursor)
            except Refused:
                self._news.set()
                time.sleep(1)
                continue
            cursor = reply["cursor"]
            if reply["work"]:
                self._news.set()

    def _open_work(self) -> list[tuple[Item, list[Item]]]:
        """By card, the oldest first."""
        by_card = defaultdict(list)
        reply: Item = {"more": True, "cursor": None}
        while "more" in reply:
            reply = self._server.call("GET", "/api/me/work", after=reply["cursor"], only_open=True)
            for each in reply["work"]:
                if each["kind"] != "stopped" and each["id"] not in self._passed_over:
                    by_card[each["card"]["id"]].append(each)
        return [(work[0]["card"], work) for work in by_card.values()]

    def _work_on(self, card: Item, work: list[Item]) -> bool:
        """Whether the command was run."""
        path, lease = f"/api/cards/{card['id']}", secrets.token_hex(8)
        try:
            if not (work := self._from_allowed(path, card, work)):
                return False
            terms = {"lease": lease, "seconds": self._options.heartbeat_seconds * MISSED_HEARTBEATS}
            whole = self._server.change("PUT", f"{path}/lease", work=work[-1]["id"], **terms)
        except Refused as refusal:
            self._note_refusal(card, refusal)
            if isinstance(refusal, NotApproved):
                self._passed_over.update(each["id"] for each in work)
            return False
        log.info("Starting on #%s.", card["number"])
        try:
            succeeded, note = self._run_command(path, whole, work, terms)
        except Refused as refusal:
            log.info("The command for #%s was ended. %s", card["number"], refusal)
            return True
        except KeyboardInterrupt:
            with suppress(Refused, httpx.HTTPError):
                note = "The runner was shut down. The work starts again when it is back."
                self._server.once("POST", f"{path}/lease/end", lease=lease, note=note, finished=False)
            raise
        self._report(card, work, lease, note.replace(self._server.token, "[token]"), self._list if succeeded else None)
        return True

    def _from_allowed(self, path: str, card: Item, work: list[Item]) -> list[Item]:
        """Leave out what others sent. A card that they assigned, or answered on, goes back with the reason."""
        unwanted = [each for each in work if each["by"].casefold() not in self._allowed]
        for each in unwanted:
            log.info("Not taking #%s from %s. To allow it, add --allow.", card["number"], each["by"])
            self._passed_over.add(each["id"])
        by = next((each["by"] for each in unwanted if each["kind"] != "mentioned"), None)
        if by and any(each["kind"] == "assigned" for each in work):
            note = f"I have not done this, because my runner does not take work from {by}."
            self._server.change("POST", f"{path}/hand-over", note=note)
            return []
        return [each for each in work if each not in unwanted]

    def _run_command(self, path: str, card: Item, work: list[Item], terms: Item) -> tuple[bool, str]:
        """Whether it succeeded, and the note for the card. Raises Refused once the card is no longer this runner's."""
        url, options = self._server.url, self._options
        env = {"OTTER_URL": url, "OTTER_MCP_URL": f"{url}/mcp", "OTTER_TOKEN": self._server.token}
        env |= {"OTTER_BOARD": card["board_id"], "OTTER_CARD": card["id"]}
        try:
            process = Process(options.command, prompt_for(self._name, card, work), os.environ | env)
        except OSError as error:
            return False, f"The command could not be started: {error.strerror}."
        began = renewed = time.monotonic()
        try:
            while (status := process.wait(0.1)) is None:
                if options.timeout_seconds and time.monotonic() - began > options.timeout_seconds:
                    break
                if self._news.is_set() or time.monotonic() - renewed >= options.heartbeat_seconds:
                    self._news.clear()
                    renewed = time.monotonic()
                    with suppress(httpx.HTTPError):  # the command goes on while the server is down
                        self._server.once("PUT", f"{path}/lease", **terms)
        finally:
            process.end()
        if status == 0:
            return True, process.output
        failure = "ran out of time, and was ended" if status is None else f"failed with status {status}"
        return False, f"The command {failure}.\n\n{process.output}".strip()

    def _report(self, card: Item, work: list[Item], lease: str, note: str, list_id: str | None) -> None:
        path = f"/api/cards/{card['id']}/lease/end"
        try:
            try:
                self._server.change("POST", path, lease=lease, note=note, list_name=list_id)
            except Refused as refusal:
                if list_id is None or refusal.status not in (404, 409):
                    raise
                # The list is gone, or a rule such as a WIP limit keeps the card out of it.
                self._server.change("POST", path, lease=lease, note=f"{note}\n\nThe card was not moved. {refusal}")
        except Refused as refusal:
            self._note_refusal(card, refusal)
            self._passed_over.update(each["id"] for each in work)  # or it would do the same work again and again
        else:
            log.info("Finished with #%s.", card["number"])

    def _note_refusal(self, card: Item, refusal: Refused) -> None:
        if refusal.status == 401:
            raise refusal
        if self._last_refusal.get(card["id"]) != str(refusal):
            self._last_refusal[card["id"]] = str(refusal)
            log.info("Leaving #%s for now. %s", card["number"], refusal)

    def _list_for_finished_cards(self) -> str | None:
        lists = self._server.once("GET", f"/api/boards/{self._board['id']}", limit=1)["lists"]
        ids: dict[str, str] = {each["name"].casefold(): each["id"] for each in lists}
        if (wanted := self._options.list_name) and wanted.casefold() not in ids:
            raise Refused(f"There is no list {wanted}. The board has: {', '.join(each['name'] for each in lists)}.")
        return ids.get((wanted or "Review").casefold())
