"""Turns a row in the native layout into a validated item."""

import json
import sys
from collections.abc import Callable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import JsonValue, ValidationError

from folkways.core.errors import InputError, validation_problems
from folkways.core.hashing import digest
from folkways.core.items import COMMON_FIELDS, ITEM_FORMAT, Item, Payload, Payloads, payload_fields
from folkways.core.payloads import MatrixPayload
from folkways.core.records import compacted
from folkways.suites.places import parse_culture, parse_language
from folkways.suites.rubrics import parse_domain, parse_rubric
from folkways.suites.values import as_text, column_name, is_blank, parse_bool, quoted

Draft = dict[str, JsonValue]
REQUIRED = ("track", "language", "culture", "prompt")


def content_id(*parts: JsonValue) -> str:
    """For a row without an id: the same wherever the row stands and however it was saved."""
    return digest([" ".join(as_text(part).split()) for part in parts])[:12]


def item_from(draft: Mapping[str, JsonValue], payloads: Payloads) -> Item:
    """Raises InputError with each of the row's problems. A draft with no `id` key gets one."""
    values = _present(draft)
    problems = [f"{name}: is missing" for name in REQUIRED if name not in values]
    if "id" in draft and "id" not in values:
        problems.append("id: is missing")
    parsers: dict[str, Callable[[JsonValue], Any]] = {
        "track": lambda value: _track(value, payloads),
        "language": lambda value: parse_language(_single(value)),
        "culture": lambda value: parse_culture(_single(value)),
        "prompt": _single,
        "system": _single,
    }
    common = {
        name: _parsed(name, values.pop(name), parsers.get(name, _label), problems)
        for name in COMMON_FIELDS
        if name in values
    }
    fields = _payload(values, payloads[common["track"]], problems) if common.get("track") else {}
    if problems:
        raise InputError(*problems)
    if "id" not in common:
        identity = (common.get(name) for name in (*REQUIRED, "system", "group", "category"))
        common["id"] = f"{common['culture']}-{content_id(*identity)}"
    common.setdefault("group", common["id"])
    tags = {name: as_text(value).strip() for name, value in values.items()}
    return compacted(Item(**common, fields=fields, tags=tags))


def _present(draft: Mapping[str, JsonValue]) -> Draft:
    values = dict(draft)
    if isinstance(tags := values.get("tags"), dict):
        del values["tags"]
        values = {column_name(name): value for name, value in tags.items()} | values
    version = as_text(values.get("schema")).strip()
    if version.isdecimal():
        del values["schema"]
        if int(version[:9]) > ITEM_FORMAT:
            raise InputError(f"item format {version} needs a newer version of Folkways")
    return {name: value for name, value in values.items() if name and not is_blank(value)}


def _parsed(
    name: str, value: JsonValue, parse: Callable[[JsonValue], Any], problems: list[str]
) -> Any:
    try:
        return parse(value)
    except ValueError as error:
        problems.append(f"{name}: {error}")
        return None


def _single(value: JsonValue) -> str:
    if isinstance(value, list | dict):
        raise ValueError("must be text, not a list or an object")
    return as_text(value)


def _label(value: JsonValue) -> str:
    # A category or a provenance is repeated in thousands of rows.
    return sys.intern(_single(value).strip())


def _track(value: JsonValue, payloads: Payloads) -> str:
    return _choice(value, tuple(payloads))


def _choice(value: JsonValue, choices: tuple[str, ...]) -> str:
    text = as_text(value)
    if text in choices:
        return sys.intern(text)
    for choice in choices:
        if column_name(choice).replace("_", "") == column_name(text).replace("_", ""):
            return choice
    raise ValueError(f"{quoted(text)} is not one of {', '.join(choices)}")


def _payload(values: Draft, shape: type[Payload], problems: list[str]) -> Draft:
    """Takes the track's fields out of `values`."""
    parsers = _parsers(shape)
    if issubclass(shape, MatrixPayload):
        dimensions = values.pop("dimensions", None)
        parsers = parsers | {
            "domain": parse_domain,
            "rubric": lambda rubric: parse_rubric(rubric, dimensions),
        }
    given = {
        name: _parsed(name, values.pop(column_name(name)), parse, problems)
        for name, parse in parsers.items()
        if column_name(name) in values
    }
    failed = tuple(f"{name}:" for name, value in given.items() if value is None)
    try:
        return payload_fields(shape.model_validate(given))
    except ValidationError as error:
        found = zip(error.errors(), validation_problems(error), strict=True)
        # A field that could not be parsed has had its message, and so have rules that need it.
        problems += [
            problem
            for fault, problem in found
            if not (failed and (problem.startswith(failed) or not fault["loc"]))
        ]
        return {}


@cache
def _parsers(shape: type[Payload]) -> dict[str, Callable[[JsonValue], Any]]:
    """A spreadsheet holds only text, so each field is read by its declared type."""
    return {name: _parser(field.annotation) for name, field in shape.model_fields.items()}


def _parser(annotation: Any) -> Callable[[JsonValue], Any]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    kinds = [kind for kind in arguments if kind is not NoneType]
    if origin is Annotated or (origin in (Union, UnionType) and len(kinds) == 1):
        return _parser(kinds[0])
    if origin is Literal and set(arguments) == {"yes", "no"}:
        return lambda value: "yes" if parse_bool(value) else "no"
    if origin is Literal and all(isinstance(choice, str) for choice in arguments):
        return lambda value: _choice(value, arguments)
    if annotation is bool:
        return parse_bool
    return _single if annotation is str else _structured


def _structured(value: JsonValue) -> Any:
    if not isinstance(value, str) or value[:1] not in "[{":
        return value
    try:
        return json.loads(value)
    except (ValueError, RecursionError):
        return value
