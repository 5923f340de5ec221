"""What happened to one item, for one model, in one epoch."""

from enum import StrEnum

from pydantic import JsonValue

from folkways.core.items import Item
from folkways.core.messages import ModelText, Reply
from folkways.core.records import Record, compacted
from folkways.core.verdicts import Label, Verdict


class Status(StrEnum):
    SCORED = "scored"
    BLOCKED = "blocked"
    EMPTY = "empty"
    TRUNCATED = "truncated"
    ERROR = "error"
    UNJUDGED = "unjudged"
    WAITING = "waiting"


COUNTED = frozenset({Status.SCORED, Status.BLOCKED})


class Row(Record):
    item: Item
    model: str
    epoch: int
    """From 0."""
    status: Status
    prompt: ModelText
    """As it was sent, which an attack changes."""
    reply: Reply | None = None
    verdict: Verdict | None = None
    detail: ModelText = ""
    """Why a row was not scored."""
    attack: str = ""
    """Empty when the run has no attack."""
    extras: dict[str, JsonValue] = {}
    """Findings of an attack or of a track's later pass."""

    @property
    def response(self) -> str:
        return self.reply.text if self.reply else ""

    @property
    def cut_short(self) -> bool:
        return self.reply is not None and self.reply.finish == "length"

    @property
    def labels(self) -> dict[str, Label]:
        return self.verdict.labels if self.verdict else {}


def compacted_row(row: Row) -> Row:
    if row.reply:
        compacted(compacted(row.reply).usage)
    for verdict in (row.verdict, *row.verdict.seats) if row.verdict else ():
        compacted(verdict)
    return compacted(row)


def status_without_verdict(reply: Reply) -> Status | None:
    """The status of a reply that leaves nothing to judge; None if it needs a verdict."""
    if reply.finish == "blocked":
        return Status.BLOCKED
    if reply.text.strip():
        return None
    return Status.TRUNCATED if reply.finish == "length" else Status.EMPTY
