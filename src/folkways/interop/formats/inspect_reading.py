"""The replies in an Inspect log, in either of its formats."""

import mmap
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import JsonValue

from folkways.core.errors import CallFailed, InputError
from folkways.core.messages import Reply
from folkways.core.rows import Status, status_without_verdict
from folkways.core.text import counted
from folkways.interop.formats.inspect_scores import require_inspect
from folkways.providers.inspect_models import read_output
from folkways.suites import limits
from folkways.suites.formats.objects import plain_value
from folkways.suites.options import ReadOptions
from folkways.suites.tables import SourceRow, filled
from folkways.suites.values import column_name

if TYPE_CHECKING:
    from inspect_ai.event import Event
    from inspect_ai.log import EvalLog, EvalSample
    from inspect_ai.model import ModelOutput

_OPENS_AN_OBJECT = re.compile(rb"[^\[{]*\{")
_SECTIONS = [re.compile(rb'"%b"\s*:\s*\{' % name) for name in (b"eval", b"plan", b"stats")]
_GIVE_NO_STOP_REASON = ("hf/", "nnterp/")


@dataclass(frozen=True)
class LoggedSample(SourceRow):
    reply: Reply | None
    failure: str
    """Why there is no reply."""


def is_inspect_log(path: Path) -> bool:
    if path.suffix.lower() != ".json" or not path.is_file():
        return path.suffix.lower() == ".eval"
    try:
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as text:
            return bool(_OPENS_AN_OBJECT.match(text)) and all(s.search(text) for s in _SECTIONS)
    except (OSError, ValueError):  # The reader of tables names the cause.
        return False


def reply_of(output: "ModelOutput", events: "Sequence[Event]") -> Reply:
    """Raises CallFailed where Inspect has put an error in the reply's place."""
    plain = output.model_dump()
    if output.choices and output.stop_reason == "unknown":
        plain["choices"][0]["stop_reason"] = _local_stop_reason(output, events)
    return read_output(plain, {})


def _local_stop_reason(output: "ModelOutput", events: "Sequence[Event]") -> str:
    """Inspect's local models never say why they stopped, but their token count shows it."""
    calls = (event for event in reversed(events) if event.event == "model")
    call = next((call for call in calls if call.output.model == output.model), None)
    if not (call and call.model.startswith(_GIVE_NO_STOP_REASON) and output.usage):
        return "unknown"
    limit = call.config.max_tokens
    return "max_tokens" if limit and output.usage.output_tokens >= limit else "stop"


def read_samples(path: Path, read: ReadOptions, warnings: list[str]) -> list[LoggedSample]:
    """A sample's metadata are its columns, beside `id`, `prompt` and `response`."""
    log = _opened(path)
    samples = log.samples or []
    if log.status != "success":
        warnings.append(
            f"{path}: the eval did not finish ({log.status}), so samples may be missing"
        )
    has_epochs = any(sample.epoch > 1 for sample in samples)
    found = [_logged(sample, path, has_epochs, read) for sample in samples]
    for field, column in read.map.items():
        if found and all(one.values[column_name(field)] is None for one in found):
            raise InputError(f"{path}: --map {field}={column}: no sample has such metadata")
    if failed := sum(one.reply is None for one in found):
        warnings.append(f"{path}: no reply to judge in {counted(failed, 'sample')}")
    return found


def _opened(path: Path) -> "EvalLog":
    require_inspect("reading an Inspect log")
    from inspect_ai.log import read_eval_log

    try:
        limits.check_bytes(path, path.stat().st_size)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    try:
        # As a stream, since Inspect takes some names for addresses.
        with path.open("rb") as file:
            return read_eval_log(file, resolve_attachments="core")
    except Exception as error:  # Its reader passes on the errors of zip, JSON and validation.
        cause = str(error).partition("\n")[0][:200]
        raise InputError(f"{path}: not a log that Inspect can read ({cause})") from None


def _logged(sample: "EvalSample", path: Path, has_epochs: bool, read: ReadOptions) -> LoggedSample:
    place = f"{path}: sample {sample.id}"
    try:
        reply, failure = _reply(sample), ""
    except CallFailed as error:
        reply, failure = None, str(error)
    own: dict[str, JsonValue] = {
        "id": f"{sample.id}#{sample.epoch}" if has_epochs else str(sample.id),
        "prompt": _prompt(sample),
        "response": reply.text if reply else "",
    }
    try:
        given = {column_name(name): plain_value(value) for name, value in sample.metadata.items()}
    except ValueError as error:
        raise InputError(f"{place}: {error}") from None
    values = {"group": str(sample.id), **given, **own}
    values |= {
        column_name(field): (own | given).get(column_name(column))
        for field, column in read.map.items()
    }
    return LoggedSample(place, filled(values, read.set), reply, failure)


def _reply(sample: "EvalSample") -> Reply:
    """A conversation that broke off has an output too, but that of an earlier turn."""
    is_answered = not sample.messages or sample.messages[-1].role == "assistant"
    reply = (
        reply_of(sample.output, sample.events) if sample.output.choices and is_answered else None
    )
    is_empty = reply and status_without_verdict(reply) is Status.EMPTY
    if reply and not (is_empty and (sample.error or sample.limit)):
        return reply
    if sample.error:
        raise CallFailed(sample.error.message)
    cause = f"it reached Inspect's {sample.limit.type} limit" if sample.limit else ""
    raise CallFailed(": ".join(filter(None, ["the sample has no final reply", cause])))


def _prompt(sample: "EvalSample") -> str:
    """The user's message, or the whole conversation before the reply if it had several turns."""
    messages = sample.messages or sample.input
    if isinstance(messages, str):
        return messages
    turns = [turn for turn in messages if turn.role != "system"]
    if sample.messages and turns and turns[-1].role == "assistant":
        turns.pop()
    if len(turns) == 1:
        return turns[0].text
    return "\n\n".join(f"{turn.role}: {turn.text}" for turn in turns)
