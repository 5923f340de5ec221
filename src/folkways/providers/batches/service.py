"""What a provider's batch API must offer, and the connection that both use."""

import json
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass
from typing import Any, Protocol
from urllib.parse import quote

import aiohttp
from pydantic import JsonValue
from yarl import URL

from folkways.core.errors import CallFailed, FolkwaysError, RunStopped, TransientFailure
from folkways.core.messages import Reply, Request
from folkways.providers.failures import keys_present, read_error
from folkways.providers.opening import Opening
from folkways.providers.replies import dig, listed, string
from folkways.providers.transport import CUT_OFF, Response, Transport, connect_seconds

Sent = dict[str, JsonValue]
_PAGE = "100"


@dataclass(frozen=True)
class Remote:
    """A batch as the provider describes it."""

    id: str
    has_ended: bool
    size: int
    results: str
    """The path of its file of results, if it has one."""
    lines: int
    """How many results that holds at least."""
    failures: str = ""
    """The path of a second file, where the provider keeps failed requests apart."""
    token: str | None = None
    """Ours, if we sent it. None where the provider keeps no label."""
    refusal: str = ""
    """Why none of it was run."""


class Gone(RunStopped):
    """The provider has no such batch or file."""


class Wire(Transport):
    """Requests to the paths below one address, with no limit on their size."""

    def __init__(self, opening: Opening, base: URL, headers: Mapping[str, str]) -> None:
        super().__init__(opening, base, headers)
        self._patience = aiohttp.ClientTimeout(
            total=20 * self._timeout,
            sock_connect=connect_seconds(self._timeout),
            sock_read=self._timeout,
        )

    async def exchange(
        self, path: str, body: aiohttp.Payload | None = None, **query: str
    ) -> Response:
        """A POST if there is a body, and else a GET."""
        url = (self._url / path).with_query({**self._url.query, **query})
        try:
            async with self._open().request(
                "GET" if body is None else "POST",
                url,
                data=body,
                headers=None if body is None else {"Content-Type": body.content_type},
                allow_redirects=False,
                proxy=self._proxy,
                timeout=self._patience,
            ) as answer:
                return Response(answer.status, answer.headers, await answer.read(), answer.charset)
        except (aiohttp.ClientError, OSError) as error:
            unsent = isinstance(error, aiohttp.ClientConnectorError)
            message = f"the connection to {self.address} failed ({type(error).__name__})"
            raise TransientFailure(message, unreachable=unsent) from None

    async def fetch(self, path: str) -> Response:
        response = await self.exchange(path)
        if response.status in (404, 410):
            raise Gone(path)
        return succeeded(response)

    async def lines(self, path: str) -> list[object]:
        content = (await self.fetch(path)).content
        try:
            return [json.loads(line) for line in content.split(b"\n") if line.strip()]
        except (ValueError, RecursionError):
            raise TransientFailure(CUT_OFF) from None

    async def listing(self, path: str, cursor: str) -> AsyncIterator[object]:
        query = {"limit": _PAGE}
        while True:
            page = succeeded(await self.exchange(path, None, **query)).data()
            if not isinstance(entries := dig(page, "data"), list):
                raise RunStopped(f"{self.address} lists no batches; its keys: {keys_present(page)}")
            for entry in listed(entries):
                yield entry
            if not (entries and dig(page, "has_more")):
                return
            query[cursor] = id_of(entries[-1])


def succeeded(response: Response) -> Response:
    """Raises TransientFailure or RunStopped: a fault here is never that of one call."""
    if response.status < 300:
        return response
    problem: FolkwaysError = CallFailed(f"HTTP {response.status}")
    try:
        read_error(response.status, response.data(), response.headers)
    except (TransientFailure, RunStopped):
        raise
    except CallFailed as error:
        problem = error
    raise RunStopped(f"the batch API turned the request down: {problem}")


def id_of(body: object) -> str:
    if not (found := string(dig(body, "id"))) or quote(found, safe="") != found:
        raise RunStopped(f"the batch API gave no usable id; its keys: {keys_present(body)}")
    return found


def as_json(content: bytes) -> aiohttp.Payload:
    return aiohttp.BytesPayload(content, content_type="application/json")


class Service(Protocol):
    wire: Wire
    path: str
    """Where batches are created and listed."""
    cursor: str
    """The query parameter that asks for the next page of the list."""
    most_requests: int
    most_bytes: int
    default_max_tokens: int | None

    def entry(self, request: Request, key: str) -> tuple[dict[str, Any], Sent]:
        """One request of a batch, and the sampling parameters in it."""

    async def prepare(self, entries: list[bytes], token: str) -> bytes:
        """The body that creates the batch. Nothing is paid for yet."""

    def describe(self, body: object) -> Remote: ...

    def reply(self, line: object, sent: Sent) -> Reply:
        """Raises as a call would. TransientFailure means that the request was not run."""
