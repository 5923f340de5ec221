"""A model whose calls are gathered into batches, and answered in a later run."""

import asyncio
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, Protocol

from pydantic import Field, StrictBool

from folkways.core.errors import CallFailed, Deferred, FolkwaysError, RunStopped
from folkways.core.hashing import digest
from folkways.core.messages import Reply, Request
from folkways.core.models import Model
from folkways.core.records import Record
from folkways.providers.batches.courier import Courier
from folkways.providers.batches.journal import Asked, Journal, Outcome
from folkways.providers.batches.service import Sent, Service
from folkways.providers.opening import Opening

MOST_TRIES = 3
_ASSUMED_MAX_TOKENS = 4096
_ENVELOPE_BYTES = 10_000
_WAITING = "waiting for a batch, which can take a day; run the same command again"
_UNCONFIRMED = (
    "the provider did not confirm a batch, so it is being looked for and not yet sent again; "
    "run the same command later"
)


class Options(Record):
    batch: StrictBool = False
    batch_size: int | None = Field(default=None, ge=1)
    """Requests in one batch, where an account may queue fewer than the API takes."""


class TakesBatches(Model, Protocol):
    def batches(self, opening: Opening) -> Service: ...


class _Queued(NamedTuple):
    entry: bytes
    sent: Sent
    max_tokens: int


class Batched:
    """`complete` only queues a new request. Nothing is paid for before `submit`."""

    def __init__(self, model: TakesBatches, opening: Opening, options: Options) -> None:
        if opening.folder is None:
            raise opening.problem("batches are recorded in the output folder: give --out DIR")
        self.fingerprint, self.endpoint = model.fingerprint, model.endpoint
        self.pricing: Callable[[int, int], float] | None = None
        self._service = model.batches(opening)
        self._size = min(self._service.most_requests, options.batch_size or 10**9)
        self._secrets = opening.secrets
        self._journal = Journal(opening.folder)
        self._courier = Courier(
            self._service, self._journal, digest(dict(self.fingerprint)), self._secrets, self._cost
        )
        self._following = asyncio.Lock()
        self._is_current = False
        self._stop: RunStopped | None = None
        self._outcomes: dict[str, list[Outcome]] = {}
        self._awaited: dict[str, str] = {}
        self._queue: dict[str, _Queued] = {}
        self._read_journal()

    @property
    def limits_replies(self) -> bool:
        """Whether a reply's length is bounded even if no limit is set."""
        return self._service.default_max_tokens is not None

    async def complete(self, request: Request, key: str) -> Reply:
        await self._catch_up()
        outcomes = self._outcomes.get(key, [])
        if reply := next((outcome.reply for outcome in outcomes if outcome.reply), None):
            return reply
        if key in self._awaited:
            raise Deferred(self._awaited[key])
        if outcomes and (outcomes[-1].is_final or len(outcomes) >= MOST_TRIES):
            raise CallFailed(f"{outcomes[-1].failure} (in a batch; run without batch to try again)")
        entry, sent = self._service.entry(request, key)
        limit = request.sampling.max_tokens or self._service.default_max_tokens
        encoded = json.dumps(entry, ensure_ascii=False).encode("utf-8", "backslashreplace")
        if len(encoded) + _ENVELOPE_BYTES > self._service.most_bytes:
            raise CallFailed("the request is larger than a whole batch may be")
        self._queue[key] = _Queued(encoded, sent, limit or _ASSUMED_MAX_TOKENS)
        raise Deferred(f"{outcomes[-1].failure}; {_WAITING}" if outcomes else _WAITING)

    async def submit(self, room: float) -> int:
        """Sends the queued requests that fit into `room` dollars. Returns how many did not."""
        await self._catch_up()
        # Another name for this model may just have sent the same requests.
        self._read_journal()
        queue = {key: queued for key, queued in self._queue.items() if key not in self._awaited}
        self._queue = {}
        admitted = {}
        for key, queued in queue.items():
            # No token is shorter than a byte.
            most = self.pricing(len(queued.entry), queued.max_tokens) if self.pricing else 0.0
            if (room := room - most) < 0:
                break
            admitted[key] = Asked(sent=queued.sent, most_cost=most)
        with self._scrubbed():
            for part in self._split({key: len(queue[key].entry) + 1 for key in admitted}):
                await self._courier.send(
                    {key: admitted[key] for key in part}, [queue[key].entry for key in part]
                )
        return len(queue) - len(admitted)

    async def aclose(self) -> None:
        await self._service.wire.aclose()

    def _split(self, sizes: dict[str, int]) -> list[list[str]]:
        parts: list[list[str]] = []
        free = 0
        for key, size in sizes.items():
            if size > free or len(parts[-1]) >= self._size:
                parts.append([])
                free = self._service.most_bytes - _ENVELOPE_BYTES
            parts[-1].append(key)
            free -= size
        return parts

    async def _catch_up(self) -> None:
        """Asks once a run how the open batches stand."""
        async with self._following:
            if not self._is_current:
                self._stop = await self._courier.follow_all()
                self._read_journal()
                self._is_current = True
        if self._stop:
            with self._scrubbed():
                raise self._stop

    def _read_journal(self) -> None:
        self._outcomes, self._awaited = {}, {}
        for entry in self._journal.entries():
            if entry.outcomes is None:
                note = _WAITING if entry.id else _UNCONFIRMED
                self._awaited |= dict.fromkeys(entry.requests, note)
            for key, outcome in (entry.outcomes or {}).items():
                self._outcomes.setdefault(key, []).append(outcome)

    def _cost(self, reply: Reply) -> Reply:
        """Priced on arrival, since it is paid for even if no run asks for it again."""
        usage = reply.usage
        if usage.cost is not None or not self.pricing or not usage.input_tokens:
            return reply
        cost = self.pricing(usage.input_tokens, usage.output_tokens)
        return reply.model_copy(update={"usage": usage.model_copy(update={"cost": cost})})

    @contextmanager
    def _scrubbed(self) -> Iterator[None]:
        try:
            yield
        except FolkwaysError as error:
            error.args = (self._secrets.scrub_message(str(error)),)
            raise error from None
