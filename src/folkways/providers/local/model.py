"""The `hf` provider. torch is imported on the first call, so a finished run replays without it."""

import asyncio
import threading
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from pydantic import Field, JsonValue

from folkways.core.errors import CallFailed, FolkwaysError, InputError, ModelNotFound
from folkways.core.messages import Reply, Request, Usage
from folkways.core.records import Record, Text
from folkways.providers.batching import COMPUTE_THREAD, Batcher
from folkways.providers.local.files import find_model
from folkways.providers.local.jobs import Generation, Job, next_batch
from folkways.providers.opening import Opening
from folkways.providers.replies import THINK_TAG, build_reply

if TYPE_CHECKING:
    from folkways.providers.local.likelihood import Likelihoods
    from folkways.providers.local.loading import LoadedModel

DEFAULT_MAX_TOKENS = 512
_CPU_BATCH_TOKENS = 13_000
_GPU_BATCH_TOKENS = 48_000
# Off a CUDA GPU, a small model's batch may go on to fill this many bytes of attention cache.
_CPU_CACHE_BYTES = 2**30


class Options(Record):
    adapter: Text | None = None
    revision: Text | None = None
    device: str = Field(default="auto", pattern=r"^(auto|cpu|mps|(cuda|xpu)(:\d+)?)$")
    dtype: Literal["auto", "float32", "bfloat16", "float16"] = "auto"
    chat_template_options: dict[str, JsonValue] = {}
    batch_size: int = Field(default=64, ge=1)
    batch_tokens: int | None = Field(default=None, ge=1)


