"""Suggestions, summaries and the chat from a real llama-server. The model is tiny, so only the wire is checked."""

import json
import shutil
import struct
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import gguf
import httpx
import numpy as np
import pytest

from otter_platform.testing.server import Server
from tests.bundled.test_assistant import streamed
from tests.support.process import free_port
from tests.support.programs import missing

pytestmark = [pytest.mark.interop, pytest.mark.plugin("ai_extras", "checklists")]
MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def tensors_in(file):
    """A safetensors file of bfloat16, which is the upper half of a float32."""
    data = file.read_bytes()
    start = 8 + struct.unpack("<Q", data[:8])[0]
    for name, about in json.loads(data[8:start]).items():
        if name != "__metadata__":
            halves = np.frombuffer(data[slice(*(start + each for each in about["data_offsets"]))], np.uint16)
            yield name, (halves.astype(np.uint32) << 16).view(np.float32).reshape(about["shape"])


def write_gguf(source, target):
    config, tokenizer, chat = (
        json.loads((source / f"{name}.json").read_text()) for name in ("config", "tokenizer", "tokenizer_config")
    )
    writer, layers = gguf.GGUFWriter(target, "llama"), config["num_hidden_layers"]
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer.add_block_count(layers)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

    tokens = sorted(tokenizer["model"]["vocab"], key=tokenizer["model"]["vocab"].get)
    special = {each["content"] for each in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if each in special else gguf.TokenType.NORMAL for each in tokens])
    writer.add_token_merges(
        [each if isinstance(each, str) else " ".join(each) for each in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_chat_template(chat["chat_template"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)
    for name, weights in tensors_in(source / "model.safetensors"):
        if count := heads.get(name.split(".")[-2]):
            # llama.cpp keeps the two halves of each rotary pair side by side.
            weights = weights.reshape(count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), np.ascontiguousarray(weights))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


@pytest.fixture(scope="module")
def llama(tmp_path_factory):
    program = shutil.which("llama-server") or missing("llama-server")
    download = pytest.importorskip("huggingface_hub").snapshot_download
    model, port = tmp_path_factory.mktemp("llama") / "model.gguf", free_port()
    write_gguf(Path(download(MODEL, allow_patterns=["*.json", "model.safetensors"], ignore_patterns=["*/*"])), model)
    command = [program, "-m", model, "--host", "127.0.0.1", "--port", str(port), "-c", "8192", "-t", "1", "--temp", "0"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            url, deadline = f"http://127.0.0.1:{port}", time.monotonic() + 120
            while not is_up(url):
                assert process.poll() is None and time.monotonic() < deadline, "llama-server did not start"  # noqa: PT018
                time.sleep(0.2)
            yield f"{url}/v1"
        finally:
            process.terminate()


def is_up(url):
    with suppress(httpx.TransportError):
        return httpx.get(f"{url}/health", trust_env=False).is_success
    return False


def test_it_suggests_steps_and_words_a_summary(llama, tmp_path, monkeypatch):
    for name, value in {"MODELS_URL": llama, "CHAT_MODEL": "smol", "MODELS_TIMEOUT": "300"}.items():
        monkeypatch.setenv(f"OTTER_{name}", value)
    with Server(tmp_path) as server:
        person = server.person()
        person.http.timeout = 300
        board = person.call("create_board", title="Party")["id"]
        card = person.call("add_card", board=board, title="Bake a birthday cake")["id"]
        steps = person.call("suggest_checklist", card=card)["suggested_checklist"]
        assert 1 <= len(steps) == len(set(steps)) <= 12
        summary = person.call("board_summary", board=board)
        assert (summary["source"], summary.get("note")) == ("ai", None)


@pytest.mark.plugin("assistant")
def test_the_chat_streams_a_reply(llama, tmp_path, monkeypatch):
    limits = {"MODELS_TIMEOUT": "600", "ASSISTANT_SECONDS": "900", "ASSISTANT_REPLY_TOKENS": "30"}
    for name, value in ({"MODELS_URL": llama, "CHAT_MODEL": "smol"} | limits).items():
        monkeypatch.setenv(f"OTTER_{name}", value)
    with Server(tmp_path) as server:
        person = server.person()
        person.http.timeout = 900
        *events, (last, result) = streamed(person, person.call("create_board", title="Party")["id"])
        pieces = [data["text"] for name, data in events if name == "text"]
        assert last == "result"
        assert len(pieces) > 1
        assert "".join(pieces) == result["reply"]
