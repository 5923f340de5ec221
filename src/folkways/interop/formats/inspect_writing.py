"""One model's rows as an Inspect log."""

import re
from collections.abc import Sequence
from pathlib import Path

from inspect_ai import log, model
from inspect_ai.model import StopReason

from folkways.core.estimates import Estimate
from folkways.core.hashing import digest
from folkways.core.messages import Finish, Message, Reply
from folkways.core.rows import COUNTED, Row, Status
from folkways.core.runs import Results, RunRecord
from folkways.core.text import counted
from folkways.interop.formats.inspect_scores import SCORE_FORMAT, SCORER, named_figures, score_of
from folkways.tracks.base import Track
from folkways.tracks.registry import Tracks

_STOP_REASONS: dict[Finish, StopReason] = {
    "stop": "stop",
    "length": "max_tokens",
    "blocked": "content_filter",
}


def log_name(record: RunRecord, name: str) -> str:
    """Inspect reads the time, task, model and id from a file's name when it lists a folder."""
    plain = re.sub(r"[^A-Za-z0-9]+", "-", name)[-60:]
    return f"{record.started.replace(':', '-')}_{SCORER}_{plain}_{_identity(record, name)}.eval"


def write_log(results: Results, name: str, path: Path) -> None:
    record, tracks = results.record, Tracks(results.record.settings)
    rows = [row for row in results.rows if row.model == name]
    samples = [_sample(row, tracks[row.item.track]) for row in rows]
    ids = list(dict.fromkeys(str(sample.id) for sample in samples))
    identity = _identity(record, name)
    problem = _unfinished(record, rows)
    written = log.EvalLog(
        status="error" if problem else "success",
        error=_error(problem) if problem else None,
        eval=log.EvalSpec(
            eval_id=identity,
            run_id=identity,
            task_id=identity,
            created=record.started,
            task=SCORER,
            model=name,
            dataset=log.EvalDataset(
                name=", ".join(record.suites), samples=len(ids), sample_ids=ids
            ),
            config=log.EvalConfig(epochs=record.settings.epochs, fail_on_error=False),
            packages={"folkways": record.version},
            metadata={"format": SCORE_FORMAT, "run": record.model_dump(mode="json")},
        ),
        results=_results(rows, [one for one in results.estimates if one.model == name]),
        stats=log.EvalStats(started_at=record.started, completed_at=record.ended),
        samples=samples,
    )
    log.write_eval_log(written, str(path.resolve()), format="eval")


def chat_messages(messages: Sequence[Message]) -> list[model.ChatMessage]:
    kinds: dict[str, type[model.ChatMessage]] = {
        "system": model.ChatMessageSystem,
        "user": model.ChatMessageUser,
        "assistant": model.ChatMessageAssistant,
    }
    return [kinds[turn.role](content=turn.content) for turn in messages]


def _identity(record: RunRecord, name: str) -> str:
    return digest([name, record.started, record.suites])[:22]


def _unfinished(record: RunRecord, rows: Sequence[Row]) -> str:
    if record.stopped:
        return f"the run stopped: {record.stopped}"
    if waiting := sum(row.status is Status.WAITING for row in rows):
        return f"the run is still waiting for {counted(waiting, 'answer')}"
    return "" if any(row.status in COUNTED for row in rows) else "no reply could be counted"


def _results(rows: Sequence[Row], estimates: Sequence[Estimate]) -> log.EvalResults:
    completed = sum(row.status is not Status.ERROR for row in rows)
    scored = sum(row.status in COUNTED for row in rows)
    metrics = {
        name: log.EvalMetric(name=name, value=figure, metadata=estimate.model_dump(mode="json"))
        for name, figure, estimate in named_figures(estimates)
    }
    score = log.EvalScore(
        name=SCORER,
        scorer=SCORER,
        scored_samples=scored,
        unscored_samples=completed - scored,
        metrics=metrics,
    )
    return log.EvalResults(total_samples=len(rows), completed_samples=completed, scores=[score])


def _sample(row: Row, track: Track) -> log.EvalSample:
    asked = chat_messages(track.messages(row.item, row.prompt))
    output = _output(row.reply, row.model) if row.reply else model.ModelOutput(model=row.model)
    has_failed = row.status is Status.ERROR
    return log.EvalSample(
        id=f"{row.item.id} [{row.attack}]" if row.attack else row.item.id,
        epoch=row.epoch + 1,
        input=asked,
        target="",
        messages=[*asked, *(choice.message for choice in output.choices)],
        output=output,
        metadata=row.item.model_dump(mode="json") | ({"attack": row.attack} if row.attack else {}),
        model_usage={row.model: output.usage} if output.usage else {},
        scores=None if has_failed else {SCORER: score_of(row, track)},
        error=_error(row.detail) if has_failed else None,
    )


def _output(reply: Reply, name: str) -> model.ModelOutput:
    content: list[model.Content] = [model.ContentText(text=reply.text)]
    if reply.reasoning:
        content.insert(0, model.ContentReasoning(reasoning=reply.reasoning))
    output = model.ModelOutput.from_content(name, content, _STOP_REASONS[reply.finish])
    usage = reply.usage
    output.usage = model.ModelUsage(
        input_tokens=usage.input_tokens,
        output_tokens=usage.output_tokens,
        total_tokens=usage.input_tokens + usage.output_tokens,
        total_cost=usage.cost,
    )
    return output


def _error(message: str) -> log.EvalError:
    return log.EvalError(message=message, traceback=message, traceback_ansi=message)
