"""all-MiniLM-L6-v2 in this process. Nothing is imported, downloaded or loaded until a vector is first needed."""

import logging
import threading
import time
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from otter_platform.api import Unavailable

if TYPE_CHECKING:
    from fastembed import TextEmbedding

log = logging.getLogger(__name__)

NAME = "Xenova/all-MiniLM-L6-v2"
WEIGHTS = "onnx/model_quantized.onnx"
FILES = (WEIGHTS, "config.json", "special_tokens_map.json", "tokenizer_config.json", "tokenizer.json")
RETRY_SECONDS = 120

_registering = threading.Lock()


def is_installed() -> bool:
    return find_spec("fastembed") is not None


class LocalModel:
    def __init__(self, cache: Path, folder: Path | None) -> None:
        self._cache = cache
        self._folder = folder
        self._lock = threading.Lock()
        self._model: TextEmbedding | None = None
        self._loader: threading.Thread | None = None
        self._first_began: float | None = None
        self._retry_at = 0.0

    def embed(self, texts: Sequence[str], *, patience: float) -> list[list[float]]:
        """Embed the texts.

        It waits for the model only until `patience` seconds after the model was first needed, so that a slow download
        delays only the first few calls.
        """
        model = self._model or self._wait(patience)
        # One at a time: int8 scales are chosen for a whole batch, so a vector would depend on its neighbours.
        return [vector.tolist() for vector in model.embed(list(texts), batch_size=1)]

    def _wait(self, patience: float) -> "TextEmbedding":
        with self._lock:
            now = time.monotonic()
            if self._first_began is None:
                self._first_began = now
            if self._loader is None and self._model is None and now >= self._retry_at:
                self._loader = threading.Thread(target=self._load, name="otter-local-model", daemon=True)
                self._loader.start()
            loader, left = self._loader, self._first_began + patience - now
        if loader:
            loader.join(max(0, left))
        if self._model is None:
            raise Unavailable("The local embedding model is not ready.")
        return self._model

    def _load(self) -> None:
        try:
            self._model = load(self._folder or download(self._cache), self._cache)
        except Exception as error:
            log.warning("Similar cards go by keywords for now: %s could not be loaded: %r", NAME, error)
        with self._lock:
            self._loader, self._retry_at = None, time.monotonic() + RETRY_SECONDS


def download(cache: Path) -> Path:
    """The model's folder. The hub's client locks each file and moves it in whole, so workers may race."""
    # fastembed's own download can take another worker's half-filled folder for a whole one.
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    for name in FILES:
        cached = try_to_load_from_cache(NAME, name, cache_dir=cache)
        path = cached if isinstance(cached, str) else hf_hub_download(NAME, name, cache_dir=cache)
    return Path(path).parent


def load(folder: Path, cache: Path) -> "TextEmbedding":
    from fastembed import TextEmbedding
    from fastembed.common.model_description import ModelSource, PoolingType

    with _registering:
        if all(each["model"] != NAME for each in TextEmbedding.list_supported_models()):
            TextEmbedding.add_custom_model(
                NAME, PoolingType.MEAN, normalization=True, sources=ModelSource(hf=NAME), dim=384, model_file=WEIGHTS
            )
    # One thread, which leaves the other cores to the board.
    return TextEmbedding(NAME, cache_dir=str(cache), threads=1, cuda=False, specific_model_path=str(folder))
