"""The `builtin` judge as a model. The encoder loads on the first call, so a replay needs none."""

import hashlib
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from typing import TypeVar

from pydantic import JsonValue, ValidationError

from folkways.core.errors import (
    CallFailed,
    InputError,
    MissingExtra,
    RunStopped,
    validation_problems,
)
from folkways.core.messages import Reply, Request
from folkways.core.records import Record
from folkways.providers.batching import Batcher
from folkways.providers.embedded.assessment import RULES_VERSION, Exchange, assess
from folkways.providers.embedded.encoder import ENCODER, REVISION, WIDTH, Encoder, Floats
from folkways.providers.embedded.memory import RecentVectors
from folkways.providers.embedded.weights import Weights, shipped_weights

_BATCH = 64

RecordT = TypeVar("RecordT", bound=Record)


class _Texts(Record):
    texts: tuple[str, ...]


class EmbeddedModel:
    endpoint = ""

    def __init__(self, *, offline: bool) -> None:
        data = shipped_weights()
        self.fingerprint: dict[str, JsonValue] = {
            "provider": "builtin",
            "encoder": ENCODER,
            "revision": REVISION,
            "weights": hashlib.sha256(data).hexdigest(),
            "rules": RULES_VERSION,
        }
        self._weights = Weights.from_bytes(data)
        self._offline = offline
        self._encoder: Encoder | None = None
        self._load_failure = ""
        self._recent = RecentVectors(self._encode)
        self._assessing = Batcher(self._assess, _BATCH)
        self._embedding = Batcher(self._embed, _BATCH)

    async def complete(self, request: Request, key: str) -> Reply:
        raise RunStopped("builtin is a judge and cannot write: name a language model for this role")

    async def compute(self, operation: str, arguments: Mapping[str, JsonValue]) -> JsonValue:
        if operation == "assess":
            return await self._assessing.submit(_read(Exchange, operation, arguments))
        if operation == "embed":
            return await self._embedding.submit(_read(_Texts, operation, arguments).texts)
        raise InputError(f"builtin cannot do '{operation}'; it can do 'assess' and 'embed'")

    async def aclose(self) -> None:
        await self._assessing.aclose()
        await self._embedding.aclose()

    def _assess(self, exchanges: Sequence[Exchange]) -> list[JsonValue]:
        assessed = assess(exchanges, self._recent.encode, self._weights)
        return [seen.model_dump() for seen in assessed]

    def _embed(self, jobs: Sequence[Sequence[str]]) -> list[JsonValue]:
        vectors = iter(self._encode([text for job in jobs for text in job])[:, :WIDTH].tolist())
        return [[next(vectors) for _ in job] for job in jobs]

    def _encode(self, texts: Sequence[str]) -> Floats:
        # A failed download is not tried again for every batch that is still waiting.
        if self._encoder is None and not self._load_failure:
            try:
                self._encoder = Encoder(offline=self._offline)
            except RunStopped as error:
                self._load_failure = str(error)
        if self._encoder is None:
            raise RunStopped(self._load_failure)
        try:
            return self._encoder.encode(texts)
        except RuntimeError as error:  # torch's error for a full GPU
            raise CallFailed(f"the builtin judge's encoder failed: {error}") from error


def open_embedded(*, offline: bool = False) -> EmbeddedModel:
    """Raises MissingExtra. With `offline` it never downloads, and works from the cache alone."""
    if not all(_is_installed(module) for module in ("torch", "tokenizers")):
        raise MissingExtra("the builtin judge", "local")
    return EmbeddedModel(offline=offline)


def _is_installed(module: str) -> bool:
    try:
        return find_spec(module) is not None
    except (ImportError, ValueError):
        return False


def _read(shape: type[RecordT], operation: str, arguments: Mapping[str, JsonValue]) -> RecordT:
    try:
        return shape.model_validate(arguments)
    except ValidationError as error:
        problems = "; ".join(validation_problems(error))
        raise InputError(f"bad arguments for '{operation}': {problems}") from None
