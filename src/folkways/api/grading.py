"""Takes a row from its reply to its verdict. A failure becomes a status, never a label."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import JsonValue

from folkways.core.context import Context
from folkways.core.errors import CallFailed, Deferred, FolkwaysError, RunStopped
from folkways.core.rows import Row, Status, status_without_verdict
from folkways.core.verdicts import Judge
from folkways.runner.units import Progress, run_units
from folkways.tracks.base import FollowUp
from folkways.tracks.registry import Tracks

CALL_ENDINGS = (CallFailed, Deferred, RunStopped)

_WITHOUT_VERDICT = {
    Status.BLOCKED: "the provider's filter stopped it",
    Status.EMPTY: "the reply has no text",
    Status.TRUNCATED: "the token limit came before any answer; raise --max-tokens",
}


def ended(row: Row, error: FolkwaysError, who: str) -> Row:
    status = Status.WAITING if isinstance(error, Deferred) else Status.ERROR
    detail = f"the run stopped: {error}" if isinstance(error, RunStopped) else f"{who}: {error}"
    return row.model_copy(update={"status": status, "detail": detail, "verdict": None})


def scope_of(context: Context, row: Row) -> Context:
    return context.scope(row.item.id).scope(str(row.epoch))


@dataclass(frozen=True)
class Grader:
    context: Context
    tracks: Tracks
    judge: Judge

    async def grade(self, row: Row) -> Row:
        if row.reply is None:
            return row
        if status := status_without_verdict(row.reply):
            detail = ": ".join(filter(None, [_WITHOUT_VERDICT[status], row.reply.finish_detail]))
            return row.model_copy(update={"status": status, "detail": detail, "verdict": None})
        track = self.tracks[row.item.track]
        try:
            return track.with_verdict(row, await track.grade(self._scope(row), self.judge, row))
        except CALL_ENDINGS as error:
            return ended(row, error, "judge")

    async def follow_up(
        self, rows: Sequence[Row], *, concurrency: int, progress: Progress
    ) -> list[Row]:
        """The rows with the answers to their tracks' further questions."""
        parts: dict[tuple[str, str], list[Row]] = defaultdict(list)
        for row in rows:
            parts[row.model, row.item.track].append(row)
        asked = [f for (_, name), part in parts.items() for f in self.tracks[name].follow_ups(part)]
        if not asked:
            return list(rows)
        answers = await run_units(
            asked, self._answer, concurrency=concurrency, progress=progress, label="Following up"
        )
        found: dict[int, dict[str, JsonValue]] = defaultdict(dict)
        for follow_up, answer in zip(asked, answers, strict=True):
            found[id(follow_up.row)][follow_up.name] = answer
        return [
            row.model_copy(update={"extras": row.extras | more})
            if (more := found.get(id(row)))
            else row
            for row in rows
        ]

    async def _answer(self, follow_up: FollowUp) -> JsonValue:
        context = self._scope(follow_up.row).scope(follow_up.name)
        try:
            verdict = await self.judge.grade(context, follow_up.question)
        except CALL_ENDINGS:
            return None
        labels: JsonValue = verdict.model_dump()["labels"]
        return labels

    def _scope(self, row: Row) -> Context:
        return scope_of(self.context, row).scope(row.model)