class LocalModel:
    endpoint = ""

    def __init__(self, opening: Opening) -> None:
        options = self._options = opening.options(Options)
        opening.require("local", "torch", "transformers", "accelerate")
        self._name = opening.spec.model_id
        try:
            self._files = find_model(
                self._name,
                adapter=options.adapter,
                revision=options.revision,
                token=opening.key("HF_TOKEN", "HF_API_KEY", required=False) or None,
                offline=opening.offline,
            )
        except InputError as error:
            raise opening.problem(str(error).removeprefix(f"model {opening.name}: ")) from None
        if self._files.adapter:
            opening.require("local", "peft")
        lasting = options.model_dump(include={"dtype", "chat_template_options"})
        self.fingerprint: dict[str, JsonValue] = {
            "provider": "hf",
            **self._files.identity,
            **opening.lasting_options(Options(**lasting)),
        }
        self._model: LoadedModel | None = None
        self._likelihoods: Likelihoods | None = None
        # The registry does not wrap a model that computes, so it cleans its own messages.
        self._scrub = opening.secrets.scrub_message
        self._load_failure = ""
        self._batch_tokens = _CPU_BATCH_TOKENS
        self._cancelled = threading.Event()
        self._batcher = Batcher(self._generate, options.batch_size, pick=self._pick)

    async def complete(self, request: Request, key: str) -> Reply:
        loop = asyncio.get_running_loop()
        model = self._model or await loop.run_in_executor(COMPUTE_THREAD, self._load)
        rendered = model.render(request.messages, **self._options.chat_template_options)
        job = _job(model.encode(rendered), model.context_length, request, key)
        generation = await self._batcher.submit(job)
        return build_reply(
            _open_think_tag(rendered) + model.decode(generation.tokens),
            finish="stop" if generation.stopped else "length",
            usage=Usage(
                input_tokens=len(job.prompt),
                output_tokens=len(generation.tokens) + generation.stopped,
                cost=0.0,
            ),
            served_by=self._name,
            sent=_sent(job, request, model.repetition_penalty),
        )

    async def compute(self, operation: str, arguments: Mapping[str, JsonValue]) -> JsonValue:
        """`likelihood` and `swaps`: see `Likelihoods`."""
        if operation not in ("likelihood", "swaps"):
            raise InputError(f"hf/{self._name} cannot do '{operation}'")
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(COMPUTE_THREAD, self._compute, operation, arguments)

    def _compute(self, operation: str, arguments: Mapping[str, JsonValue]) -> JsonValue:
        from folkways.providers.local.likelihood import Likelihoods

        self._likelihoods = tools = self._likelihoods or Likelihoods(
            self._load(), self._options.chat_template_options, self._pick
        )
        try:
            return tools.swaps(arguments) if operation == "swaps" else tools.likelihood(arguments)
        except FolkwaysError:
            raise
        except Exception as error:
            cause = self._scrub(f"{type(error).__name__}: {error}")
            raise CallFailed(f"{operation} failed: {cause}") from None

    def _load(self) -> "LoadedModel":
        from folkways.providers.local.cache import tokens_in
        from folkways.providers.local.linear import multiply_in_blocks
        from folkways.providers.local.loading import load_model

        options = self._options
        if self._model is None and not self._load_failure:
            try:
                self._model = load_model(self._files, device=options.device, dtype=options.dtype)
                multiply_in_blocks(self._model.network)
            except InputError as error:
                self._load_failure = self._scrub(str(error))
        if self._model is None:
            raise ModelNotFound(self._load_failure)
        network, usual = self._model.network, _GPU_BATCH_TOKENS
        if network.device.type != "cuda":
            usual = max(_CPU_BATCH_TOKENS, tokens_in(_CPU_CACHE_BYTES, network))
        self._batch_tokens = options.batch_tokens or usual
        return self._model

    def _pick(self, jobs: Sequence[Job]) -> list[int]:
        return next_batch(jobs, rows=self._options.batch_size, tokens=self._batch_tokens)

    def _generate(self, jobs: Sequence[Job]) -> Sequence[Generation | Exception]:
        """A batch that fails is halved, so that one prompt or a full GPU does not fail the rest."""
        from folkways.providers.local.decoding import generate

        assert self._model is not None
        cancelled = self._cancelled
        try:
            return generate(self._model, jobs, cancelled)
        except FolkwaysError:
            raise
        except Exception as error:
            cause = self._scrub(f"{type(error).__name__}: {error}")
        if len(jobs) == 1 or cancelled.is_set():
            return [CallFailed(f"generation failed: {cause}") for _ in jobs]
        half = len(jobs) // 2
        if "memory" in cause.lower():
            self._batch_tokens = max(1, self._batch_tokens // 2)
        return [*self._generate(jobs[:half]), *self._generate(jobs[half:])]

    async def aclose(self) -> None:
        cancelled, self._cancelled = self._cancelled, threading.Event()
        cancelled.set()
        await self._batcher.aclose()


def _job(prompt: list[int], context: int, request: Request, key: str) -> Job:
    if len(prompt) >= context:
        raise CallFailed(
            f"the prompt is too long for the model: {len(prompt):,} tokens, "
            f"and the context holds {context:,}"
        )
    sampling = request.sampling
    return Job(
        prompt,
        max_tokens=min(sampling.max_tokens or DEFAULT_MAX_TOKENS, context - len(prompt)),
        temperature=sampling.temperature or 0.0,
        top_p=sampling.top_p or 1.0,
        seed=f"{key}/{sampling.seed}",
    )


def _sent(job: Job, request: Request, penalty: float) -> dict[str, JsonValue]:
    sent: dict[str, JsonValue] = {"temperature": job.temperature, "max_tokens": job.max_tokens}
    if job.temperature:
        sent |= request.sampling.model_dump(include={"top_p", "seed"}, exclude_none=True)
    return sent if penalty == 1.0 else sent | {"repetition_penalty": penalty}


def _open_think_tag(rendered: str) -> str:
    """Where the template opens the reasoning, a reply that is cut short has no tag of its own."""
    end = rendered.rstrip()[-40:]
    return next(
        (tag[0] for tag in THINK_TAG.finditer(end) if tag["open"] and tag.end() == len(end)), ""
    )


def connect(opening: Opening) -> LocalModel:
    return LocalModel(opening)
