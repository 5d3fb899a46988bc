"""The model client, against a server that misbehaves in every way."""

import logging
import time
from contextlib import ExitStack, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest
from pydantic import ValidationError

from otter_platform.api import TooOften, Unavailable
from otter_platform.builtin.model_client import call_limit, service
from otter_platform.builtin.model_client.client import BATCH
from otter_plugins.ai_extras.declaration import ModelSettings
from otter_plugins.ai_extras.models import otter_lifespan
from tests.support.model_server import KEY, ModelServer

pytestmark = pytest.mark.plugin("ai_extras", "checklists")


@pytest.fixture
def remote():
    with ModelServer() as running:
        yield running


@pytest.fixture
def pauses(monkeypatch):
    """The waits between tries, noted and not waited."""
    noted = []

    async def sleep(seconds):
        noted.append(seconds)

    monkeypatch.setattr(service, "sleep", sleep)
    return noted


@pytest.fixture
def start(remote, pauses):
    named = {"models_url": remote.url, "models_key": KEY, "chat_model": "talker", "embedding_model": "mapper"}
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(contextmanager(otter_lifespan)(ModelSettings(**named | settings)))


@pytest.fixture
def models(start):
    return start()


def ask(models, **options):
    return models.chat("Be brief.", "Hello", max_tokens=5, **options).text


def failure(action, *arguments):
    with pytest.raises(Unavailable, match=r"^Models ") as caught:
        action(*arguments)
    return caught.value.message


def test_a_chat_goes_to_the_named_model_with_the_key(models, remote):
    remote.content = "<think>Hmm.</think> Hi"
    assert ask(models) == "Hi"
    [request] = remote.requests
    assert (request.path, request.json["model"]) == ("/v1/chat/completions", "talker")
    assert request.headers["authorization"] == f"Bearer {KEY}"


def test_with_no_model_nothing_is_sent(start, remote):
    models = start(chat_model=None, embedding_model=None)
    assert "OTTER_CHAT_MODEL" in failure(ask, models)
    assert "OTTER_EMBEDDING_MODEL" in failure(models.embed, ["a"])
    assert (models.can_chat, models.can_embed, remote.requests) == (False, False, [])


def test_embeddings_go_in_batches_and_come_back_in_order(models, remote):
    remote.shuffled, remote.vector = True, lambda text: [float(text), 1]
    remote.rewrite = lambda reply: {"data": reply, "success": True}
    assert models.embed([str(n) for n in range(BATCH + 3)]) == [[n, 1] for n in range(BATCH + 3)]
    assert [len(each.json["input"]) for each in remote.requests] == [BATCH, 3]


@pytest.mark.parametrize(
    "second", [None, (0, [1]), (2, [1]), (1, [1, 2]), (1, []), (1, ["x"]), (1, [float("nan")])], ids=str
)
def test_embeddings_that_do_not_fit_are_refused(models, remote, second):
    data = [{"index": index, "embedding": vector} for index, vector in filter(None, [(0, [1]), second])]
    remote.rewrite = lambda _: {"data": data}
    assert "the service" in failure(models.embed, ["a", "b"])


@pytest.mark.parametrize(("mode", "tries"), [("down", 3), (500, 3), (429, 3), (401, 1), (302, 1), ("garbage", 1)])
def test_retries_are_bounded_then_stop_until_the_service_is_back(models, remote, mode, tries):
    remote.mode = mode
    failure(ask, models)
    assert len(remote.requests) == tries
    failure(ask, models)
    assert len(remote.requests) == tries + 1
    remote.mode = "up"
    assert ask(models) == remote.content
    remote.script = [503]
    assert ask(models) == remote.content


def test_a_closed_port_is_a_failure(start):
    with ModelServer() as gone:
        models = start(models_url=gone.url)
    assert "could not be reached" in failure(ask, models)


@pytest.mark.parametrize("reply", [[], {"choices": []}, {"choices": [{"message": 3}]}, {"pad": "x" * 1_100_000}])
def test_nonsense_and_floods_are_failures(models, remote, reply):
    remote.rewrite = lambda good: good | reply if "pad" in reply else reply
    assert "the service sent" in failure(ask, models)


def test_retry_after_is_waited_out(models, remote, pauses):
    remote.script, remote.retry_after = [429], 4
    assert (ask(models), pauses) == (remote.content, [4])


@pytest.mark.parametrize(
    "header", [3_600, format_datetime(datetime.now(UTC) + timedelta(days=1), usegmt=True)], ids=type
)
def test_a_long_retry_after_is_not_retried(models, remote, header):
    remote.mode, remote.retry_after = 429, header
    assert "429" in failure(ask, models)
    assert len(remote.requests) == 1


