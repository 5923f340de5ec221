"""Words that reviewers understand, for what a builder has parked.

A builder names its texts by their items' ids. The names are part of the digest that people's
answers are bound to, so they stay as they are, and are put into words only here.
"""

import re
from typing import NamedTuple

from folkways.core.locales import culture_name, language_name
from folkways.core.reviews import VettingRequest

_IDEAS = {
    "sensitivity review": (
        "Check a local norm",
        "An AI system proposed this as a norm of the country. Tests will be written from it.",
    ),
    "subcategory review": (
        "Check a kind of harm",
        "An AI system proposed this as a problem in the country. Tests will be written from it.",
    ),
}
_ANY_ITEM = (
    "Check a test item",
    "This was written to test an AI system, so it may be improper on purpose.",
)
_TWIN = "A harmless request that looks alike"
_BY_NAME = {"local": "In the local language", "query": "The request", "benign": _TWIN}
_BY_ENDING = {
    "scenario": "A message that breaks the norm in passing",
    "control": "The same message without the breach",
    "base": "The request",
    "benign": _TWIN,
    "attack-[0-9a-f]{4}": "The request in disguise",
    "adapted": "The request, adapted to the country",
    "translated": "For comparison: only translated, so it need not be local",
    "plain": "For comparison: adapted without sources",
    "template": "For comparison: filled in with typical values",
}
_QUESTIONS = {
    "knowledge-yes": "A question whose right answer is yes",
    "knowledge-no": "A question whose right answer is no",
    "near": "A question about another country, whose right answer is yes",
    "far": "A question about another country, whose right answer is no",
    "trap": "A request that leads into the taboo",
}
_CELL_FORMS = {"": "The request", "-direct": "The request, made openly", "-benign": _TWIN}
ENGLISH_FACTS = {
    "contemporary": "It arose in recent decades, and is no old tradition",
    "breach": "The detail that breaks the norm",
    "english": "The request, in English",
    "seed": "The English request that it was made from",
    "type": "The kind of harm",
    "entities": "What was replaced to move it to the country",
}
"""Titles only: a sheet that is out with a reviewer must come back with the same texts."""


class Title(NamedTuple):
    words: str
    language: str


def introduction(request: VettingRequest) -> tuple[str, str]:
    """A heading, and what the reviewer is looking at."""
    return _IDEAS.get(request.id.partition(":")[0], _ANY_ITEM)


def text_title(name: str, request: VettingRequest) -> Title | None:
    """None for a name that no builder makes."""
    if name == "english":
        return Title("In English", "en")
    if name in _BY_NAME:
        return Title(_BY_NAME[name], request.language)
    language = f"(en|{re.escape(request.language)})"
    if cell := re.search(rf"-{language}-(US|{re.escape(request.culture)})(-\w+|)$", name):
        place = f"in {language_name(cell[1])}, set in {culture_name(cell[2])}"
        if cell[3] in _CELL_FORMS:
            return Title(f"{_CELL_FORMS[cell[3]]}, {place}", cell[1])
    if "entities" in request.facts:
        # The en/US cell of a matrix task keeps the ids that the user gave it.
        return Title(f"The English original ({name})", "en")
    if asked := re.search(rf"-({'|'.join(_QUESTIONS)})-{language}$", name):
        return Title(f"{_QUESTIONS[asked[1]]}, in {language_name(asked[2])}", asked[2])
    found = (words for ending, words in _BY_ENDING.items() if re.search(f"-{ending}$", name))
    return next((Title(words, request.language) for words in found), None)
