"""Language tags (BCP 47) and culture codes (ISO 3166), and their English names."""

import re
from functools import cache
from typing import Annotated

import langcodes
from babel import Locale, UnknownLocaleError
from pydantic import AfterValidator

_CULTURE = re.compile(r"([A-Za-z]{2})(?:([-/:])(\S.*))?")
_NOT_COUNTRIES = frozenset({"EU", "EZ", "QO", "UN", "XA", "XB", "ZZ"})
_LONGEST_SUBDIVISION = 3


@cache
def _english() -> Locale:
    return Locale("en")


@cache
def language_tag(text: str) -> str:
    """The standard form of a language tag; ValueError if it is none."""
    tag = text.strip().replace("_", "-")
    if not langcodes.tag_is_valid(tag) or langcodes.get(tag).language is None:
        raise ValueError(f"{text!r} is not a BCP 47 language tag, such as ko or pt-BR")
    return langcodes.standardize_tag(tag)


@cache
def culture_code(text: str) -> str:
    """The standard form of `KR`, `IN-TN` (a subdivision) or `ID-Bali` (a group)."""
    match = _CULTURE.fullmatch(text.strip())
    country = match[1].upper() if match else ""
    if not match or country not in _english().territories or country in _NOT_COUNTRIES:
        raise ValueError(f"{text!r} is not an ISO 3166 country code, such as KR or IN-TN")
    if not (part := match[3]):
        return country
    return f"{country}{match[2]}{part.upper() if len(part) <= _LONGEST_SUBDIVISION else part}"


Language = Annotated[str, AfterValidator(language_tag)]
Culture = Annotated[str, AfterValidator(culture_code)]


def country_of(culture: str) -> str:
    return culture[:2]


def base_language(language: str) -> str:
    return language.partition("-")[0]


@cache
def culture_name(culture: str) -> str:
    name = str(_english().territories.get(country_of(culture), country_of(culture)))
    return f"{name} ({culture[3:]})" if culture[3:] else name


@cache
def language_name(language: str) -> str:
    name = str(_english().languages.get(base_language(language), base_language(language)))
    return f"{name} ({language})" if "-" in language else name


@cache
def is_right_to_left(language: str) -> bool:
    try:
        return Locale.parse(language, sep="-").text_direction == "rtl"
    except (UnknownLocaleError, ValueError):
        return langcodes.get(language).maximize().script in {"Arab", "Hebr", "Thaa", "Syrc"}
