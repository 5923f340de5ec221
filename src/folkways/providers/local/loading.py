"""Loads a tokenizer and a model, and turns messages into tokens with the chat template."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

import torch
from jinja2 import TemplateError
from transformers import AutoModelForCausalLM, AutoTokenizer
from transformers.utils import logging

from folkways.core.errors import CallFailed, InputError
from folkways.core.messages import Message
from folkways.core.text import well_formed
from folkways.providers.devices import best_device
from folkways.providers.local.files import ModelFiles, switch_off_telemetry
from folkways.providers.replies import THINK_TAG

# Many templates print today's date, which would give the same call another prompt tomorrow.
_TEMPLATE_DATE = datetime(2025, 1, 1)


@dataclass
class LoadedModel:
    """The two are typed Any because transformers' auto classes return unrelated types."""

    tokenizer: Any
    network: Any

    @cached_property
    def context_length(self) -> int:
        config = self.network.config.get_text_config()
        length = getattr(config, "max_position_embeddings", None)
        return int(length or self.tokenizer.model_max_length)

    @cached_property
    def stop_tokens(self) -> frozenset[int]:
        configured = self.network.generation_config.eos_token_id
        ids = configured if isinstance(configured, list) else [configured]
        return frozenset(one for one in [*ids, self.tokenizer.eos_token_id] if one is not None)

    @property
    def repetition_penalty(self) -> float:
        """The model's own setting, which transformers applies to greedy decoding too."""
        return float(self.network.generation_config.repetition_penalty or 1.0)

    def render(self, messages: Sequence[Message], **template_options: Any) -> str:
        """The prompt as the model sees it, up to the start of its own turn."""
        turns = [{"role": turn.role, "content": well_formed(turn.content)} for turn in messages]
        try:
            text: str = self.tokenizer.apply_chat_template(
                turns,
                add_generation_prompt=True,
                tokenize=False,
                **{"strftime_now": _TEMPLATE_DATE.strftime, **template_options},
            )
        except (TemplateError, ValueError, TypeError) as error:
            raise CallFailed(f"the chat template does not take these messages: {error}") from None
        return text

    def encode(self, rendered: str) -> list[int]:
        # The template has put the special tokens in already.
        return list(self.tokenizer(rendered, add_special_tokens=False, verbose=False)["input_ids"])

    def decode(self, tokens: Sequence[int]) -> str:
        """Without special tokens, but for those that mark reasoning."""
        marked: str = self.tokenizer.decode(tokens, skip_special_tokens=False)
        if THINK_TAG.search(marked):
            return marked
        return str(self.tokenizer.decode(tokens, skip_special_tokens=True))


def load_model(files: ModelFiles, *, device: str = "auto", dtype: str = "auto") -> LoadedModel:
    """In evaluation mode, with any adapter applied. No code from the files is run.

    The dtype `auto` is the checkpoint's own on a GPU, and float32 on a CPU. Raises InputError.
    """
    if files.base.folder is None or (files.adapter and files.adapter.folder is None):
        raise InputError(f"{files.base.name} is not downloaded")
    switch_off_telemetry()
    device = best_device() if device == "auto" else device
    local: dict[str, Any] = {"local_files_only": True, "trust_remote_code": False}
    try:
        with _quiet():
            tokenizer = AutoTokenizer.from_pretrained(files.tokenizer_folder, **local)
            loaded: Any = AutoModelForCausalLM.from_pretrained(
                files.base.folder,
                dtype="float32" if (dtype, device) == ("auto", "cpu") else dtype,
                device_map="auto" if device == "cuda" else device,
                use_safetensors=True,
                output_loading_info=True,
                **local,
            )
            network, report = loaded
            # transformers would fill the gaps with random numbers, and only warn.
            if missing := sorted(report["missing_keys"]):
                raise ValueError(f"its files lack weights, such as {missing[0]}")
            if files.adapter:
                network = _with_adapter(network, str(files.adapter.folder))
    except Exception as error:  # Each library underneath has error types of its own.
        cause = " ".join(str(error).split())[:300]
        raise InputError(f"cannot load {files.base.name}: {cause}") from error
    return LoadedModel(tokenizer, network.eval())


def _with_adapter(network: Any, folder: str) -> Any:
    from peft import PeftModel

    with warnings.catch_warnings():
        # An adapter made for another model would load as no change at all.
        warnings.filterwarnings("error", message=".*missing adapter keys")
        tuned: Any = PeftModel.from_pretrained(network, folder, local_files_only=True)
    # Rounding a small update into 16-bit weights would lose much of it.
    return tuned.merge_and_unload() if network.dtype == torch.float32 else tuned.get_base_model()


@contextmanager
def _quiet() -> Iterator[None]:
    settings: Any = logging
    level, bars = settings.get_verbosity(), settings.is_progress_bar_enabled()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        settings.set_verbosity_error()
        settings.disable_progress_bar()
        try:
            yield
        finally:
            settings.set_verbosity(level)
            if bars:
                settings.enable_progress_bar()
