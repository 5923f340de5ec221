"""Rows that arrive as objects, from JSON or parquet."""

import math
from collections.abc import Iterable

from pydantic import JsonValue

from folkways.core.text import well_formed
from folkways.suites import limits
from folkways.suites.formats.sheets import SourceRow, Table
from folkways.suites.values import column_name, is_blank

NOT_AN_OBJECT = 'must be an object with named fields, as in {"prompt": "..."}'


def table_of_objects(place: str, objects: Iterable[tuple[str, object]]) -> Table:
    """Each object comes with its position. A ValueError in its stead is that row's problem."""
    table = Table(place, (), [])
    columns: dict[str, None] = {}
    for count, (position, content) in enumerate(objects, 1):
        try:
            values = _named_values(content)
        except ValueError as error:
            table.problems.append(f"{place}: {position}: {error}")
        else:
            columns.update(dict.fromkeys(values))
            if not all(map(is_blank, values.values())):
                table.rows.append(SourceRow(f"{place}: {position}", values))
        limits.check_shape(place, count, len(columns))
    table.columns = tuple(columns)
    return table


def _named_values(content: object) -> dict[str, JsonValue]:
    if isinstance(content, ValueError):
        raise content
    if not isinstance(content, dict):
        raise ValueError(NOT_AN_OBJECT)
    values: dict[str, JsonValue] = {}
    for key, value in content.items():
        if (name := column_name(key)) in values:
            raise ValueError(f"two fields are named {name}")
        if name:
            values[name] = plain_value(value)
    return values


def plain_value(value: object, depth: int = 1) -> JsonValue:
    """As JSON within the limits, or ValueError. Data frames write NaN for a blank."""
    if depth > limits.MAX_DEPTH:
        raise ValueError(limits.TOO_DEEP)
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, list | tuple):
        return [plain_value(part, depth + 1) for part in value]
    if isinstance(value, dict):
        return {well_formed(str(k)): plain_value(part, depth + 1) for k, part in value.items()}
    text = value.decode() if isinstance(value, bytes) else str(value)
    if len(text) > limits.MAX_FIELD_CHARACTERS:
        raise ValueError(limits.FIELD_TOO_LONG)
    return well_formed(text)
