"""Similar cards with the model that runs in the server."""

import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from otter_plugins.ai_extras.similar import local_model, operations, state
from tests.support.programs import missing

pytestmark = pytest.mark.plugin("ai_extras")

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "otter-boards-tests" / "models"
TITLES = ("Chase the invoice", "Chase the pigeons off the roof", "Bake the cake", "Remind customer about unpaid bill")


@pytest.fixture(scope="module")
def model_folder():
    if not local_model.is_installed():
        missing("fastembed")
    try:
        with ThreadPoolExecutor(2) as pool:  # as two workers would
            first, second = pool.map(local_model.download, [CACHE, CACHE])
    except Exception as error:
        missing(f"{local_model.NAME} could not be downloaded ({type(error).__name__}), so it")
    assert first == second
    return first


@pytest.fixture
def start(start_server, monkeypatch):
    """Gives a server with the local model on, and a function that asks it about the first of the cards."""

    def started():
        monkeypatch.setenv("OTTER_LOCAL_EMBEDDINGS", "true")
        server = start_server()
        owner = server.person()
        board = owner.call("create_board", title="Plans")["id"]
        card = owner.call("add_cards", board=board, cards=TITLES)["cards"][0]["id"]

        def ask():
            reply = owner.call("find_similar_cards", card=card)
            return reply["method"], reply["pending"], reply["matches"][0]["title"]

        return server, ask

    return started


def loaders():
    return [thread for thread in threading.enumerate() if thread.name == "otter-local-model"]


def test_the_first_answer_finds_a_card_that_shares_no_word(start, model_folder, monkeypatch):
    monkeypatch.setenv("OTTER_LOCAL_MODEL_DIR", str(model_folder))
    monkeypatch.setattr(operations, "CALL_SECONDS", 50)  # loading may be slow on a busy machine
    _, ask = start()
    assert ask() == ("meaning", 0, "Remind customer about unpaid bill")


def test_a_slow_download_leaves_keywords_until_it_ends(start, model_folder, monkeypatch, tmp_path):
    asked, arrived = [], threading.Event()
    monkeypatch.setattr(
        local_model, "download", lambda cache: asked.append(cache) or (arrived.wait(60) and model_folder)
    )
    monkeypatch.setattr(operations, "CALL_SECONDS", 0)
    server, ask = start()
    assert asked == []
    assert ask() == ask() == ("keywords", 4, "Chase the pigeons off the roof")
    arrived.set()
    server.run_background_work()
    assert ask() == ("meaning", 0, "Remind customer about unpaid bill")
    assert asked == [tmp_path / "data" / "ai_extras" / "models"]


@pytest.mark.parametrize(("retry_seconds", "downloads"), [(3_600, 1), (0, 3)])
def test_a_failed_download_is_tried_again_only_later(start, monkeypatch, retry_seconds, downloads):
    asked = []

    def offline(cache):
        asked.append(cache)
        raise ConnectionError

    monkeypatch.setattr(state, "is_installed", lambda: True)
    monkeypatch.setattr(local_model, "download", offline)
    monkeypatch.setattr(local_model, "RETRY_SECONDS", retry_seconds)
    _, ask = start()
    for _ in range(3):
        assert ask() == ("keywords", 4, "Chase the pigeons off the roof")
        for loader in loaders():
            loader.join()
    assert len(asked) == downloads


def test_without_the_extra_nothing_waits(start, monkeypatch):
    monkeypatch.setattr(state, "is_installed", lambda: False)
    _, ask = start()
    assert ask() == ("keywords", 0, "Chase the pigeons off the roof")


@pytest.mark.interop
def test_starting_does_not_import_the_model(tmp_path):
    script = """
import pathlib, sys
from otter_platform.testing.server import Server
with Server(pathlib.Path(sys.argv[1])) as server:
    server.require_plugin("ai_extras")
    print(sorted({"fastembed", "huggingface_hub", "onnxruntime"} & set(sys.modules)))
"""
    env = os.environ | {"OTTER_LOCAL_EMBEDDINGS": "true"}
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path], env=env, text=True).strip() == "[]"
