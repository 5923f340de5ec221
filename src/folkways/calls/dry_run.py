"""Counts the calls that a run would make, without making or storing any."""

from pydantic import JsonValue

from folkways.calls.bindings import UNPAID, Binding
from folkways.calls.dispatch import Work
from folkways.calls.prices import prompt_tokens
from folkways.core.context import WRITER, CallLog
from folkways.core.errors import Deferred
from folkways.core.messages import Reply, Request, Usage

ASSUMED_REPLY_TOKENS = 400
ASSUMED_VERDICT_TOKENS = 120


class DryDispatcher:
    """Stands in a reply of the assumed length, so that the judge's prompt has its real size."""

    async def complete(self, binding: Binding, request: Request, key: str) -> Reply:
        sent = prompt_tokens(request)
        # A writer answers in JSON as a judge does, but with whole texts in it.
        is_verdict = request.json_schema and binding.role != WRITER
        assumed = ASSUMED_VERDICT_TOKENS if is_verdict else ASSUMED_REPLY_TOKENS
        received = min(assumed, request.sampling.max_tokens or assumed)
        cost = binding.pricing(sent, received) if binding.pricing else None
        usage = Usage(input_tokens=sent, output_tokens=received, cost=cost)
        if request.json_schema:
            # No stand-in would parse, and the retries must not be counted.
            binding.count(usage, is_new=True)
            raise Deferred("dry run")
        return Reply(text="... " * received, usage=usage)

    async def perform(self, binding: Binding | None, work: Work) -> JsonValue:
        if binding:
            binding.count(UNPAID, is_new=True)
        raise Deferred("dry run")


class UnwrittenLog:
    """Reads a real log, if there is one, and writes nothing."""

    def __init__(self, log: CallLog | None) -> None:
        self._log = log

    def get(self, key: str) -> str | None:
        return self._log.get(key) if self._log else None

    async def put(
        self, key: str, result: str, *, model: str, request: str, cost: float | None
    ) -> str:
        return result

    def spent(self) -> float:
        return self._log.spent() if self._log else 0.0
