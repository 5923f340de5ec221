"""Several judges as one: the majority of those that answered, for each key and criterion."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from folkways.core.context import Context
from folkways.core.errors import CallFailed
from folkways.core.verdicts import Judge, Label, Question, Verdict


@dataclass(frozen=True)
class Panel:
    seats: Sequence[Judge]

    @property
    def name(self) -> str:
        return " + ".join(seat.name for seat in self.seats)

    async def grade(self, context: Context, question: Question) -> Verdict:
        if len(self.seats) == 1:
            return await self.seats[0].grade(context.scope(self.name), question)
        # Every seat is asked even if one defers, so that one round of answers is enough.
        outcomes = await asyncio.gather(
            *(seat.grade(context.scope(seat.name), question) for seat in self.seats),
            return_exceptions=True,
        )
        verdicts = []
        for seat, outcome in zip(self.seats, outcomes, strict=True):
            if isinstance(outcome, Verdict):
                verdicts.append(outcome)
            elif isinstance(outcome, CallFailed) and any(isinstance(o, Verdict) for o in outcomes):
                verdicts.append(Verdict(judge=seat.name, reason=f"the call failed: {outcome}"))
            else:
                raise outcome
        return combine(self.name, verdicts)


def combine(judge: str, seats: Sequence[Verdict]) -> Verdict:
    labels: dict[str, Label] = {}
    for key in dict.fromkeys(key for seat in seats for key in seat.labels):
        given = [seat.labels.get(key) for seat in seats]
        if rubrics := [label for label in given if isinstance(label, list)]:
            labels[key] = [majority(votes) for votes in zip(*rubrics, strict=True)]
        else:
            labels[key] = majority(given)
    reason = " | ".join(seat.reason for seat in seats if seat.reason)
    return Verdict(judge=judge, labels=labels, reason=reason, seats=tuple(seats))


def majority(votes: Iterable[Label]) -> bool | None:
    """None for a tie."""
    lead = sum(1 if vote else -1 for vote in votes if vote is not None)
    return lead > 0 if lead else None
