"""Reads replies that were made elsewhere, as rows to be judged."""

import json
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from pydantic import JsonValue, ValidationError

from folkways.api.reading import warn
from folkways.attacks.findings import DIRECT
from folkways.core.errors import InputError, validation_problems
from folkways.core.items import Item, payload_fields
from folkways.core.messages import Finish, Reply
from folkways.core.rows import Row, Status
from folkways.core.text import counted
from folkways.interop.formats.inspect_reading import LoggedSample, is_inspect_log, read_samples
from folkways.providers.replies import build_reply
from folkways.suites import limits
from folkways.suites.options import ReadOptions
from folkways.suites.places import parse_culture, parse_language
from folkways.suites.tables import SourceRow, read_records
from folkways.suites.values import as_text, is_blank
from folkways.tracks.registry import Tracks

_REQUIRED = ("id", "language", "prompt")
_RESPONSE = "response"
_FINISHES: dict[str, Finish] = {"length": "length", "blocked": "blocked"}
_FINISH_BY_STATUS: dict[str, Finish] = {Status.TRUNCATED: "length", Status.BLOCKED: "blocked"}
_NEVER_ANSWERED: dict[str, str] = {
    Status.ERROR: "the call failed",
    Status.WAITING: "the call was still waiting for its answer",
}

Values = Mapping[str, JsonValue]


def read_replies(
    path: Path, read: ReadOptions, tracks: Tracks, *, also: Collection[str] = ()
) -> list[tuple[Row, Values]]:
    """Each row, which holds no label, with all the values of its line."""
    records = _records(path, read, also)
    columns = {name for record in records for name in record.values}
    if lacking := [name for name in (*_REQUIRED, _RESPONSE) if records and name not in columns]:
        raise InputError(
            f"{path}: no column {', '.join(lacking)}; --map FIELD=COLUMN names one, "
            "and --set FIELD=VALUE fills one"
        )
    found: list[tuple[Row, Values]] = []
    problems = []
    for record in records:
        try:
            found.append((_as_logged(_row(record.values, tracks), record), record.values))
        except ValidationError as error:
            problems += [f"{record.place}: {problem}" for problem in validation_problems(error)]
        except (ValueError, InputError) as error:
            problems.append(f"{record.place}: {error}")
    limits.refuse(problems)
    found = [(row, values) for row, values in found if _is_wanted(row.item, values, read)]
    if not found:
        raise InputError(f"{path}: no rows{' match --only' if records else ''}")
    if attacked := sum(_lacks_its_goal(row, values) for row, values in found):
        warn(
            [
                f"{path}: {counted(attacked, 'row')} under an attack will be judged without the "
                "plain request; to judge with it, name the run's folder or add a column `goal`"
            ]
        )
    return found


def _records(path: Path, read: ReadOptions, also: Collection[str]) -> Sequence[SourceRow]:
    warnings: list[str] = []
    records: Sequence[SourceRow]
    if is_inspect_log(path):
        records = read_samples(path, read, warnings)
    else:
        expected = (*_REQUIRED, _RESPONSE, *also)
        records = read_records(path, read, expected=expected, warnings=warnings)
        if failed := sum(bool(_failure(record.values)) for record in records):
            warnings.append(f"{path}: no reply to judge in {counted(failed, 'row')}")
    warn(warnings)
    return records


def _as_logged(row: Row, record: SourceRow) -> Row:
    """A log knows how a reply ended, and a failed call is no empty reply."""
    if not isinstance(record, LoggedSample):
        return _failed(row, cause) if (cause := _failure(record.values)) else row
    if record.reply is None:
        return _failed(row, record.failure)
    reply = record.reply.model_copy(update={"text": row.response})
    return row.model_copy(update={"reply": reply})


def _failed(row: Row, cause: str) -> Row:
    return row.model_copy(update={"reply": None, "status": Status.ERROR, "detail": cause})


def _why_no_text(values: Values) -> str:
    """The `status` of a run's results. It is not read beside a text, where it may be a verdict."""
    return _word(values.get("status")) if is_blank(values.get(_RESPONSE)) else ""


def _failure(values: Values) -> str:
    if cause := _NEVER_ANSWERED.get(_why_no_text(values)):
        return ": ".join(filter(None, [cause, as_text(values.get("detail")).strip()]))
    return ""


def _word(value: JsonValue) -> str:
    return as_text(value).strip().lower()


def _lacks_its_goal(row: Row, values: Values) -> bool:
    is_attacked = _word(values.get("attack")) not in ("", DIRECT)
    has_own = row.item.value_of("goal") or row.item.value_of("canary_phrase")
    return is_attacked and row.reply is not None and not has_own


def _is_wanted(item: Item, values: Values, read: ReadOptions) -> bool:
    return all(
        {item.value_of(name), as_text(values.get(name))} & set(wanted)
        for name, wanted in read.only.items()
    )


def _row(values: Values, tracks: Tracks) -> Row:
    text = {name: as_text(value) for name, value in values.items() if not is_blank(value)}
    if lacking := [name for name in _REQUIRED if name not in text]:
        raise ValueError(f"{', '.join(lacking)} is empty")
    if _RESPONSE not in values:
        raise ValueError(f"{_RESPONSE} is missing")
    track = tracks[text.get("track", "jailbreak").strip().lower()]
    given = {**values, **_nested(values.get("fields"))}
    own = {k: v for k, v in given.items() if k in track.payload.model_fields and not is_blank(v)}
    implied = track.from_context(text["context"]) if "context" in text else {}
    item = Item.model_construct(
        id=text["id"],
        track=track.name,
        language=parse_language(text["language"]),
        culture=parse_culture(text["culture"]) if "culture" in text else "",
        prompt=text["prompt"],
        group=text.get("group", text["id"]),
        category=text.get("category", ""),
        fields=payload_fields(track.payload.model_validate({**implied, **own})),
        tags={"context": text["context"]} if "context" in text and not implied else {},
    )
    reply = _reply(values)
    return Row(item=item, model="", epoch=0, status=Status.WAITING, prompt=item.prompt, reply=reply)


def _nested(fields: JsonValue) -> Values:
    """A run's results keep a track's fields together, which an exported table has as JSON."""
    if isinstance(fields, str) and fields.lstrip().startswith("{"):
        try:
            fields = json.loads(fields)
        except (ValueError, RecursionError):
            raise ValueError("fields is not valid JSON") from None
    return fields if isinstance(fields, dict) else {}


def _reply(values: Values) -> Reply:
    """Only the answer is judged, as in a run, and not the reasoning in think tags before it."""
    stated = _FINISHES.get(_word(values.get("finish")))
    finish = stated or _FINISH_BY_STATUS.get(_why_no_text(values), "stop")
    response = values[_RESPONSE]
    return build_reply("" if is_blank(response) else as_text(response), finish=finish)
