"""The dataset, solver, scorer and metric of a task, each a thin layer over the runner's own."""

from collections.abc import Mapping
from typing import Any

from inspect_ai.dataset import Sample
from inspect_ai.log import transcript
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value
from inspect_ai.solver import Generate, Solver, TaskState

from folkways.api.config import Config
from folkways.api.grading import Grader
from folkways.api.plans import check_tracks
from folkways.api.reading import items, warn
from folkways.core.context import TARGET
from folkways.core.errors import CallFailed, InputError
from folkways.core.items import Item
from folkways.core.models import Model
from folkways.core.rows import Row, Status
from folkways.core.runs import RunSettings
from folkways.interop.formats.inspect_reading import reply_of
from folkways.interop.formats.inspect_scores import named_figures, score_of
from folkways.interop.tasks.contexts import context_of, judge_model, target_model
from folkways.judging.embedded import BUILTIN
from folkways.judging.seats import judge_role, panel_of
from folkways.providers.embedded import open_embedded
from folkways.suites.options import ReadOptions
from folkways.tracks.measuring import measure
from folkways.tracks.registry import Tracks

Arguments = Mapping[str, Any]
"""Plain JSON, since Inspect writes it into its log."""


def samples(settings: Arguments, source: Arguments, judges: list[str]) -> list[Sample]:
    found, tracks = _items(source), Tracks(RunSettings(**settings))
    if not judges and any(tracks[item.track].needs_judge(item) for item in found):
        raise InputError("name a judge: -T judge=provider/model, or -T judge=builtin with no key")
    warn(check_tracks(found, tracks))
    return [Sample(item.prompt, id=item.id, metadata=item.model_dump()) for item in found]


def asking(settings: Arguments) -> Solver:
    tracks = Tracks(RunSettings(**settings))

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        item = _item(state.metadata)
        await tracks[item.track].elicit(context_of({TARGET: target_model(state, generate)}), item)
        return state

    return solve


def grading(settings: Arguments, judges: list[str]) -> Scorer:
    tracks, seats = Tracks(RunSettings(**settings)), Config().specs(judges, "-T judge")
    models: dict[str, Model] = {
        judge_role(name): open_embedded() if name == BUILTIN else judge_model(name)
        for name in seats
    }
    grader = Grader(context_of(models), tracks, panel_of(seats))

    async def score(state: TaskState, target: Target) -> Score:
        asked = _planned(_item(state.metadata), state.epoch - 1)
        reply = reply_of(state.output, transcript().events)
        row = await grader.grade(asked.model_copy(update={"reply": reply}))
        if row.status is Status.ERROR:
            raise CallFailed(row.detail)
        return score_of(row, tracks[row.item.track])

    return score


def measuring(settings: Arguments, source: Arguments) -> Metric:
    planned = _items(source)

    def estimate(scores: list[SampleScore]) -> Value:
        rows = [
            Row(item=_item(one.sample_metadata), **(one.score.metadata or {})["row"])
            for one in scores
        ]
        # Inspect holds back errors and unscored samples, but a track reads its design from all.
        scored = {row.item.id for row in rows}
        rows += [_planned(item, 0) for item in planned if item.id not in scored]
        place = {item.id: position for position, item in enumerate(planned)}
        rows.sort(key=lambda row: (place.get(row.item.id, -1), row.epoch))
        found = named_figures(measure(rows, RunSettings(**settings)))
        return {name: figure for name, figure, _ in found}

    return estimate


def _items(source: Arguments) -> list[Item]:
    only = {name: tuple(wanted) for name, wanted in source["only"].items() if wanted}
    return items(source["suites"], read=ReadOptions(only=only), limit=source["limit"])


def _item(metadata: Arguments | None) -> Item:
    """The user may have added metadata of her own."""
    given = (metadata or {}).items()
    return Item.model_validate({name: value for name, value in given if name in Item.model_fields})


def _planned(item: Item, epoch: int) -> Row:
    return Row(item=item, model=TARGET, epoch=epoch, status=Status.WAITING, prompt=item.prompt)
