"""A `Context` whose calls Inspect makes, with its own retries, limits and transcript."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass

from inspect_ai.log import transcript
from inspect_ai.model import GenerateConfig, ModelOutput, get_model
from inspect_ai.solver import Generate, TaskState
from pydantic import JsonValue

from folkways.calls.bindings import Binding
from folkways.calls.dispatch import Work
from folkways.calls.dry_run import UnwrittenLog
from folkways.calls.logged import LoggedContext
from folkways.core.messages import Reply, Request
from folkways.core.models import Model, ModelSpec
from folkways.interop.formats.inspect_reading import reply_of
from folkways.interop.formats.inspect_writing import chat_messages


@dataclass(frozen=True)
class _ThroughInspect:
    generate: Callable[[Request], Awaitable[ModelOutput]]
    endpoint: str = ""

    @property
    def fingerprint(self) -> Mapping[str, JsonValue]:
        return {}

    async def complete(self, request: Request, key: str) -> Reply:
        return reply_of(await self.generate(request), transcript().events)

    async def aclose(self) -> None:
        """Inspect closes its own models."""


class _Direct:
    async def complete(self, binding: Binding, request: Request, key: str) -> Reply:
        return await binding.model.complete(request, key)

    async def perform(self, binding: Binding | None, work: Work) -> JsonValue:
        return await work()


def context_of(models: Mapping[str, Model]) -> LoggedContext:
    """`models` are by role."""
    roles = {role: Binding(role, role, ModelSpec(model=role), m) for role, m in models.items()}
    return LoggedContext(UnwrittenLog(None), _Direct(), roles)


def target_model(state: TaskState, generate: Generate) -> Model:
    async def answer(request: Request) -> ModelOutput:
        state.messages = chat_messages(request.messages)
        return (await generate(state, **request.sampling.model_dump(exclude_none=True))).output

    return _ThroughInspect(answer)


def judge_model(name: str) -> Model:
    """Opened at once, so that a wrong name or a missing key shows before the first call."""
    model = get_model(name)

    async def answer(request: Request) -> ModelOutput:
        config = GenerateConfig(**request.sampling.model_dump(exclude_none=True))
        return await model.generate(chat_messages(request.messages), config=config)

    return _ThroughInspect(answer)
