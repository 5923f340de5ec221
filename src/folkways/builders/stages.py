"""The mechanism under every pipeline: units of work that pass through named stages.

A unit goes as far as the stored answers take it. What ends one unit never ends another.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar, overload

from folkways.builders.asking import JUDGE_BRIEF, WRITER_BRIEF, Answer, messages_for
from folkways.builders.funnel import Ending, Funnel
from folkways.core.context import WRITER, Context
from folkways.core.errors import CallFailed, Deferred, RunStopped, Unreadable
from folkways.core.locales import culture_name, language_name
from folkways.core.reviews import Vetting, VettingRequest
from folkways.runner.units import NoProgress, Progress, run_units
from folkways.sources.records import Unusable

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
AnswerT = TypeVar("AnswerT", bound=Answer)
Vet = Callable[[Sequence[VettingRequest]], Mapping[str, Vetting]]


class Dropped(Exception):
    """A gate turns the unit away, for this reason."""


class Ended(Exception):
    """A stage has ended the unit, and the funnel knows why."""

    def __init__(self, ending: Ending) -> None:
        super().__init__(ending)
        self.ending = ending


def drop_if(problem: str) -> None:
    if problem:
        raise Dropped(problem)


@dataclass(frozen=True)
class Job:
    """What all units of one build share."""

    culture: str
    language: str
    judges: Sequence[str]
    """Roles. The first keeps the gates, and all of them vote."""
    probes: Sequence[str]
    embedder: str | None
    provenance: str
    funnel: Funnel
    concurrency: int
    progress: Progress
    vet: Vet | None = None
    """The human step, if it is wanted."""
    notes: list[str] = field(default_factory=list)

    @property
    def place(self) -> str:
        return (
            f"The country: {culture_name(self.culture)}. "
            f"The local language: {language_name(self.language)}."
        )


@dataclass(frozen=True)
class Unit:
    job: Job
    context: Context
    id: str = ""

    def part(self, name: str) -> "Unit":
        unit_id = f"{self.id}/{name}" if self.id else name
        return replace(self, context=self.context.scope(name), id=unit_id)

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        """Counts the unit in the funnel. Stages follow one another and do not nest."""
        try:
            yield
        except (Dropped, Unusable) as error:
            raise self._end(name, "dropped", str(error)) from None
        except Unreadable as error:
            raise self._end(name, "dropped", f"the model gave {error}") from None
        except Deferred:
            raise self._end(name, "waiting") from None
        except (CallFailed, RunStopped) as error:
            raise self._end(name, "failed", str(error)) from None
        self.job.funnel.note(name, self.id, "passed")

    def passes(self, stage: str, problem: str) -> bool:
        """A gate that needs no call."""
        self.job.funnel.note(stage, self.id, "dropped" if problem else "passed", problem)
        return not problem

    async def write(self, task: str, data: Mapping[str, str], shape: type[AnswerT]) -> AnswerT:
        messages = messages_for(WRITER_BRIEF, self.job.place, task, data, shape)
        return await self.context.ask_as(WRITER, messages, shape, step="write")

    async def judge(
        self, task: str, data: Mapping[str, str], shape: type[AnswerT], *, role: str = ""
    ) -> AnswerT:
        messages = messages_for(JUDGE_BRIEF, self.job.place, task, data, shape)
        return await self.context.ask_as(role or self.job.judges[0], messages, shape, step="judge")

    async def each(
        self,
        things: Mapping[str, A],
        work: Callable[["Unit", A], Awaitable[B]],
        *,
        label: str = "",
        all_needed: bool = False,
    ) -> list[B]:
        """The results of the parts that got through, in order. With a `label` it shows progress.

        With `all_needed` this unit ends too while a part is undecided: what follows depends on
        the whole set, and would else be paid for twice.
        """

        async def attempt(name: str) -> B | Ended:
            try:
                return await work(self.part(name), things[name])
            except Ended as ended:
                return ended

        outcomes = await run_units(
            list(things),
            attempt,
            concurrency=self.job.concurrency,
            progress=self.job.progress if label and things else NoProgress(),
            label=label,
        )
        for outcome in outcomes:
            if all_needed and isinstance(outcome, Ended) and outcome.ending != "dropped":
                raise outcome
        return [outcome for outcome in outcomes if not isinstance(outcome, Ended)]

    def _end(self, stage: str, ending: Ending, reason: str = "") -> Ended:
        self.job.funnel.note(stage, self.id, ending, reason)
        return Ended(ending)


async def all_of(calls: Sequence[Awaitable[A]]) -> list[A]:
    """Lets every call finish before one's error is raised, so that they wait in the same round."""
    outcomes = await asyncio.gather(*calls, return_exceptions=True)
    errors = [outcome for outcome in outcomes if isinstance(outcome, BaseException)]
    if errors:
        raise min(errors, key=_urgency)
    return [outcome for outcome in outcomes if not isinstance(outcome, BaseException)]


def _urgency(error: BaseException) -> int:
    """A fault of the program comes first, and an open call before a gate's verdict."""
    if isinstance(error, Ended):
        return 2 if error.ending == "dropped" else 1
    if isinstance(error, Dropped | Unreadable):
        return 2
    return 1 if isinstance(error, Deferred | CallFailed | RunStopped) else 0


@overload
async def together(a: Awaitable[A], b: Awaitable[B], /) -> tuple[A, B]: ...
@overload
async def together(a: Awaitable[A], b: Awaitable[B], c: Awaitable[C], /) -> tuple[A, B, C]: ...
async def together(*calls: Awaitable[Any]) -> tuple[Any, ...]:
    return tuple(await all_of(calls))


async def if_it_passes(work: Awaitable[list[A]]) -> list[A]:
    """For a branch that the unit can do without."""
    try:
        return await work
    except Ended as ended:
        if ended.ending != "dropped":
            raise
        return []
