"""Takes batches to the provider and their results back, so that none is ever sent twice."""

import asyncio
import time
import uuid
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass

from folkways.core.errors import CallFailed, RunStopped, TransientFailure
from folkways.core.messages import Reply
from folkways.providers.batches.journal import Asked, Entry, Journal, Outcome
from folkways.providers.batches.service import Gone, Remote, Service, as_json, id_of, succeeded
from folkways.providers.redaction import Secrets
from folkways.providers.replies import dig, string

DOUBT_SECONDS = 600
"""For this long, a batch whose creation was not confirmed may yet appear in the list."""
FETCH_PAUSES = (0.5, 2.0)
"""Seconds before each further try, which all the calls that wait for a batch share."""
_LONGEST_PAUSE = 60.0
_MAY_HAVE_BEEN_TAKEN = (408, 409, 499)


@dataclass
class Courier:
    service: Service
    journal: Journal
    model: str
    secrets: Secrets
    costed: Callable[[Reply], Reply]

    async def send(self, requests: dict[str, Asked], entries: list[bytes]) -> None:
        token, service = uuid.uuid4().hex, self.service
        order = await service.prepare(entries, token)
        newest = await anext(self._listed(), None)
        entry = Entry(
            token=token,
            model=self.model,
            sent_at=time.time(),
            newest_before=newest.id if newest else "",
            requests=requests,
        )
        self.journal.write(entry)
        try:
            response = await service.wire.exchange(service.path, as_json(order))
        except TransientFailure as failure:
            if failure.unreachable:
                self.journal.forget(entry)
            raise
        if 300 <= response.status < 500 and response.status not in _MAY_HAVE_BEEN_TAKEN:
            self.journal.forget(entry)
        self.journal.write(entry.model_copy(update={"id": id_of(succeeded(response).data())}))

    async def follow_all(self) -> RunStopped | None:
        """Brings the journal up to date, and returns the first reason not to go on.

        One batch's fault does not hold up the others, whose results the provider deletes in time.
        """
        stop = None
        for entry in self.journal.entries():
            if entry.model == self.model and entry.outcomes is None:
                try:
                    await self._follow_patiently(entry)
                except RunStopped as reason:
                    stop = stop or reason
                except TransientFailure as failure:
                    stop = stop or RunStopped(f"fetching a batch failed: {failure}")
                    if failure.unreachable or failure.rate_limited:
                        break
        return stop

    async def _follow_patiently(self, entry: Entry) -> None:
        for pause in FETCH_PAUSES:
            try:
                return await self._follow(entry)
            except TransientFailure as failure:
                await asyncio.sleep(min(failure.retry_after or pause, _LONGEST_PAUSE))
        return await self._follow(entry)

    async def _follow(self, entry: Entry) -> None:
        try:
            remote = await (self._described(entry.id) if entry.id else self._found(entry))
            if remote and not entry.id:
                entry = self.journal.write(entry.model_copy(update={"id": remote.id}))
            if remote and remote.has_ended:
                await self._collect(entry, remote)
        except Gone:
            raise RunStopped(
                "the provider shows no trace of a batch or its results: use the key that sent it, "
                f"or delete {self.journal.path(entry)} to pay for its requests again"
            ) from None

    async def _described(self, name: str) -> Remote:
        response = await self.service.wire.fetch(f"{self.service.path}/{name}")
        return self.service.describe(response.data())

    async def _listed(self) -> AsyncIterator[Remote]:
        """Newest first."""
        async for body in self.service.wire.listing(self.service.path, self.service.cursor):
            yield self.service.describe(body)

    async def _found(self, entry: Entry) -> Remote | None:
        """Looks for a batch whose creation was not confirmed, and forgets one that never arrived.

        Where batches carry no label, only its results show whose a batch is.
        """
        known = {other.id for other in self.journal.entries() if other.token != entry.token}
        in_doubt = time.time() - entry.sent_at < DOUBT_SECONDS
        is_same_account = not entry.newest_before
        async for remote in self._listed():
            if remote.id == entry.newest_before:
                is_same_account = True
                break
            if remote.token == entry.token:
                return remote
            is_alike = remote.token is None and remote.size == len(entry.requests)
            if is_alike and remote.id not in known:
                if remote.has_ended and entry.requests.keys() == (await self._lines(remote)).keys():
                    return remote
                in_doubt |= not remote.has_ended
        if not in_doubt:
            if not is_same_account:
                raise Gone(entry.newest_before)
            self.journal.forget(entry)
        return None

    async def _lines(self, remote: Remote) -> dict[str, object]:
        """By request. The first line wins, and a reply wins over a failure."""
        found = await self._by_request(remote.results)
        # Counted before the failures are read, which would hide that replies are missing.
        if len(found) < remote.lines:
            raise TransientFailure(f"only some of the results of batch {remote.id} came")
        return await self._by_request(remote.failures) | found

    async def _by_request(self, path: str) -> dict[str, object]:
        lines = await self.service.wire.lines(path) if path else []
        return {string(dig(line, "custom_id")): line for line in reversed(lines)}

    async def _collect(self, entry: Entry, remote: Remote) -> None:
        if remote.refusal:
            self.journal.forget(entry)
            raise RunStopped(f"the provider refused batch {remote.id}: {remote.refusal}")
        lines = await self._lines(remote)
        outcomes, stop = {}, None
        for key, asked in entry.requests.items():
            try:
                if key not in lines:
                    raise TransientFailure("the batch ended with no result for this request")
                reply = self.service.reply(lines[key], asked.sent)
                outcomes[key] = Outcome(reply=self.costed(self.secrets.scrub_reply(reply)))
            except CallFailed as error:
                failure = self.secrets.scrub_message(str(error))
                is_final = not isinstance(error, TransientFailure)
                outcomes[key] = Outcome(failure=failure, is_final=is_final)
            except RunStopped as error:
                # The account's fault and not the request's, which gets no outcome and goes again.
                stop = error
        self.journal.write(entry.model_copy(update={"outcomes": outcomes}))
        if stop:
            raise stop
