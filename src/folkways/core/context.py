"""The only way from a track, judge, attack or builder to a model."""

import random
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Protocol, TypeVar

from pydantic import BaseModel, JsonValue

from folkways.core.messages import Message, Reply, Sampling

ShapeT = TypeVar("ShapeT", bound=BaseModel)

TARGET = "target"
WRITER = "writer"


class Context(Protocol):
    """Every call is stored under its model, request, scope and step, and replayed from there.

    An interrupted unit starts again from its first line. So no clock, global random state or
    completion order may reach a prompt. Any call may raise CallFailed, Deferred or RunStopped.
    """

    async def ask(
        self, role: str, messages: Sequence[Message], *, step: str, sampling: Sampling | None = None
    ) -> Reply:
        """`sampling` gives defaults; what the user set for the model wins."""

    async def ask_as(
        self,
        role: str,
        messages: Sequence[Message],
        shape: type[ShapeT],
        *,
        step: str,
        sampling: Sampling | None = None,
    ) -> ShapeT:
        """Reads the reply's final JSON object. Raises Unreadable after a few attempts."""

    async def compute(
        self, role: str, operation: str, arguments: Mapping[str, JsonValue], *, step: str
    ) -> JsonValue:
        """Runs one of the model's other operations (see `Computes`)."""

    async def remember(
        self, inputs: JsonValue, produce: Callable[[], Awaitable[JsonValue]], *, step: str
    ) -> JsonValue:
        """Logs work that needs no model, such as fetching a source."""

    def scope(self, name: str) -> "Context":
        """A context whose calls and draws are apart from this one's."""

    def rng(self, step: str) -> random.Random:
        """The same generator for the same scope and step, in every run."""


class CallLog(Protocol):
    def get(self, key: str) -> str | None: ...

    async def put(
        self, key: str, result: str, *, model: str, request: str, cost: float | None
    ) -> str:
        """Stores the result durably and returns the one that stands: the first write wins."""

    def spent(self) -> float:
        """US dollars over every stored call."""
