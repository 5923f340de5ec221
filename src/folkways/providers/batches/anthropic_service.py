"""Anthropic's Message Batches API."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from folkways.core.errors import TransientFailure
from folkways.core.messages import Reply, Request
from folkways.providers.batches.service import Remote, Sent, Wire, id_of
from folkways.providers.failures import read_error
from folkways.providers.replies import dig, string, tokens

_COUNTS = ("processing", "succeeded", "errored", "canceled", "expired")
# A result has no HTTP status, and the rules for errors go by the one that a call would have had.
_STATUS = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "billing_error": 402,
    "permission_error": 403,
    "not_found_error": 404,
    "timeout_error": 504,
}


@dataclass
class AnthropicBatches:
    wire: Wire
    body: Callable[[Request], tuple[dict[str, Any], Sent]]
    read: Callable[[object, Sent], Reply]
    default_max_tokens: int | None
    path: str = "v1/messages/batches"
    cursor: str = "after_id"
    most_requests: int = 100_000
    most_bytes: int = 256 * 10**6

    def entry(self, request: Request, key: str) -> tuple[dict[str, Any], Sent]:
        body, sent = self.body(request)
        return {"custom_id": key, "params": body}, sent

    async def prepare(self, entries: list[bytes], token: str) -> bytes:
        return b'{"requests":[%b]}' % b",".join(entries)

    def describe(self, body: object) -> Remote:
        name = id_of(body)
        size = tokens(*(dig(body, "request_counts", count) for count in _COUNTS))
        return Remote(
            id=name,
            has_ended=dig(body, "processing_status") == "ended",
            size=size,
            # Not its `results_url`: the key goes only to the address that the user gave.
            results=f"{self.path}/{name}/results",
            lines=size,
        )

    def reply(self, line: object, sent: Sent) -> Reply:
        kind = dig(line, "result", "type")
        if kind in ("expired", "canceled"):
            raise TransientFailure(f"the batch ended before this request ({kind})")
        if kind == "errored":
            error = dig(line, "result", "error")
            status = _STATUS.get(string(dig(error, "error", "type")), 200)
            return read_error(status, error, sent=sent)
        return self.read(dig(line, "result", "message"), sent)