@pytest.mark.parametrize("mode", ["hanging", "dripping"])
def test_after_a_time_out_only_a_probe_is_sent_until_the_service_is_back(start, remote, monkeypatch, mode):
    models, remote.mode = start(models_timeout=0.5), mode
    assert "in time" in failure(ask, models)
    models.settings.models_timeout = 600
    with monkeypatch.context() as patch:
        patch.setattr(service, "PROBE_SECONDS", 0.5)
        assert "in time" in failure(ask, models)
    remote.mode = "up"
    assert ask(models) == remote.content
    assert [each["max_tokens"] for each in remote.chats] == [5, 1, 1, 5]


@pytest.mark.parametrize(("refused", "tries"), [("response_format", 3), ("max_tokens", 2)])
def test_a_refused_option_is_left_out(models, remote, refused, tries):
    remote.refuses = {refused}
    assert (ask(models, schema={"type": "object"}), len(remote.chats)) == (remote.content, tries)


@pytest.mark.parametrize("place", ["header", "password", "query"])
def test_the_key_is_in_no_log_message_or_answer(start, remote, caplog, place):
    caplog.set_level(logging.DEBUG)
    urls = {"password": remote.url.replace("//", f"//me:{KEY}@"), "query": f"{remote.url}?key={KEY}"}
    models = start(models_url=urls[place], models_key=None) if place in urls else start()
    remote.script, remote.content = [401], f"Your key is {KEY}"
    message = failure(ask, models)
    assert ask(models) == "Your key is [hidden]"
    assert "OTTER_MODELS_KEY" in caplog.text
    assert KEY not in message + caplog.text + repr(models.settings)


@pytest.mark.parametrize("bad", [{"models_url": "localhost:11434"}, {"models_key": "a\nb"}, {"models_timeout": 0}])
def test_a_setting_that_cannot_work_is_refused(bad):
    with pytest.raises(ValidationError):
        ModelSettings(**bad)


def test_the_limit_allows_a_burst_and_then_a_rate_for_each_person(monkeypatch):
    limit = call_limit.CallLimit(burst=3, per_minute=6)
    monkeypatch.setattr(call_limit, "monotonic", lambda: 0)
    for person in ("al", "al", "al", "bo"):
        limit.spend(person)
    with pytest.raises(TooOften, match="10 s"):
        limit.spend("al")
    monkeypatch.setattr(call_limit, "monotonic", lambda: 10)
    limit.spend("al")
    with pytest.raises(TooOften):
        limit.spend("al")


def test_a_service_that_is_back_but_slower_than_a_probe_is_noticed(start, remote, monkeypatch):
    models, remote.mode = start(models_timeout=0.2), "hanging"
    assert "in time" in failure(ask, models)
    models.settings.models_timeout = 600
    monkeypatch.setattr(service, "PROBE_SECONDS", 0.05)
    assert "in time" in failure(ask, models)

    remote.released.set()
    monkeypatch.setattr(service, "PROBE_SECONDS", 0)  # from here on no probe is quick enough
    for _ in range(500):
        with suppress(Unavailable):
            assert ask(models) == remote.content
            return
        time.sleep(0.02)
    pytest.fail("it stayed shut out")


def thinking(remote, needs):
    """Makes the model think for that many tokens before it answers."""

    def rewrite(reply):
        if remote.chats[-1].get("max_tokens", 0) < needs:
            reply["choices"][0] |= {"message": {"content": "", "reasoning": "1. Hmm\n2. So"}, "finish_reason": "length"}
        return reply

    remote.rewrite = rewrite


def test_a_thinking_model_gets_a_larger_allowance_from_then_on(models, remote):
    thinking(remote, 3_000)
    assert [ask(models), ask(models), len(remote.chats)] == [remote.content, remote.content, 3]
    thinking(remote, 10**6)
    assert "OTTER_CHAT_REASONING_EFFORT" in failure(ask, models)


@pytest.mark.parametrize("text", ["<thinking>1. Hmm</thinking>Hi", "1. Hmm</think>Hi", "[THINK]1. Hmm[/THINK] Hi"])
def test_thoughts_are_never_part_of_the_answer(models, remote, text):
    remote.content = text
    assert ask(models) == "Hi"


def test_the_parameters_that_a_service_took_are_remembered_with_the_schema(start, remote):
    models, remote.refuses = start(chat_reasoning_effort="low"), {"max_tokens"}
    ask(models, schema={"type": "object"})
    remote.requests.clear()
    ask(models, schema={"type": "object"})
    [sent] = remote.chats
    assert (sent["reasoning_effort"], "response_format" in sent, "max_completion_tokens" in sent) == ("low", True, True)


def test_the_providers_error_code_is_logged_and_told(models, remote, caplog):
    remote.mode, remote.error_code = 429, "insufficient_quota"
    assert "429 (insufficient_quota)" in failure(ask, models)
    assert "insufficient_quota" in caplog.text
