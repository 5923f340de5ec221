"""Wires models, the call log and the limits into a `Context`. Every command calls through it."""

import asyncio
from collections.abc import Coroutine, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from folkways.api.config import environment
from folkways.calls.bindings import Binding
from folkways.calls.budget import Budget
from folkways.calls.dispatch import LiveDispatcher
from folkways.calls.dry_run import DryDispatcher, UnwrittenLog
from folkways.calls.logged import LoggedContext
from folkways.core.context import CallLog
from folkways.core.errors import InputError, ModelNotFound, RunStopped
from folkways.core.models import Model, ModelSpec
from folkways.core.runs import Limits, ModelUse
from folkways.judging.embedded import BUILTIN
from folkways.judging.seats import JUDGE, judge_role
from folkways.providers.batches.model import Batched
from folkways.providers.batches.submission import owed, submit_all
from folkways.providers.embedded import open_embedded
from folkways.providers.registry import WITH_BATCHES, open_model
from folkways.runner.blocking import run_blocking
from folkways.scale.variables import Variables
from folkways.store.runs import RunStore, is_run, reading, writing

ResultT = TypeVar("ResultT")

REMOTE_CONCURRENCY = 16
LOCAL_CONCURRENCY = 256
"""Local models sort the calls in flight into batches of like length."""
_IN_PROCESS = frozenset({"hf", BUILTIN})
EMBEDDER = "embedder"


class Part(NamedTuple):
    """A model cast in a role."""

    role: str
    """What `Context.ask` names: `kind`, or `kind:name` where there are several of a kind."""
    name: str
    spec: ModelSpec


def judge_parts(judges: Mapping[str, ModelSpec]) -> list[Part]:
    return [Part(judge_role(name), name, spec) for name, spec in judges.items()]


@dataclass(frozen=True)
class Session:
    bindings: Mapping[str, Binding]
    log: CallLog
    store: RunStore | None
    """None in a dry run, and without a folder."""
    dispatcher: LiveDispatcher
    concurrency: int
    is_dry: bool
    folder: Path | None
    max_cost: float | None

    def context(self, **aliases: str) -> LoggedContext:
        """`target="target:NAME"` lets the role `target` stand for that one."""
        roles = {**self.bindings, **{a: self.bindings[role] for a, role in aliases.items()}}
        return LoggedContext(self.log, DryDispatcher() if self.is_dry else self.dispatcher, roles)

    def finish(self, work: Coroutine[Any, Any, ResultT]) -> ResultT:
        """Runs the session's one piece of work, and closes the models.

        After Ctrl-C each further call raises RunStopped, and the work may wind up from the log.
        """

        async def closing() -> ResultT:
            try:
                result = await work
                await self._submit_batches()
                return result
            finally:
                models = {id(b.model): b.model for b in self.bindings.values()}
                await asyncio.gather(*(model.aclose() for model in models.values()))

        return run_blocking(closing(), on_interrupt=self.dispatcher.interrupt)

    async def _submit_batches(self) -> None:
        # Judges first, so that a tight budget finishes rows before it begins others.
        models = [b.model for b in reversed([*self.bindings.values()])]
        batched = [model for model in models if isinstance(model, Batched)]
        if batched and self.folder and not self.stopped:
            try:
                await submit_all(batched, self.folder, self.log, self.max_cost)
            except RunStopped as reason:
                self.dispatcher.stop(reason)

    @property
    def stopped(self) -> RunStopped | None:
        return self.dispatcher.stopped

    @property
    def has_wrong_model(self) -> bool:
        """A server knows no such model and nothing was paid, which makes it bad input."""
        paid = any(binding.made.calls for binding in self.bindings.values())
        return isinstance(self.stopped, ModelNotFound) and not paid

    def uses(self) -> tuple[ModelUse, ...]:
        return tuple(binding.use() for binding in self.bindings.values())


@contextmanager
def open_session(
    parts: Sequence[Part], folder: Path | None, limits: Limits, *, dry_run: bool = False
) -> Iterator[Session]:
    """Checks every model before it touches the folder. Without a folder nothing is stored."""
    env = Variables(environment)
    bindings = _bind(parts, folder, limits, env, offline=dry_run)
    with ExitStack() as stack:
        workers = 1
        if limits.executor == "ray" and not dry_run:
            from folkways.scale.placement import on_ray

            workers = stack.enter_context(on_ray(list(bindings.values()), limits, env, folder))
        store = stack.enter_context(writing(folder)) if folder and not dry_run else None
        earlier = folder if folder and dry_run and is_run(folder) else None
        log = store or UnwrittenLog(stack.enter_context(reading(earlier)) if earlier else None)
        is_local = all(part.spec.provider in _IN_PROCESS for part in parts)
        usual = LOCAL_CONCURRENCY if is_local else REMOTE_CONCURRENCY
        concurrency = limits.concurrency or usual * workers
        budget = None
        if limits.max_cost is not None:
            budget = Budget(limits.max_cost, log.spent(), owed(folder, log) if folder else {})
        dispatcher = LiveDispatcher(
            list(bindings.values()),
            concurrency=concurrency,
            retries=limits.retries,
            budget=budget,
        )
        yield Session(
            bindings, log, store, dispatcher, concurrency, dry_run, folder, limits.max_cost
        )


def _bind(
    parts: Sequence[Part], folder: Path | None, limits: Limits, env: Variables, *, offline: bool
) -> dict[str, Binding]:
    if limits.batch and not any(part.spec.provider in WITH_BATCHES for part in parts):
        raise InputError("--batch needs a model or a judge of the provider openai or anthropic")
    opened: dict[str, Model] = {}
    bindings = {}
    # Remote models first: their mistakes show at once, and a local one takes long to load.
    for role, name, spec in sorted(parts, key=lambda part: part.spec.provider in _IN_PROCESS):
        kind = role.partition(":")[0]
        if spec.provider == BUILTIN and (kind not in {JUDGE, EMBEDDER} or spec.model_id):
            raise InputError(f"model {name}: the embedded judge is named as --judge {BUILTIN}")
        batched = {"batch": True} if limits.batch and spec.provider in WITH_BATCHES else {}
        timed = spec.model_copy(
            update={"timeout": limits.timeout or spec.timeout, "options": spec.options | batched}
        )
        if name not in opened:
            opened[name] = (
                open_embedded(offline=offline)
                if spec.provider == BUILTIN
                else open_model(timed, name=name, folder=folder, env=env, offline=offline)
            )
        bindings[role] = Binding(name, kind, timed, opened[name])
        if limits.max_cost is not None and bindings[role].pricing is None:
            raise InputError(
                f"--max-cost needs a price for {name}, and none is known: set its "
                "`price: {input: USD, output: USD}` (for a million tokens) in folkways.yaml"
            )
        if isinstance(model := opened[name], Batched):
            model.pricing = bindings[role].pricing
            if limits.max_cost is not None and not (spec.max_tokens or model.limits_replies):
                raise InputError(
                    f"--max-cost cannot stop a batch once it is sent, so {name} needs a limit on "
                    "its replies: set its `max_tokens` in folkways.yaml"
                )
    return {part.role: bindings[part.role] for part in parts}
