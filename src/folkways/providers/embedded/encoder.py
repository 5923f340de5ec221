"""The multilingual sentence encoder. torch is imported only when it is loaded."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from folkways.core.errors import RunStopped
from folkways.core.text import well_formed
from folkways.providers.local.files import switch_off_telemetry

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
WIDTH = 384

Floats = NDArray[np.float32]

# The last layer holds the meaning. An earlier one still holds wording, such as a negation.
LAYERS = (12, 9)
_MAX_TOKENS = 128
_CPU_BATCH_TOKENS = 512
_GPU_BATCH_TOKENS = 16_384
_FILES = ("config.json", "tokenizer.json", "model.safetensors")


class Encoder:
    def __init__(self, *, offline: bool = False) -> None:
        """Downloads what is not in the Hugging Face cache. Raises RunStopped."""
        settings, vocabulary, weights = (_fetch(name, offline) for name in _FILES)
        try:
            from folkways.providers.devices import best_device
            from folkways.providers.embedded.lanes import Lanes
            from folkways.providers.embedded.network import Network

            self._tokenizer = _load_tokenizer(vocabulary)
            self._network = Network(settings, weights, best_device())
            self._lanes = Lanes(self._network.device)
        except Exception as error:  # Each library underneath has error types of its own.
            raise RunStopped(
                f"the builtin judge cannot load its encoder: {_first_line(error)}. "
                f"If the files are damaged, delete {settings.parents[2]} and run again"
            ) from error

    def encode(self, texts: Sequence[str]) -> Floats:
        """For each text two unit vectors, end to end: its meaning, then its wording."""
        rows = [one.ids for one in self._tokenizer.encode_batch(list(map(well_formed, texts)))]
        vectors = np.zeros((len(rows), len(LAYERS), WIDTH), np.float32)
        tokens = _CPU_BATCH_TOKENS if self._network.device == "cpu" else _GPU_BATCH_TOKENS
        batches = self._lanes.batches(list(map(len, rows)), tokens)
        jobs = [[rows[index] for index in batch] for batch in batches]
        found = self._lanes.map(partial(self._network.sums, layers=LAYERS), jobs)
        for batch, sums in zip(batches, found, strict=True):
            vectors[batch] = sums.numpy()
        return unit(vectors).reshape(len(rows), len(LAYERS) * WIDTH)


def unit(vectors: Floats) -> Floats:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-9), np.float32)


def _fetch(name: str, offline: bool) -> Path:
    switch_off_telemetry()
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(ENCODER, name, revision=REVISION, local_files_only=offline))
    except Exception as error:  # The Hub's client lets its HTTP library's errors through.
        cause = "the network may not be used" if offline else _first_line(error)
        raise RunStopped(
            f"the builtin judge needs {ENCODER} (480 MB), which is not cached and could not be "
            f"downloaded: {cause}"
        ) from error


def _load_tokenizer(path: Path) -> Any:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(path))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MAX_TOKENS)
    return tokenizer


def _first_line(error: Exception) -> str:
    return (str(error).strip() or type(error).__name__).splitlines()[0][:200].rstrip(".")
