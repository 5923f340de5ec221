"""OpenAI's Batch API: a file of requests goes up, and two files of results come back."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import aiohttp

from folkways.core.errors import TransientFailure
from folkways.core.messages import Reply, Request
from folkways.providers.batches.service import Remote, Sent, Wire, id_of, succeeded
from folkways.providers.failures import read_error
from folkways.providers.replies import dig, listed, string, tokens

_ENDED = ("completed", "expired", "cancelled", "failed")
_NEVER_RAN = ("batch_expired", "batch_cancelled", "request_timeout")
_LABEL = "folkways"


@dataclass
class OpenAIBatches:
    wire: Wire
    endpoint: str
    body: Callable[[Request], tuple[dict[str, Any], Sent]]
    read: Callable[[object, Sent], Reply]
    path: str = "batches"
    cursor: str = "after"
    most_requests: int = 50_000
    most_bytes: int = 200 * 10**6
    default_max_tokens: int | None = None

    def entry(self, request: Request, key: str) -> tuple[dict[str, Any], Sent]:
        body, sent = self.body(request)
        return {"custom_id": key, "method": "POST", "url": self.endpoint, "body": body}, sent

    async def prepare(self, entries: list[bytes], token: str) -> bytes:
        form = aiohttp.FormData({"purpose": "batch"})
        form.add_field("file", b"\n".join([*entries, b""]), filename=f"{_LABEL}-{token}.jsonl")
        uploaded = succeeded(await self.wire.exchange("files", form())).data()
        order = {
            "input_file_id": id_of(uploaded),
            "endpoint": self.endpoint,
            "completion_window": "24h",
            "metadata": {_LABEL: token},
        }
        return json.dumps(order).encode()

    def describe(self, body: object) -> Remote:
        status, counts = dig(body, "status"), dig(body, "request_counts")
        results, failures = (
            f"files/{id_of({'id': file})}/content" if file else ""
            for file in (dig(body, "output_file_id"), dig(body, "error_file_id"))
        )
        causes = (string(dig(error, "message")) for error in listed(dig(body, "errors", "data")))
        refusal = next(filter(None, causes), "no cause given")
        return Remote(
            id=id_of(body),
            has_ended=status in _ENDED,
            size=tokens(dig(counts, "total")),
            results=results,
            lines=tokens(dig(counts, "completed")),
            failures=failures,
            token=string(dig(body, "metadata", _LABEL)),
            refusal=refusal if status == "failed" and not (results or failures) else "",
        )

    def reply(self, line: object, sent: Sent) -> Reply:
        status, body = dig(line, "response", "status_code"), dig(line, "response", "body")
        if isinstance(status, int) and status >= 300:
            return read_error(status, body or dig(line, "error"), sent=sent)
        if (code := dig(line, "error", "code")) in _NEVER_RAN:
            raise TransientFailure(f"the batch ended before this request ({code})")
        return read_error(200, line, sent=sent) if dig(line, "error") else self.read(body, sent)
