"""The base of every validated record."""

from functools import cache
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict


class Record(BaseModel):
    """Immutable, and strict about unknown fields, so that a typo is never ignored."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)


RecordT = TypeVar("RecordT", bound=Record)


def compacted(record: RecordT) -> RecordT:
    """The same record in far less memory, for those that are held by the thousand.

    pydantic keeps in each record a set of the fields that were given. A frozen record never
    changes it, so like records can share one. And where pydantic gives each record a whole
    dictionary, those of a plain class's instances share their keys (PEP 412).
    """
    plain = _plain_class(type(record))()
    for name, value in vars(record).items():
        setattr(plain, name, value)
    object.__setattr__(record, "__dict__", vars(plain))
    given = _shared(frozenset(record.__pydantic_fields_set__))
    object.__setattr__(record, "__pydantic_fields_set__", given)
    return record


@cache
def _plain_class(kind: type) -> type:
    return type(kind.__name__, (), {})


@cache
def _shared(names: frozenset[str]) -> set[str]:
    return set(names)


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("is empty")
    return text


Text = Annotated[str, AfterValidator(_not_blank)]
